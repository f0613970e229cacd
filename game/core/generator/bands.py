"""The sizes and tiers on offer, and the daily puzzle."""

from datetime import date
from typing import Final

from game.core.generator.answer import random_filling
from game.core.generator.attempts import generate
from game.core.grid import Diagonal, grid_of
from game.core.puzzle import Puzzle
from game.core.rng import Rng
from game.core.work import Work

STANDARD_SIZES: Final = ((5, 5), (6, 6), (7, 7), (8, 8), (9, 9), (10, 10), (8, 6), (10, 8))
LARGE_SIZES: Final = ((12, 10), (15, 15), (20, 20))

_BLANKS_FOR_ONE_SNAG: Final = 7  # blank points that leave the tier below one place to stick


def max_clue_share(columns: int, rows: int, difficulty: str) -> float:
    """The highest clue share that the generator delivers reliably for an offered band."""
    if difficulty == "easy":
        return 1.0
    points = (columns + 1) * (rows + 1)
    numbers = points - _BLANKS_FOR_ONE_SNAG - points // 10
    return 20 * numbers // points / 20  # down to a round 5%


def daily_puzzle(day: date) -> Work[Puzzle]:
    return generate(7, 7, "easy", _seed_of(day))


def daily_answer(day: date) -> Work[list[Diagonal]]:
    """Far quicker than its puzzle: an easy's answer is the first thing that its seed gives."""
    return random_filling(grid_of(7, 7), Rng(_seed_of(day)))


def _seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
