"""Every number of Rush."""

from typing import Final, NamedTuple

from game.core.solver.catalogue.technique import Rank

START_SECONDS: Final = 90
LAST_SECONDS: Final = 10
SLIP_SECONDS: Final = 5
HINT_SECONDS: Final = 10
LAST_BOARD_WITH_TIME: Final = 18  # each adds a second less than the one before, so every run ends

POINTS: Final = 10  # for a diagonal, before the multiplier
METER_LENGTH: Final = 6  # right diagonals in a row that raise the multiplier
PATIENCE: Final = (2.0, 1.6, 1.3, 1.0, 0.8)  # seconds for a second tap, at each multiplier
MOST_MULTIPLIER: Final = len(PATIENCE)
MEDALS: Final = (1_000, 5_000, 15_000)

CELEBRATION_SECONDS: Final = 0.9
KEEPING_SECONDS: Final = 5.0  # between saves while nothing goes wrong
BOARDS_AHEAD: Final = 6
MOST_CELLS: Final = 10


class Rung(NamedTuple):
    side: int
    cells: int  # left to draw; a hard idea may need more, up to MOST_CELLS
    rank: Rank  # of its idea

    @property
    def is_whole(self) -> bool:
        return self.cells == self.side**2


LADDER: Final = (
    Rung(3, 9, Rank.COUNTING),
    Rung(4, 4, Rank.LOOP),
    Rung(5, 4, Rank.MEDIUM),
    Rung(6, 4, Rank.MEDIUM),
    Rung(6, 7, Rank.HARD),
    Rung(4, 16, Rank.COUNTING),
    Rung(6, 8, Rank.NUMBER_AND_LOOP),
    Rung(6, 9, Rank.HARD),
    Rung(7, 10, Rank.HARD),
    Rung(4, 16, Rank.MEDIUM),
    Rung(6, 10, Rank.WHAT_IF),
)
REPEATED: Final = 4  # the last rungs come round again


def rung_of(board_number: int) -> Rung:
    """Boards count from 1."""
    beyond = board_number - len(LADDER)
    return LADDER[board_number - 1 if beyond <= 0 else (beyond - 1) % REPEATED - REPEATED]


def multiplier_at(combo: int) -> int:
    return min(1 + combo // METER_LENGTH, MOST_MULTIPLIER)


def medals_for(points: int) -> int:
    return sum(points >= needed for needed in MEDALS)
