"""Solving without the answer: by the techniques, and by search where they stop."""

from game.core.solver.grading import Grade, grade
from game.core.solver.tiers import exhaust_plain_what_ifs, solve_with

__all__ = ["Grade", "exhaust_plain_what_ifs", "grade", "solve_with"]
