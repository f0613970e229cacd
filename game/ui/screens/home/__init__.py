"""Home, and the two places that it leads to most: the Journey and Today."""
