"""A block's grade and its error, from a map and assays."""
