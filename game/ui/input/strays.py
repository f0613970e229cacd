"""Stray presses: those that were aimed at something which is no longer there."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final, TypeAlias

from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import Spot

DOUBLE_TAP_SECONDS: Final = 0.4  # from a lift to the next press
DRUMMING_SECONDS: Final = 1.0  # after this, drumming on one spot is meant
DISTANCE: Final = 48
SURPRISE_SECONDS: Final = 1.0  # to see that something else is there, and stop the finger
TAPS_KEPT: Final = 4  # the other thumb may come between the halves of a double tap

Targets: TypeAlias = Callable[[Spot], object]  # what a press at each spot means, at one moment


@dataclass
class Tap:
    contact: Hashable  # of the tap, or of the last stray press that followed it
    targets: Targets  # as they were before it acted
    spot: Spot
    ended: float
    last_stray: float | None = None

    def is_doubled_by(self, press: Pointer) -> bool:
        last = self.ended if self.last_stray is None else self.last_stray
        until = min(last + DOUBLE_TAP_SECONDS, self.ended + DRUMMING_SECONDS)
        return press.earliest < until and math.dist(press.spot, self.spot) <= DISTANCE


class DoubleTaps:
    """The second half of a double tap never acts on what the first half put under the finger."""

    def __init__(self) -> None:
        self._taps: list[Tap] = []  # the latest first

    def is_stray(self, press: Pointer, targets: Targets) -> bool:
        """Told of every press, before it acts."""
        first = next((tap for tap in self._taps if tap.is_doubled_by(press)), None)
        if first and first.targets(press.spot) != targets(press.spot):
            first.contact, first.last_stray = press.contact, press.time
            self._remember(first)
            return True
        self._remember(Tap(press.contact, targets, press.spot, press.time))
        return False

    def lift(self, lift: Pointer) -> None:
        tap = next((tap for tap in self._taps if tap.contact == lift.contact), None)
        if tap and tap.last_stray is None:
            tap.spot, tap.ended = lift.spot, lift.time
        elif tap:
            tap.last_stray = lift.time

    def forget(self) -> None:
        self._taps.clear()

    def _remember(self, tap: Tap) -> None:
        self._taps = [tap, *(each for each in self._taps if each is not tap)][:TAPS_KEPT]


class Surprises:
    """What appears by itself takes no press that was aimed at what it replaced."""

    def __init__(self) -> None:
        self._changes: list[tuple[Callable[[Spot], bool], float]] = []  # where, and until when

    def add(self, has_changed_at: Callable[[Spot], bool], now: float) -> None:
        self._changes = [each for each in self._changes if now < each[1]]
        self._changes.append((has_changed_at, now + SURPRISE_SECONDS))

    def is_stray(self, spot: Spot, time: float) -> bool:
        return any(time < until and changed(spot) for changed, until in self._changes)
