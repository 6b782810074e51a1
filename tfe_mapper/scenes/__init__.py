"""Scenes: finding their files, knowing their bands and scale, and reading masked pixels."""
