"""Measuring, wrapping and rendering text, in pixels."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

import pygame

from game.assets_folder import asset_path
from game.formats.pieces import printable
from game.ui.toolkit.sprites import cached

Weight: TypeAlias = Literal["Regular", "SemiBold", "Bold"]

LINE_HEIGHT: Final = 1.3


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    whole: bool  # False if the text had to be cut short


@lru_cache(maxsize=48)
def font(weight: Weight, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(asset_path(f"fonts/Inter-{weight}.ttf"), max(size, 2))


@lru_cache(maxsize=4096)
def width_of(text: str, weight: Weight, size: int) -> int:
    return font(weight, size).size(printable(text))[0]


@cached
def rendered(text: str, weight: Weight, size: int, colour: str) -> pygame.Surface:
    return font(weight, size).render(printable(text) or " ", True, colour)


def _longest_start(text: str, weight: Weight, size: int, width: int) -> int:
    length = 1
    while length < len(text) and width_of(text[: length + 1], weight, size) <= width:
        length += 1
    return length


@lru_cache(maxsize=512)
def wrap(text: str, weight: Weight, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", weight, size) <= width:
            lines[-1] += f" {word}"
            continue
        while width_of(word, weight, size) > width and len(word) > 1:  # a link, say
            length = _longest_start(word, weight, size, width)
            lines.append(word[:length])
            word = word[length:]
        lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=512)
def fit(text: str, weight: Weight, size: int, least: int, width: int, height: int) -> Fitted:
    """The largest type, from `size` down to `least`, at which the text fits."""
    for tried in range(size, min(least, size) - 1, -1):
        lines = wrap(text, weight, tried, width)
        room = max(1, int((height + 0.2 * tried) / (tried * LINE_HEIGHT)))
        if len(lines) <= room:
            return Fitted(tried, lines, True)
    rest = " ".join(lines[room - 1 :])
    last = rest[: _longest_start(rest, weight, tried, width - tried)].rstrip() + "…"
    return Fitted(tried, (*lines[: room - 1], last), False)
