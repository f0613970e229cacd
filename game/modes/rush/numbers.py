"""Every number of Rush."""

from typing import Final, NamedTuple

from game.profile.band import Band

START_SECONDS: Final = 90
LAST_SECONDS: Final = 10
SLIP_SECONDS: Final = 5
HINT_SECONDS: Final = 10

METER_LENGTH: Final = 6  # right diagonals in a row that raise the multiplier and add time
MOST_MULTIPLIER: Final = 5
BOARD_SECONDS: Final = 5
CLEAN_BOARD_SECONDS: Final = 10  # in place of those, for a board with no slip
CLEAN_POINTS_A_CELL: Final = 5

PATIENCE_SECONDS: Final = 0.75  # for a second tap, before the first is judged
COUNT_IN_BEATS: Final = 3
BEAT_SECONDS: Final = 0.6
CELEBRATION_SECONDS: Final = 1.0
KEEPING_SECONDS: Final = 5.0  # between saves while nothing goes wrong


class Rung(NamedTuple):
    band: Band
    points: int  # for a diagonal, before the multiplier
    meter_seconds: int  # they dwindle, so that every run ends


LADDER: Final = (
    Rung(Band(4, 4, "easy"), 10, 4),
    Rung(Band(5, 5, "easy"), 10, 4),
    Rung(Band(5, 5, "easy"), 10, 4),
    Rung(Band(6, 6, "easy"), 10, 3),
    Rung(Band(5, 5, "medium"), 15, 3),
    Rung(Band(6, 6, "medium"), 15, 3),
    Rung(Band(7, 7, "medium"), 15, 2),
    Rung(Band(8, 8, "medium"), 15, 2),
    Rung(Band(7, 7, "hard"), 25, 2),
    Rung(Band(8, 8, "hard"), 25, 1),
)


def rung_of(board_number: int) -> Rung:
    """Boards count from 1."""
    return LADDER[min(board_number, len(LADDER)) - 1]


def multiplier_at(combo: int) -> int:
    return min(1 + combo // METER_LENGTH, MOST_MULTIPLIER)
