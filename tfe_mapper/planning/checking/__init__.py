"""A map scored against later assays."""
