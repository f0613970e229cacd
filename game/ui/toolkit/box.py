"""Places on screen in layout units: CSS pixels, grown to suit a large window."""

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

Spot: TypeAlias = tuple[float, float]

TARGET: Final = 44  # the least side of anything to be pressed


class Box(NamedTuple):
    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Spot:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def square(self) -> "Box":
        """The largest that fits, in the middle."""
        return self.middle(min(self.w, self.h), min(self.w, self.h))

    def holds(self, spot: Spot) -> bool:
        return self.x <= spot[0] < self.right and self.y <= spot[1] < self.bottom

    def covers(self, other: "Box") -> bool:
        return self.holds((other.x, other.y)) and self.holds((other.right, other.bottom))

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def with_square(self, most: float, gap: float) -> tuple["Box", "Box"]:
        """A square at the left or the top, of at most this share of the length, and the rest."""
        side = min(self.w, self.h, most * max(self.w, self.h))
        if self.w > self.h:
            square, rest = self.split([side, self.w - side - gap], gap)
        else:
            square, rest = stacked(self, [side, self.h - side - gap], gap)
        return square.middle(side, side), rest

    def split(self, weights: Sequence[float], gap: float) -> list["Box"]:
        """Side by side. A weight of 0 asks for a square."""
        spare = self.w - gap * (len(weights) - 1) - self.h * list(weights).count(0)
        boxes, x = [], self.x
        for weight in weights:
            w = spare * weight / sum(weights) if weight else self.h
            boxes.append(Box(x, self.y, w, self.h))
            x += w + gap
        return boxes


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


def stacked(room: Box, heights: Sequence[float], most_gap: float) -> list[Box]:
    """Rows, spread out as far as the gap allows, round the middle of the room."""
    gap = min((room.h - sum(heights)) / max(len(heights) - 1, 1), most_gap)
    y = room.y + (room.h - sum(heights) - gap * (len(heights) - 1)) / 2
    boxes = []
    for height in heights:
        boxes.append(Box(room.x, y, room.w, height))
        y += height + gap
    return boxes
