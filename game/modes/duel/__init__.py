"""Two players, or one and the computer, race on one puzzle."""
