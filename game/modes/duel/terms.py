"""Every number of a duel."""

from enum import Enum
from typing import Final

SIDES_OFFERED: Final = (4, 5, 6, 8, 10)  # each has every tier
ROUNDS_TO_WIN: Final = 2
ROUNDS: Final = 2 * ROUNDS_TO_WIN - 1

COUNT_FROM: Final = 3
SECONDS_A_COUNT: Final = 0.7
LAST_LOOK_SECONDS: Final = 2.0  # at the deciding boards, before the result of the match

# The share of cells that copying gets right. Far under half, drawing the opposite would pay.
LEAST_COPIED: Final = 0.38
MOST_COPIED: Final = 0.5

# How long the computer takes over a step, as a multiple of its pace.
TO_CARRY_ON: Final = 0.6
TO_FIND_A_STEP: Final = 1.3


class Handicap(Enum):
    """The share of the diagonals that a player starts with."""

    ROOKIE = 0.6  # and every number shows
    CASUAL = 0.3
    ACE = 0.0


class Pace(Enum):
    """Roughly the computer's seconds for a diagonal."""

    GENTLE = 5.0
    BRISK = 2.5
    FIERCE = 1.0
