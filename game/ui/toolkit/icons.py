"""Icons, as round-ended paths within 12 units of their centre."""

from typing import Final

import pygame

from game.ui.toolkit.box import Spot
from game.ui.toolkit.sprites import Stencil, arc, cached


def _mirrored(paths: list[list[Spot]]) -> list[list[Spot]]:
    return [[(-x, y) for x, y in path] for path in paths]


_UNDO: list[list[Spot]] = [
    [(-4, -8), (-8, -3.5), (-4, 1)],
    [(-8, -3.5), *arc((2.5, 2), 5.5, 0, 180), (-2, 7.5)],
]
_BACK: list[list[Spot]] = [[(3, -7), (-4, 0), (3, 7)]]
_PAGE: list[Spot] = [(0, -5), (4, -7), (9, -7), (9, 6), (4, 6), (0, 8), (0, -5)]
_SPEAKER: list[Spot] = [(-9, -3), (-5, -3), (0, -7), (0, 7), (-5, 3), (-9, 3), (-9, -3)]
_CORNER: list[Spot] = [(8, 3), (8, 8), (3, 8)]

PATHS: Final[dict[str, list[list[Spot]]]] = {
    "close": [[(-6, -6), (6, 6)], [(6, -6), (-6, 6)]],
    "back": _BACK,
    "forward": _mirrored(_BACK),
    "down": [[(-4, -1.5), (0, 2.5), (4, -1.5)]],
    "lower": [[(2, -8), (2, 8)], [(-3, 3), (2, 8), (7, 3)]],
    "raise": [[(2, -8), (2, 8)], [(-3, -3), (2, -8), (7, -3)]],
    "erase": [
        [(-10, 0), (-4, -7), (9, -7), (9, 7), (-4, 7), (-10, 0)],
        [(-1, -2.5), (4, 2.5)],
        [(4, -2.5), (-1, 2.5)],
    ],
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "reset": [arc((0, 0.5), 7.5, -55, 255), [(-7.5, -8.5), (-7, -3.2), (-2, -3.2)]],
    "tick": [[(-6, 0.5), (-2, 4.5), (6, -4.5)]],
    "bin": [
        [(-8, -5), (8, -5)],
        [(-3, -5), (-3, -8), (3, -8), (3, -5)],
        [(-6, -5), (-5, 8), (5, 8), (6, -5)],
    ],
    "play": [[(-4, -7), (7, 0), (-4, 7), (-4, -7)]],
    "home": [[(-9, 0), (0, -8.5), (9, 0)], [(-6, -2), (-6, 8), (6, 8), (6, -2)]],
    "tools": [arc((x, 0), 0.5, 0, 360) for x in (-6.5, 0, 6.5)],
    "book": [_PAGE, *_mirrored([_PAGE])],
    "sound": [_SPEAKER, arc((1, 0), 4, 50, 130), arc((1, 0), 8, 45, 135)],
    "silence": [_SPEAKER, [(4, -3), (10, 3)], [(10, -3), (4, 3)]],
    "pause": [[(x, -6), (x, 6)] for x in (-3.5, 3.5)],
    "pan": [
        [(-9, 0), (9, 0)],
        [(0, -9), (0, 9)],
        [(-3, -6), (0, -9), (3, -6)],
        [(-3, 6), (0, 9), (3, 6)],
        [(-6, -3), (-9, 0), (-6, 3)],
        [(6, -3), (9, 0), (6, 3)],
    ],
    "hint": [[(-3, 5), *arc((0, -3), 6, 220, 500), (3, 5), (-3, 5)], [(-2, 8.7), (2, 8.7)]],
    "share": [[(0, 3), (0, -9)], [(-4, -5), (0, -9), (4, -5)], [(-7, 0), (-7, 8), (7, 8), (7, 0)]],
    "review": [arc((-1.5, -1.5), 6.5, 0, 360), [(3.5, 3.5), (8.5, 8.5)]],
    "results": [[(-6, 1), (-6, 8)], [(0, -8), (0, 8)], [(6, -3), (6, 8)]],
    "pencil": [[(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)]],
    "folder": [[(-9, 7), (-9, -7), (-3, -7), (-1, -4), (9, -4), (9, 7), (-9, 7)]],
    "flag": [[(-6, 9), (-6, -8), (7, -8), (4, -3.5), (7, 1), (-6, 1)]],
    "moon": [[*arc((0, 0), 8.5, 110, 340), *arc((4.5, -4.5), 7.6, 297, 153)]],
    "plus": [[(-7, 0), (7, 0)], [(0, -7), (0, 7)]],
    "phone": [[(-5, -9), (5, -9), (5, 9), (-5, 9), (-5, -9)], [(-1, 5.5), (1, 5.5)]],
    "settings": [[(-9, -4), (9, -4)], [(-9, 4), (9, 4)], [(4, -7), (4, -1)], [(-4, 1), (-4, 7)]],
    "fit": [[(x * across, y * down) for x, y in _CORNER] for across in (1, -1) for down in (1, -1)],
}


@cached
def icon(name: str, side: int, colour: str) -> pygame.Surface:
    stencil, unit = Stencil(side, colour), side / 24
    for path in PATHS[name]:
        stencil.path([(x * unit, y * unit) for x, y in path], 2.1 * unit)
    return stencil.sprite()
