"""Grading a scene, and the grade map as a file."""
