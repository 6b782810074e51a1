"""The steps that tools share, as plain functions of a job and its parameters."""
