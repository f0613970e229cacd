"""A step of reasoning, and the techniques that a step can name."""

from game.core.solver.deduction import TECHNIQUES, Deduction

__all__ = ["TECHNIQUES", "Deduction"]
