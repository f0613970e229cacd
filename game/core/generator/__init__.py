"""Making puzzles from a seed."""

from game.core.generator.attempts import MIN_SIDE, generate, tiers_for

__all__ = ["MIN_SIDE", "generate", "tiers_for"]
