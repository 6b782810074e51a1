"""Ore or waste: blocks' calls, their chances and their tonnes."""
