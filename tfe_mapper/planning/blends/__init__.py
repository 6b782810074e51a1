"""The tonnes to take from each source."""
