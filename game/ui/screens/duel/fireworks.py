"""Bursts of sparks, one after another, behind the result of a match."""

from collections.abc import Sequence
from typing import Final

from game.core.rng import Rng
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.effects import Effects

BURSTS: Final = 24
SECONDS_APART: Final = 0.07
DIAMETER: Final = 130


class Fireworks(Effects):
    def __init__(self) -> None:
        super().__init__()
        self._to_come: list[tuple[Spot, str]] = []
        self._wait = 0.0

    def light(self, sky: Box, colours: Sequence[str]) -> None:
        rng, room = Rng(1), sky.inset(DIAMETER / 4)
        self._to_come, self._wait = [], 0.0
        for place in range(BURSTS):
            spot = room.x + rng.below(round(room.w)), room.y + rng.below(round(room.h * 0.7))
            self._to_come.append((spot, colours[place % len(colours)]))

    def advance(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._to_come and self._wait <= 0:
            (spot, colour), self._wait = self._to_come.pop(), SECONDS_APART
            self.burst(spot, DIAMETER, colour)
        return super().advance(seconds)
