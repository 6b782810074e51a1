"""Grids, coordinate reference systems, and rasters read and written in blocks."""
