"""Making puzzles from a seed."""

from game.core.generator.attempts import generate
from game.core.generator.crafted.rounds import craft
from game.core.generator.knobs import MIN_SIDE, tiers_for

__all__ = ["MIN_SIDE", "craft", "generate", "tiers_for"]
