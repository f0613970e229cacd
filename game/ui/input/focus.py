"""Moving the keyboard's focus among controls."""

from collections.abc import Sequence
from typing import TypeVar

from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Control, Widget

W = TypeVar("W", bound=Widget)


def in_turn(controls: list[Control], focus: str | None, step: int) -> Control | None:
    """For Tab. Past either end the focus is on no control, which on a board means the board."""
    ring: list[Control | None] = [None, *controls]
    place = next((place for place, each in enumerate(controls, 1) if each.id == focus), 0)
    return ring[(place + step) % len(ring)]


def towards(places: Sequence[W], start: Box, direction: tuple[int, int]) -> W | None:
    """For the arrows: the nearest place that way. Sideways, those on the same level come first."""
    across, down = direction

    def gap(box: Box) -> float:
        if across:
            return box.x - start.right if across > 0 else start.x - box.right
        return box.y - start.bottom if down > 0 else start.y - box.bottom

    def remoteness(place: W) -> tuple[bool, float, float]:
        box, axis = place.box, 1 if across else 0
        offset = abs(box.centre[axis] - start.centre[axis])
        if down:  # a page in two columns keeps to one
            aside = max(offset - (start.w + box.w) / 2, 0)
            return False, round(gap(box) + 2 * aside), offset
        if offset < max(start.h, box.h) / 2:
            return False, round(gap(box)), offset
        return True, gap(box) + offset, 0

    return min((each for each in places if gap(each.box) > -1), key=remoteness, default=None)
