"""Checking and fetching the Python packages that the tools need."""
