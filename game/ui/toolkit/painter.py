"""Drawing in layout units on a surface of any density."""

from typing import Final, Literal, TypeAlias

import pygame

from game.ui.toolkit import sprites, text
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.icons import icon
from game.ui.toolkit.sprites import SOLID_HEIGHT, SOLID_WIDTH
from game.ui.toolkit.text import LINE_HEIGHT, Fitted, Weight
from game.ui.toolkit.theme import Theme

Align: TypeAlias = Literal["left", "centre", "right"]

NARROW: Final = 16  # pixels
SMALLEST_TYPE: Final = 12
LARGE_TYPE: Final = 20  # it is easy to read already, so it does not grow
SQUEEZED_TYPE: Final = (11, 10, 9)  # only for one long word on a small button


def in_pixels(box: Box, scale: float) -> pygame.Rect:
    x, y, w, h = box
    return pygame.Rect(round(x * scale), round(y * scale), round(w * scale), round(h * scale))


class Painter:
    def __init__(
        self, surface: pygame.Surface, scale: float, theme: Theme, growth: float = 1
    ) -> None:
        self.surface = surface
        self.scale = scale
        self.theme = theme
        self.growth = growth  # of small type, where its box has room

    def with_theme(self, theme: Theme) -> "Painter":
        return Painter(self.surface, self.scale, theme, self.growth)

    def grown(self, size: float) -> float:
        return max(size, min(size * self.growth, LARGE_TYPE))

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        return in_pixels(box, self.scale)

    def fill(self, colour: str, rect: pygame.Rect) -> None:
        # Surface.fill shifts a rectangle that starts off the surface, rather than cutting it.
        area = rect.clip(self.surface.get_clip())
        if area.w < NARROW:
            self.surface.fill(colour, area)
            return
        # Copying is several times quicker: SDL fills past the processor's cache, and slowly in a
        # browser. From the second column, or it would copy that way too.
        tile, right, bottom = sprites.solid(colour), area.right, area.bottom
        for y in range(area.top, bottom, SOLID_HEIGHT):
            for x in range(area.left, right, SOLID_WIDTH):
                self.surface.blit(tile, (x, y), (1, 0, right - x, bottom - y))

    def rounded(self, box: Box, radius: float, fill: str, edge: str | None = None) -> None:
        rect, corner = self.rect(box), self.pixels(radius)
        margin = max(corner, self.pixels(6), 6)  # both sides together; it clears corners and edge
        if rect.inflate(-margin, -margin).contains(self.surface.get_clip()):
            self.fill(fill, rect)  # the usual case: a patch in the middle of the board's card
            return
        if edge:
            line = self.pixels(1)
            self._rounded(rect, corner, edge, hollow=True)
            rect, corner = rect.inflate(-2 * line, -2 * line), corner - line
        self._rounded(rect, corner, fill)

    def _rounded(self, rect: pygame.Rect, corner: int, colour: str, hollow: bool = False) -> None:
        corner = max(0, min(corner, rect.w // 2, rect.h // 2))
        circle = sprites.disc(2 * corner, colour)
        for x, from_x in ((rect.left, 0), (rect.right - corner, corner)):
            self.fill(colour, pygame.Rect(x, rect.top + corner, corner, rect.h - 2 * corner))
            for y, from_y in ((rect.top, 0), (rect.bottom - corner, corner)):
                self.surface.blit(circle, (x, y), (from_x, from_y, corner, corner))
        between = rect.inflate(-2 * corner, 0)
        if hollow:  # the middle is about to be covered
            self.fill(colour, pygame.Rect(between.x, rect.top, between.w, corner))
            self.fill(colour, pygame.Rect(between.x, rect.bottom - corner, between.w, corner))
        else:
            self.fill(colour, between)

    def sprite(self, sprite: pygame.Surface, centre: Spot) -> None:
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        sprites.blit_centred(self.surface, sprite, x, y)

    def icon(self, name: str, centre: Spot, colour: str, side: float = 24) -> None:
        self.sprite(icon(name, self.pixels(side), colour), centre)

    def stamp(self, letters: str, centre: Spot, size: float, colour: str) -> None:
        """Letters as part of a picture, which no language changes."""
        self.sprite(text.rendered(letters, "Bold", self.pixels(size), colour), centre)

    def width(self, words: str, size: float, weight: Weight = "Regular") -> float:
        """Rounded up, so that a box of this width holds the words."""
        return (text.width_of(words, weight, self.pixels(self.grown(size))) + 1) / self.scale

    def height(self, words: str, width: float, size: float, weight: Weight = "Regular") -> float:
        pixels = self.pixels(self.grown(size))
        lines = text.wrap(words, weight, pixels, self.pixels(width)).lines
        return len(lines) * pixels * LINE_HEIGHT / self.scale

    def fit(self, words: str, box: Box, size: float, weight: Weight = "Regular") -> Fitted:
        sizes = self.pixels(self.grown(size)), self.pixels(min(size, SMALLEST_TYPE))
        return text.fit(words, weight, *sizes, self.pixels(box.w), self.pixels(box.h))

    def write_label(
        self, words: str, line: Box, size: float, colour: str, weight: Weight, align: Align
    ) -> None:
        """On one line if it can be, or else on two round the same middle, or else very small."""
        two_lines = line.middle(line.w, 2 * SMALLEST_TYPE * LINE_HEIGHT)
        tries = [(line, size), (two_lines, size), *((two_lines, each) for each in SQUEEZED_TYPE)]
        for box, tried in tries:
            fitted = self.fit(words, box, tried, weight)
            if fitted.whole and not fitted.breaks_a_word:
                break
        self.write(words, box, tried, colour, weight, align)

    def write(
        self,
        words: str,
        box: Box,
        size: float,
        colour: str,
        weight: Weight = "Regular",
        align: Align = "left",
        from_top: bool = False,
    ) -> None:
        """Wrapped, and shrunk if need be, to stay within the box."""
        fitted, rect = self.fit(words, box, size, weight), self.rect(box)
        pitch = fitted.size * LINE_HEIGHT
        top = rect.top + (0 if from_top else (rect.h - pitch * len(fitted.lines)) / 2)
        for row, line in enumerate(fitted.lines):
            sprite = text.rendered(line, weight, fitted.size, colour)
            spare = rect.w - sprite.get_width()
            x = rect.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
            self.surface.blit(sprite, (x, round(top + (row + 0.5) * pitch - sprite.height / 2)))
