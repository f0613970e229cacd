"""How much work a puzzle is. The weights are a model, and were not measured on people."""

from collections import Counter
from math import ceil
from typing import Final, NamedTuple

from game.core.puzzle import Puzzle
from game.core.solver.catalogue import CATALOGUE, Rank
from game.core.solver.walkthrough.cruxes import carries_on
from game.core.solver.walkthrough.steps import Walk, techniques_in
from game.core.work import Work

# A point of effort stands for about a second.
_TO_DRAW: Final = 1
_TO_SEE: Final = {
    Rank.COUNTING: 0.5,
    Rank.LOOP: 1,
    Rank.NUMBER_AND_LOOP: 1.5,
    Rank.MEDIUM: 2.5,
    Rank.HARD: 6,
    Rank.WHAT_IF: 10,
}
_TO_FOLLOW_A_GHOST: Final = 0.5
_PLENTY_OF_MOVES: Final = 4  # with this many open, looking for one costs no less with more
_FIRST_SIGHT: Final = 5  # a rank's nth step costs 1 + this/n times as much, as the eye warms up
_PAR_MARGIN: Final = 1.2
_PAR_ROUNDING: Final = 5


class Effort(NamedTuple):
    rating: int
    techniques: tuple[str, ...]  # those of the walkthrough, simplest first

    @property
    def par_seconds(self) -> int:
        return _PAR_ROUNDING * ceil(self.rating * _PAR_MARGIN / _PAR_ROUNDING)


def rate(puzzle: Puzzle) -> Work[Effort | None]:
    """None if the walkthrough does not fill the board."""
    walk = yield from Walk.through(puzzle)
    total, seen = 0.0, Counter[Rank]()
    while step := (yield from walk.next_step()):
        total += _TO_DRAW
        if not carries_on(walk.steps, len(walk.steps) - 1):
            rank = CATALOGUE[step.technique].rank
            seen[rank] += 1
            scarcity = 1 + 1 / (yield from walk.moves_open(_PLENTY_OF_MOVES))
            total += _TO_SEE[rank] * scarcity * (1 + _FIRST_SIGHT / seen[rank])
            total += _TO_FOLLOW_A_GHOST * len(step.ghosts)
    if len(walk.steps) < puzzle.grid.cell_count:
        return None
    return Effort(round(total), techniques_in(walk.steps))
