"""A finger or a mouse pointer that shows a gesture, and the name of the gesture or its key."""

from dataclasses import dataclass
from typing import Final, NamedTuple

import pygame

from game.modes.tutorial import Gesture
from game.ui.toolkit import sprites
from game.ui.toolkit.box import Box, Spot, clamp
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sprites import Stencil, cached
from game.ui.toolkit.widgets import Widget

LOOP_SECONDS: Final = 2.0
POSES: Final = 48  # in a loop; few, so that their sprites can be cached
REACH: Final = 46  # from the fingertip to the furthest that anything is drawn
_PRESS, _LIFT = 0.25, 0.85  # shares of the loop

# Paths and their widths, from the fingertip.
_FINGER: Final[list[tuple[list[Spot], float]]] = [
    ([(0, 3), (0, 22)], 7),
    ([(6, 14), (6, 22)], 6),
    ([(11.5, 15.5), (11.5, 23)], 6),
    ([(16.5, 18), (16.5, 26), (14, 32)], 5.5),
    ([(-8, 20), (1, 31)], 6.5),
    ([(5, 27), (10, 27)], 15),
]
_ARROW: Final[list[Spot]] = [(0, 0), (0, 23), (6, 18), (10, 27), (14, 25), (10, 16), (17, 16)]


class Pose(NamedTuple):
    lift: float  # 0 is on the glass
    travel: float  # the share of a drag that is done
    ring: int  # degrees


def pose_of(gesture: Gesture, seconds: float | None) -> Pose:
    """With no time, the one still pose that shows it best."""
    if seconds is None:
        return Pose(0, 1, 270 if gesture is Gesture.HOLD else 360)
    time = int(seconds / LOOP_SECONDS * POSES) % POSES / POSES
    end = _PRESS + 0.2 if gesture is Gesture.TAP else _LIFT
    share = clamp((time - _PRESS) / (end - _PRESS - 0.1), 0, 1)
    if not _PRESS <= time < end:
        return Pose(min(max(_PRESS - time, time - end) / 0.15, 1), share, 0)
    return Pose(0, share, round(360 * share) if gesture is Gesture.HOLD else 360)


@cached
def _pointer_sprite(unit: float, is_finger: bool, edge: str, fill: str) -> pygame.Surface:
    """Its tip is its centre."""
    layers = []
    for colour, grown in ((edge, 3.4), (fill, 0.0)):
        stencil = Stencil(2 * round(40 * unit), colour)
        for path, width in _FINGER if is_finger else [([*_ARROW, _ARROW[0]], 0.5)]:
            spots = [(x * unit, y * unit) for x, y in path]
            stencil.path(spots, (width + grown) * unit)
            if not is_finger:
                stencil.polygon(spots)
        layers.append(stencil.sprite())
    layers[0].blit(layers[1])
    return layers[0]


@dataclass(frozen=True)
class Hand(Widget):
    start: Spot
    end: Spot
    pose: Pose
    is_finger: bool
    size: float = 1

    @classmethod
    def between(
        cls, start: Spot, end: Spot, pose: Pose, is_finger: bool, size: float = 1
    ) -> "Hand":
        box = Box(*start, end[0] - start[0], end[1] - start[1]).inset(-REACH * size)
        return cls(start, end, pose, is_finger, size, box=box)

    def draw(self, painter: Painter) -> None:
        theme, (left, y), pose = painter.theme, self.start, self.pose
        x, size = left + (self.end[0] - left) * pose.travel, self.size
        if pose.ring:
            if x > left:
                painter.rounded(Box(left - 4, y - 4, x - left + 8, 8), 4, theme.amber)
            side, width = painter.pixels(30 * size), painter.pixels(4)
            painter.sprite(sprites.ring(side, width, theme.amber, pose.ring), (x, y))
        sprite = _pointer_sprite(painter.scale * size, self.is_finger, theme.ink, theme.card)
        painter.sprite(sprite, (x + 5 * pose.lift * size, y + 8 * pose.lift * size))


@dataclass(frozen=True)
class Caption(Widget):
    """A gesture's name, or a key's."""

    text: str

    @classmethod
    def centred(cls, text: str, spot: Spot, painter: Painter) -> "Caption":
        width = max(painter.width(text, 13, "Bold") + 14, 26)
        return cls(text, box=Box(*spot).middle(width, 22))

    def draw(self, painter: Painter) -> None:
        painter.rounded(self.box, 6, painter.theme.ink)
        painter.write(self.text, self.box, 13, painter.theme.card, "Bold", "centre")
