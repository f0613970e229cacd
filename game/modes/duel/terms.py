"""The numbers of a duel."""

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
