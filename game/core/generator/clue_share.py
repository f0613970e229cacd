"""Putting numbers back on a thinned puzzle, without letting the tier below finish it."""

from collections.abc import Iterable

from game.core.generator.answer import Answer
from game.core.generator.knobs import Knobs
from game.core.grid import Point
from game.core.puzzle import TIERS, Puzzle
from game.core.solver.catalogue import THROUGH
from game.core.solver.sweeps import Sweep, advance
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work


def stall_below(puzzle: Puzzle, tier: str) -> Work[Worksheet]:
    """As far as the tier below gets."""
    worksheet = yield from load(puzzle)
    yield from advance(worksheet, _sweep_below(tier))
    return worksheet


def put_back(
    answer: Answer,
    stall: Worksheet,
    knobs: Knobs,
    kept: list[Point],
    offers: Iterable[tuple[Point, ...]],
) -> Work[list[Point]]:
    """Each offer is taken whole or not at all. The result may still fall short of the share."""
    kept = kept.copy()
    for points in offers:
        if len(kept) >= knobs.fewest_numbers:
            break
        drawn = len(stall.trail)
        for point in points:
            stall.add_number(point, answer.counts[point])
        yield from advance(stall, _sweep_below(knobs.tier), drawn, new_numbers=points)
        if stall.is_full:
            yield from stall.rewind_slowly(drawn)
            for point in points:
                stall.remove_number(point)
        else:
            kept += points
        yield stall.progress
    return kept


def _sweep_below(tier: str) -> Sweep:
    return THROUGH[TIERS[TIERS.index(tier) - 1]]
