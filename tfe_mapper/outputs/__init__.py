"""A run's files: they land together or not at all, and cost the user nothing of their own."""

from .run import Outputs

__all__ = ["Outputs"]
