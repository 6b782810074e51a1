"""What a model reads: declared once, and read from a scene or a table alike."""
