"""Solving without the answer: by the techniques, and by search where they stop."""
