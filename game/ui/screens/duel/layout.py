"""Shares the window between two boards: side by side if it is wide, end to end if it is tall."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.ui.toolkit.box import TARGET, Box, clamp, stacked

LEAST_COLUMN: Final = 88  # for a player's words, beside their board
LEAST_FOR_COMPUTER: Final = 92


class Place(NamedTuple):
    """One player's part of the window."""

    board: Box
    name: Box
    status: Box
    undo: Box
    score: Box | None = None  # where there is none in the middle


class DuelLayout(NamedTuple):
    places: tuple[Place, Place]
    bars: tuple[Box, Box]
    pause: Box
    onward: Box  # the way to the next round
    round_and_score: tuple[Box, Box] | None  # between boards that are side by side

    @property
    def is_wide(self) -> bool:
        return self.round_and_score is not None


@lru_cache(maxsize=4)
def arrange(area: Box, against_computer: bool) -> DuelLayout:
    return _wide(area) if area.w >= area.h else _tall(area, against_computer)


def _wide(area: Box) -> DuelLayout:
    gap = clamp((min(area.w, 1.5 * area.h) - 400) / 40, 5, 16)
    inner = area.inset(gap)
    head, foot = clamp(area.h * 0.07, 22, 44), clamp(area.h * 0.085, TARGET, 60)
    least_between = clamp((area.w - 280) * 0.19, 56, 150)
    side = min((inner.w - least_between) / 2 - gap, inner.h - head - foot - 2 * gap)
    between = min(inner.w - 2 * (side + gap), 220)
    whole = inner.middle(2 * (side + gap) + between, head + side + foot + 2 * gap)
    top, low = whole.y + head + gap, whole.bottom - foot

    def place(x: float, undo_x: float) -> Place:
        status = Box(x, low, side, foot).inset(foot + 4, 0)
        undo = Box(undo_x, low, foot, foot)
        return Place(Box(x, top, side, side), Box(x, whole.y, side, head), status, undo)

    middle = Box(whole.x + side + gap, top, between, side)
    # At the far end from the players' hands, which come from below.
    pause = middle._replace(y=whole.y, h=foot).middle(foot, foot)
    round_name = middle._replace(y=max(top + side * 0.08, pause.bottom + 6), h=32)
    score = middle._replace(y=round_name.bottom, h=min(between * 0.52, side * 0.2))
    bar_top, thickness = score.bottom + side * 0.06, clamp(between * 0.17, 14, 26)
    bars = middle._replace(y=bar_top, h=middle.bottom - bar_top)
    first, second = bars.middle(2.4 * thickness, bars.h).split([1, 1], 0.4 * thickness)
    places = place(whole.x, whole.x), place(whole.right - side, whole.right - foot)
    onward = middle._replace(y=low, h=foot).inset(8 - gap - foot, 0)
    return DuelLayout(places, (first, second), pause, onward, (round_name, score))


def _tall(area: Box, against_computer: bool) -> DuelLayout:
    gap = clamp((area.h - 400) / 50, 4, 10)
    inner = area.inset(max(gap, 6), gap)
    for_both = inner.h - TARGET - 2 * gap
    near_height = for_both / 2
    if against_computer:  # its board needs no room for fingers
        full_width = inner.w + gap + TARGET
        near_height = clamp(full_width, near_height, for_both - LEAST_FOR_COMPUTER)
    far = inner._replace(h=for_both - near_height)
    near = inner._replace(y=inner.bottom - near_height, h=near_height)
    strip = Box(inner.x, far.bottom + gap, inner.w, TARGET)
    pause, rest = strip.split([0, 1], 10)
    bar = rest.middle(rest.w, 13)
    far_place = _watched(far) if against_computer else _opposite(_played(far, gap), far)
    bars = bar.moved(0, 9), bar.moved(0, -9)
    return DuelLayout((_played(near, gap), far_place), bars, pause, rest, None)


def _played(room: Box, gap: float) -> Place:
    """The words go under the board or beside it, whichever leaves it larger."""
    above_words = min(room.w, room.h - TARGET - gap)
    beside_words = min(room.h, room.w - LEAST_COLUMN - gap)
    if above_words >= beside_words:
        whole = room.middle(max(above_words, 290), above_words + gap + TARGET)
        board = whole._replace(h=above_words).middle(above_words, above_words)
        row = whole._replace(y=whole.bottom - TARGET, h=TARGET)
        name, status, score, undo = row.split([5, 7, 4, 0], 4)
        return Place(board, name, status, undo, score.inset(0, 5))
    whole = room.middle(min(room.w, beside_words + gap + 150), beside_words)
    column = Box(whole.x + beside_words + gap, whole.y, whole.w - beside_words - gap, whole.h)
    undo = column._replace(y=column.bottom - TARGET, h=TARGET).middle(64, TARGET)
    words = column._replace(h=column.h - TARGET - gap)
    name, score, status = stacked(words, [min(words.h, 144) / 3] * 3, 0)
    return Place(whole._replace(w=beside_words), name, status, undo, score)


def _watched(room: Box) -> Place:
    side = min(room.h, room.w - 150)
    whole = room.middle(side + 150, side)
    name, status = stacked(Box(whole.x + side + 8, whole.y, 142, side), [min(side / 2, 44)] * 2, 0)
    return Place(whole._replace(w=side), name, status, Box())


def _opposite(place: Place, room: Box) -> Place:
    """The same, for someone who sits at the other end."""
    x, y = room.centre

    def turned(box: Box) -> Box:
        return Box(2 * x - box.right, 2 * y - box.bottom, box.w, box.h)

    board, name, status, undo, score = place
    return Place(turned(board), turned(name), turned(status), turned(undo), score and turned(score))
