"""A step of reasoning, and the techniques that a step can name."""

from typing import Final

from game.core.solver.catalogue import CATALOGUE
from game.core.solver.deduction import Deduction

__all__ = ["TECHNIQUES", "Deduction"]

# Every technique with its tier, simplest first.
TECHNIQUES: Final = {name: technique.tier for name, technique in CATALOGUE.items()}
