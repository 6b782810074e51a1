"""Where to assay next."""
