"""Finding scenes in STAC catalogues, and reading only the site from them."""
