"""Polygons that a shovel can follow."""
