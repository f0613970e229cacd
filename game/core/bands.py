"""The sizes and tiers on offer, and the daily puzzle."""

from datetime import date
from typing import Final

from game.core.generator import generate
from game.core.puzzle import TIERS, Puzzle
from game.core.work import Work

STANDARD_SIZES: Final = ((5, 5), (6, 6), (7, 7), (8, 8), (9, 9), (10, 10), (8, 6), (10, 8))
LARGE_SIZES: Final = ((12, 10), (15, 15), (20, 20))


def tiers_offered(columns: int, rows: int) -> tuple[str, ...]:
    """The tiers that the generator delivers promptly, for sides of 3 to 30."""
    return TIERS if columns * rows >= 25 else TIERS[:2]


def max_clue_share(columns: int, rows: int, difficulty: str) -> float:
    """The highest clue share that the generator delivers reliably for an offered band."""
    return 1.0 if difficulty == "easy" else 0.6


def daily_puzzle(day: date) -> Work[Puzzle]:
    return generate(7, 7, "easy", day.year * 10_000 + day.month * 100 + day.day)
