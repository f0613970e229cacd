"""Smooth shapes, drawn large, scaled down and kept within a memory budget."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import wraps
from itertools import pairwise
from typing import Final, ParamSpec

import pygame

from game.ui.toolkit.box import Spot

P = ParamSpec("P")

BUDGET_BYTES: Final = 24_000_000
MOST_SPRITES: Final = 1500
SOLID_WIDTH: Final = 512
SOLID_HEIGHT: Final = 128


class SpriteCache:
    def __init__(self) -> None:
        self.sprites: dict[Hashable, pygame.Surface] = {}
        self.bytes = 0

    def __call__(self, make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        @wraps(make)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
            key = (make, args, *kwargs.items())
            sprite = self.sprites.get(key)
            if sprite is None:
                sprite = self.sprites[key] = make(*args, **kwargs)
                if sprite.get_flags() & pygame.SRCALPHA:
                    # Runs of clear and solid pixels: in a browser, forty times quicker to draw.
                    sprite.set_alpha(255, pygame.RLEACCEL)
                self.bytes += _bytes_of(sprite)
                while self.bytes > BUDGET_BYTES or len(self.sprites) > MOST_SPRITES:
                    self.bytes -= _bytes_of(self.sprites.pop(next(iter(self.sprites))))
            return sprite

        return remembered


def _bytes_of(sprite: pygame.Surface) -> int:
    """Once it is drawn, SDL keeps only the runs of a clear one, most of which is empty."""
    return (1 if sprite.get_flags() & pygame.SRCALPHA else 4) * sprite.width * sprite.height


cached: Final = SpriteCache()


class Stencil:
    """A square to draw one colour's shapes on, in pixels measured from its centre."""

    def __init__(self, side: int, colour: str) -> None:
        self._side = max(side, 1)
        self._zoom = 4 if side < 170 else 2  # a power of two keeps solid pixels solid
        self._colour = pygame.Color(colour)
        self._large = pygame.Surface((self._side * self._zoom,) * 2, pygame.SRCALPHA)
        # Clear pixels carry the shape's colour, or scaling would leave a dark fringe.
        self._clear = (*self._colour[:3], 0)
        self._large.fill(self._clear)

    def _place(self, spot: Spot) -> Spot:
        return (spot[0] + self._side / 2) * self._zoom, (spot[1] + self._side / 2) * self._zoom

    def disc(self, centre: Spot, radius: float) -> None:
        pygame.draw.circle(self._large, self._colour, self._place(centre), radius * self._zoom)

    def polygon(self, corners: Sequence[Spot]) -> None:
        # A polygon takes in its right and bottom edges, which a circle leaves out.
        spots = [(round(x - 0.5), round(y - 0.5)) for x, y in map(self._place, corners)]
        pygame.draw.polygon(self._large, self._colour, spots)

    def path(self, spots: Sequence[Spot], width: float) -> None:
        """With round ends and joins."""
        for (x1, y1), (x2, y2) in pairwise(spots):
            reach = (width / 2 - 0.3 / self._zoom) / (math.hypot(x2 - x1, y2 - y1) or 1)
            dx, dy = (y1 - y2) * reach, (x2 - x1) * reach
            corners = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)
            self.polygon(corners)
        for spot in spots:
            self.disc(spot, width / 2)

    def sprite(self) -> pygame.Surface:
        sprite = pygame.transform.smoothscale(self._large, (self._side, self._side))
        # Scaling rounds down, which would show beside a plain fill of the same colour.
        sprite.fill(self._clear, special_flags=pygame.BLEND_RGB_MAX)
        return sprite


def arc(centre: Spot, radius: float, start: float, end: float) -> list[Spot]:
    """Clockwise, in degrees from the top."""
    count = max(2, int(abs(end - start) / 9))
    angles = (math.radians(start + (end - start) * step / count) for step in range(count + 1))
    return [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in angles]


@cached
def disc(diameter: int, colour: str) -> pygame.Surface:
    stencil = Stencil(diameter, colour)
    stencil.disc((0, 0), diameter / 2)
    return stencil.sprite()


@cached
def ring(diameter: int, width: float, colour: str, degrees: int) -> pygame.Surface:
    stencil = Stencil(diameter, colour)
    stencil.path(arc((0, 0), (diameter - width) / 2, 0, degrees), width)
    return stencil.sprite()


@cached
def solid(colour: str) -> pygame.Surface:
    tile = pygame.Surface((SOLID_WIDTH + 1, SOLID_HEIGHT))
    tile.fill(colour)
    return tile


@cached
def veil() -> pygame.Surface:
    """A tile for dimming what lies behind a sheet."""
    tile = pygame.Surface((256, 256), pygame.SRCALPHA)
    tile.fill("#141c3687")
    return tile


def blit_centred(surface: pygame.Surface, sprite: pygame.Surface, x: int, y: int) -> None:
    surface.blit(sprite, (x - sprite.get_width() // 2, y - sprite.get_height() // 2))
