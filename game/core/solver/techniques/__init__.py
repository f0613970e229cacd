"""The finders. Each asks of one empty cell whether it is forced, and never sees the answer."""
