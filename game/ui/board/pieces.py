"""The sprites of the lattice, for a cell of a given side in pixels."""

import math
from typing import Literal, NamedTuple

import pygame

from game.core.grid import BACKSLASH, Diagonal
from game.ui.toolkit import text
from game.ui.toolkit.sprites import Stencil, blit_centred, cached, disc
from game.ui.toolkit.theme import Theme


class Ink(NamedTuple):
    """How a diagonal is drawn. Each meaning has a shape, so none rests on colour."""

    colour: str
    shape: Literal["solid", "broken", "thin", "dotted", "hollow"] = "solid"
    length: float = 1.0
    swell: float = 1.0
    glow: str | None = None
    core: str = ""  # what shows inside a hollow one


class Plate(NamedTuple):
    """What a point of an inland group stands on."""

    colour: str
    shape: Literal["square", "diamond"]


class Badge(NamedTuple):
    """How a number is drawn."""

    edge: str
    fill: str
    digit: str
    spiked: bool = False
    halo: str | None = None
    swell: float = 1.0


def clashing_badge(theme: Theme) -> Badge:
    return Badge(theme.coral_text, theme.coral_text, theme.card, spiked=True)


def line_width(side: int, scale: float) -> float:
    return max(side * 0.088, min(side * 0.13, 3.4 * scale), 1.0)


def number_diameter(side: int, scale: float) -> int:
    """Even, so that it centres on a grid point. Small cells give their numbers a larger share."""
    return 2 * max(1, round(max(side * 0.235, min(side * 0.35, 10 * scale))))


@cached
def diagonal_sprite(side: int, scale: float, diagonal: Diagonal, ink: Ink) -> pygame.Surface:
    if diagonal != BACKSLASH:
        return pygame.transform.flip(diagonal_sprite(side, scale, BACKSLASH, ink), True, False)
    if ink.shape == "hollow":
        return _hollow_sprite(side, scale, ink)
    width = line_width(side, scale) * ink.swell * (0.55 if ink.shape == "thin" else 1)
    stencil = Stencil(side + 2 * math.ceil(width / 2 + 1), ink.colour)
    reach = side / 2 * ink.length
    runs = {
        "broken": [(-1, -0.56), (-0.22, 0.22), (0.56, 1)],
        "dotted": [(at / 3, at / 3) for at in range(-3, 4)],
    }.get(ink.shape, [(-1, 1)])
    for start, end in runs:
        stencil.path([(start * reach, start * reach), (end * reach, end * reach)], width)
    return stencil.sprite()


def _hollow_sprite(side: int, scale: float, ink: Ink) -> pygame.Surface:
    """It reaches the corners as a diagonal does, so that a loop through it is seen to close."""
    sprite = diagonal_sprite(side, scale, BACKSLASH, Ink(ink.colour, swell=1.7)).copy()
    core = diagonal_sprite(side, scale, BACKSLASH, Ink(ink.core, swell=0.9))
    blit_centred(sprite, core, sprite.width // 2, sprite.width // 2)
    return sprite


@cached
def plate_sprite(reach: int, plate: Plate) -> pygame.Surface:
    """It shows all round a disc of this radius."""
    if plate.shape == "square":
        corners = [(x * reach, y * reach) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    else:
        reach = round(reach * 1.42)
        corners = [(0, -reach), (reach, 0), (0, reach), (-reach, 0)]
    stencil = Stencil(2 * reach, plate.colour)
    stencil.polygon(corners)
    return stencil.sprite()


@cached
def number_sprite(diameter: int, number: int, badge: Badge) -> pygame.Surface:
    diameter = 2 * round(diameter * badge.swell / 2)
    side = 2 * round(diameter * 0.68) if badge.spiked or badge.halo else diameter
    if badge.halo:
        sprite = disc(side, badge.halo).copy()
    elif badge.spiked:
        stencil = Stencil(side, badge.edge)
        tips = [((diameter if tip % 2 else side) / 2, tip * math.tau / 16) for tip in range(16)]
        stencil.polygon([(radius * math.sin(a), radius * math.cos(a)) for radius, a in tips])
        sprite = stencil.sprite()
    else:
        sprite = disc(side, badge.edge).copy()
    middle = side // 2
    if badge.halo:
        blit_centred(sprite, disc(diameter, badge.edge), middle, middle)
    face = disc(diameter - 2 * max(1, round(diameter / 19)), badge.fill)
    blit_centred(sprite, face, middle, middle)
    _stamp(sprite, number, diameter * (0.62 if diameter > 26 else 0.68), badge.digit)
    return sprite


@cached
def upside_down_number(diameter: int, number: int, badge: Badge) -> pygame.Surface:
    return pygame.transform.flip(number_sprite(diameter, number, badge), True, True)


def _stamp(sprite: pygame.Surface, number: int, size: float, colour: str) -> None:
    """Centred by its ink, not by its line of type."""
    digits = text.rendered(str(number), "Bold", round(size), colour)
    inked, side = digits.get_bounding_rect(64), sprite.width
    sprite.blit(digits, ((side - inked.w) // 2 - inked.x, (side - inked.h) // 2 - inked.y))


@cached
def link_sprite(diameter: int, span: tuple[int, int], colour: str, sign: str) -> pygame.Surface:
    """An equals sign on a bar that reaches into both cells, lest it seem to join numbers."""
    side = diameter + 2 * max(span)
    bar, equals = Stencil(side, colour), Stencil(diameter, sign)
    bar.path([(-span[0], -span[1]), span], diameter * 0.9)
    for y in (-0.14 * diameter, 0.14 * diameter):
        equals.path([(-0.22 * diameter, y), (0.22 * diameter, y)], max(diameter * 0.13, 1))
    sprite = bar.sprite()
    blit_centred(sprite, equals.sprite(), side // 2, side // 2)
    return sprite


@cached
def cursor_sprite(side: int, scale: float, colour: str) -> pygame.Surface:
    stencil = Stencil(side, colour)
    stencil.path(_square(side * 0.4), line_width(side, scale) * 0.55)
    return stencil.sprite()


@cached
def point_cursor_sprite(side: int, scale: float, colour: str) -> pygame.Surface:
    """Square, so that it hides no spike of a number inside it."""
    reach, width = number_diameter(side, scale) * 0.7, max(line_width(side, scale) * 0.55, 1.5)
    stencil = Stencil(2 * math.ceil(reach + width / 2 + 1), colour)
    stencil.path(_square(reach), width)
    return stencil.sprite()


def _square(reach: float) -> list[tuple[float, float]]:
    return [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach), (-reach, -reach)]
