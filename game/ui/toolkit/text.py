"""Measuring, wrapping and rendering text, in pixels."""

import os
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

import pygame

from game.assets_folder import asset_path
from game.formats.pieces import printable
from game.text.breaking import Lines, has_wide_letters, longest_start, wrapped
from game.text.languages import OWN_NAMES
from game.ui.toolkit.sprites import cached

Weight: TypeAlias = Literal["Regular", "SemiBold", "Bold"]

LINE_HEIGHT: Final = 1.3


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    whole: bool  # False if the text had to be cut short
    breaks_a_word: bool


def font_file(text: str, weight: Weight) -> str:
    """The Japanese fonts have Inter's Latin letters too. A browser gets them with the language."""
    if has_wide_letters(text):
        if text in OWN_NAMES.values():
            return asset_path("fonts/Names-Bold.ttf")
        name = f"languages/ja/Japanese-{'Regular' if weight == 'Regular' else 'Bold'}.ttf"
        if os.path.exists(path := asset_path(name)):
            return path
    return asset_path(f"fonts/Inter-{weight}.ttf")


def font_for(text: str, weight: Weight, size: int) -> pygame.font.Font:
    return _font(font_file(text, weight), size)


@lru_cache(maxsize=64)
def _font(path: str, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(path, max(size, 2))


@lru_cache(maxsize=4096)
def width_of(text: str, weight: Weight, size: int) -> int:
    return font_for(text, weight, size).size(printable(text))[0]


@cached
def rendered(text: str, weight: Weight, size: int, colour: str) -> pygame.Surface:
    if not width_of(text, weight, size):  # a space, in the smallest type; SDL would raise
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return font_for(text, weight, size).render(printable(text), True, colour)


@lru_cache(maxsize=512)
def wrap(text: str, weight: Weight, size: int, width: int) -> Lines:
    """Facts with a dot between them part there if they can, and then need no dot."""

    def fits(line: str) -> bool:
        return width_of(line, weight, size) <= width

    (lines, breaks_a_word), facts = wrapped(text, fits), text.split(" · ")
    if 1 < len(facts) <= len(lines) and all(map(fits, facts)):
        return Lines(tuple(facts), False)
    bare = (line.removeprefix("· ").removesuffix(" ·") for line in lines if line != "·")
    return Lines(tuple(bare), breaks_a_word)


@lru_cache(maxsize=512)
def fit(text: str, weight: Weight, size: int, least: int, width: int, height: int) -> Fitted:
    """The largest type, from `size` down to `least`, at which the text fits in whole words."""
    broken: Fitted | None = None
    for tried in range(size, min(least, size) - 1, -1):
        lines, breaks_a_word = wrap(text, weight, tried, width)
        room = max(1, int((height + 0.2 * tried) / (tried * LINE_HEIGHT)))
        if len(lines) <= room:
            if not breaks_a_word:
                return Fitted(tried, lines, True, False)
            broken = broken or Fitted(tried, lines, True, True)
    if broken:
        return broken
    rest = " ".join(lines[room - 1 :])
    length = longest_start(rest, lambda start: width_of(start, weight, tried) <= width - tried)
    return Fitted(tried, (*lines[: room - 1], rest[:length].rstrip() + "…"), False, breaks_a_word)
