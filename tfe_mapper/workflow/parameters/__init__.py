"""Parameters and results that several tools share. They only declare; nothing heavy is imported."""
