"""Short-lived motion: sparks, words that float up, and numbers that count. None takes input."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple

from game.core.grid import BACKSLASH, SLASH, Diagonal
from game.core.rng import Rng
from game.ui.toolkit.art import stroke
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Label, Widget

SPARK_SECONDS: Final = 0.4
FLOAT_SECONDS: Final = 0.6
COUNT_SECONDS: Final = 0.4
POSES: Final = 12  # of a burst; a few fixed ones keep its sprites cached
SPARKS: Final = 8
MOST_AT_ONCE: Final = 6


def eased(share: float) -> float:
    """Quick at first, and slowing to a stop."""
    return 1 - (1 - min(max(share, 0), 1)) ** 3


@dataclass(frozen=True)
class Burst(Widget):
    pose: int
    colour: str

    def draw(self, painter: Painter) -> None:
        side, offsets = _sparks(self.box.w, self.pose, painter.scale)
        (x, y), placings = self.box.centre, []
        for diagonal, places in offsets.items():
            sprite = stroke(side, side / 2.5, diagonal, self.colour)
            left, top = (round(each * painter.scale) - sprite.width // 2 for each in (x, y))
            placings += [(sprite, (left + across, top + down)) for across, down in places]
        painter.surface.fblits(placings)


@lru_cache(maxsize=8 * POSES)
def _sparks(
    diameter: float, pose: int, scale: float
) -> tuple[int, dict[Diagonal, list[tuple[int, int]]]]:
    """Their size, and the places of those that lean each way, in pixels from the middle."""
    share = pose / POSES
    length = min(diameter * 0.09, 12) * (1 - 0.75 * share)
    reach = (diameter / 2 - length) * eased(share + 0.1) * scale
    offsets: dict[Diagonal, list[tuple[int, int]]] = {BACKSLASH: [], SLASH: []}
    for spark in range(SPARKS):
        angle, far = (spark + 0.5) * math.tau / SPARKS, reach * (1 - 0.25 * (spark % 2))
        across, down = far * math.cos(angle), far * math.sin(angle)
        offsets[BACKSLASH if across * down > 0 else SLASH].append((round(across), round(down)))
    return max(1, round(length * scale)), offsets


class _Effect(NamedTuple):
    began: float
    box: Box
    colour: str
    words: str = ""  # none for a burst

    def share_at(self, now: float) -> float:
        return (now - self.began) / (FLOAT_SECONDS if self.words else SPARK_SECONDS)

    def widget_at(self, now: float) -> Widget:
        box, share = self.box, self.share_at(now)
        if not self.words:
            return Burst(int(share * POSES), self.colour, box=box)
        risen = box.moved(0, -round(box.h / 2 * eased(share)))
        return Label(self.words, box.h / 1.3, "Bold", "centre", self.colour, box=risen)


class Effects:
    """A screen starts them only if `context.animates`, and passes its time on."""

    def __init__(self, most_at_once: int = MOST_AT_ONCE) -> None:
        self._now = 0.0
        self._running: deque[_Effect] = deque(maxlen=most_at_once)

    def burst(self, spot: Spot, diameter: float, colour: str) -> None:
        self._running.append(_Effect(self._now, Box(*spot).middle(diameter, diameter), colour))

    def float_up(self, words: str, line: Box, colour: str) -> None:
        """They rise by half the height of their line."""
        self._running.append(_Effect(self._now, line, colour, words))

    def advance(self, seconds: float) -> bool:
        """True while they need drawing again."""
        self._now += seconds
        before = list(self._running)
        self._running.clear()
        self._running.extend(each for each in before if each.share_at(self._now) < 1)
        return bool(before)

    def widgets(self) -> list[Widget]:
        return [each.widget_at(self._now) for each in self._running]


class Fireworks(Effects):
    """Bursts all over the upper part of a screen, one after another."""

    BURSTS, DIAMETER, SECONDS_APART = 24, 130, 0.07

    def __init__(self) -> None:
        super().__init__()
        self._to_come: list[tuple[Spot, str]] = []
        self._wait = 0.0

    def light(self, sky: Box, colours: Sequence[str]) -> None:
        rng, (x, y, w, h) = Rng(1), sky.inset(self.DIAMETER / 4)
        for number in range(self.BURSTS):
            spot = x + rng.below(round(w)), y + rng.below(round(h * 0.7))
            self._to_come.append((spot, colours[number % len(colours)]))

    def advance(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._to_come and self._wait <= 0:
            (spot, colour), self._wait = self._to_come.pop(), self.SECONDS_APART
            self.burst(spot, self.DIAMETER, colour)
        return super().advance(seconds)


class EasedNumber:
    """Counts from what it shows towards what it is told."""

    def __init__(self, value: int = 0) -> None:
        self.shown = self._start = self._goal = value
        self._age = COUNT_SECONDS

    def follow(self, value: int, seconds: float, animate: bool) -> bool:
        """True if it shows something new."""
        if value != self._goal:
            self._start, self._goal, self._age = self.shown, value, 0.0
        self._age += seconds
        share = eased(self._age / COUNT_SECONDS) if animate else 1
        before, self.shown = self.shown, round(self._start + (self._goal - self._start) * share)
        return self.shown != before
