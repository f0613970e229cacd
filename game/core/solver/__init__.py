"""Solving without the answer: by the techniques, and by search where they stop."""

from game.core.solver.grading import Grade, exhaust_plain_what_ifs, grade, solve_with

__all__ = ["Grade", "exhaust_plain_what_ifs", "grade", "solve_with"]
