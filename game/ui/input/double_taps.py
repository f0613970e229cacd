"""The second half of a double tap never acts on what the first half put under the finger."""

import math
from collections.abc import Callable
from typing import Final, TypeAlias

from game.ui.toolkit.box import Spot

SECONDS: Final = 0.4  # from a lift to the next press
MOST_SECONDS: Final = 1.0  # after this, drumming on one spot is meant
DISTANCE: Final = 48

Targets: TypeAlias = Callable[[Spot], object]  # what a press at each spot means, at one moment


class DoubleTaps:
    def __init__(self) -> None:
        self._before: Targets | None = None
        self._spot: Spot = (0, 0)
        self._until = self._limit = -math.inf
        self._is_repeat = False

    def is_stray(self, spot: Spot, targets: Targets, since: float, now: float) -> bool:
        """Told of every press, before it acts. It came between `since` and `now`."""
        is_second = since < self._until and math.dist(spot, self._spot) <= DISTANCE
        before = self._before
        self._is_repeat = is_second and before is not None and before(spot) != targets(spot)
        if not self._is_repeat:
            self._before = targets
            self.lift(spot, now)  # a key has no lift, and a palm presses again before any
        return self._is_repeat

    def lift(self, spot: Spot, now: float) -> None:
        if not self._is_repeat:
            self._spot, self._limit = spot, now + MOST_SECONDS
        self._until = min(now + SECONDS, self._limit)

    def forget(self) -> None:
        self._before = None
