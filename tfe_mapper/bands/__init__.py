"""Bands by their wavelength, the sensors that have them, and how their numbers are scaled."""
