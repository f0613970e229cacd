"""A puzzle solved as hints would solve it, and what that says of the puzzle."""
