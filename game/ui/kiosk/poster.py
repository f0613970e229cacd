"""The masthead, the languages, the scores and the wall, to be read from across a room."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, NamedTuple

import pygame

from game.core.ribbons import Mosaic
from game.profile.scores import Score
from game.profile.venue.display import MOST_MOSAICS
from game.text.languages import OWN_NAMES, language
from game.ui.framework.screen import Context
from game.ui.screens.rush.table import table_rows
from game.ui.toolkit.art import Logo
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.sprites import cached
from game.ui.toolkit.theme import ARCADE, LIGHT, Theme, mixed
from game.ui.toolkit.widgets import NOWHERE, Action, Button, Label, Panel, Widget

PLACES: Final = 5  # in a table of scores
LEAST_PLACES: Final = 6  # on the wall


class Venue(NamedTuple):
    title: str
    logo: pygame.Surface | None


@cached
def _scaled(logo: pygame.Surface, width: int, height: int) -> pygame.Surface:
    size = logo.get_rect().fit(0, 0, width, height).size
    return pygame.transform.smoothscale(logo, [max(side, 1) for side in size])


@dataclass(frozen=True)
class VenueLogo(Widget):
    """On a plate of its own ground or, if it has none, of one that it stands out from."""

    logo: pygame.Surface

    def draw(self, painter: Painter) -> None:
        margin = self.box.h / 8
        sprite = _scaled(self.logo, *painter.rect(self.box.inset(margin)).size)
        ground = self.logo.get_at((0, 0))
        is_pale = min(pygame.transform.average_color(sprite, consider_alpha=True)[:3]) > 170
        fill = ground.hex[:7] if ground.a == 255 else ARCADE.card if is_pale else "#ffffff"
        plate = self.box.middle(*(side / painter.scale + 2 * margin for side in sprite.size))
        painter.rounded(plate, margin * 1.5, fill)
        painter.sprite(sprite, self.box.centre)


def masthead(venue: Venue, room: Box) -> list[Widget]:
    top, name = stacked(room, [room.h * 0.64, room.h * 0.36], 0) if venue.title else (room, NOWHERE)
    title = Label(venue.title, name.h / 1.35, "Bold", "centre", box=name)
    widgets: list[Widget] = [title] if venue.title else []
    if venue.logo:
        top, theirs = top.middle(min(top.w, 5 * top.h), top.h).split([1, 1], top.h / 5)
        widgets.append(VenueLogo(venue.logo, box=theirs.inset(0, top.h / 16)))
    return [Logo(min(top.h / 1.3, top.w / 2.6), centred=True, box=top), *widgets]


def language_row(context: Context, row: Box, then: Action = lambda: None) -> list[Widget]:
    """Each under its own name, for a visitor who can read no other. None if there is no choice."""

    def choose(code: str) -> None:
        context.choose_language(code)
        then()

    def button(code: str, box: Box) -> Button:
        is_chosen, size = code == language(), min(box.h * 0.34, box.w / 5)
        button = Button(f"language:{code}", OWN_NAMES[code], partial(choose, code), size=size)
        return replace(button, style="plain" if is_chosen else "flat", chosen=is_chosen, box=box)

    offered = context.capabilities.languages
    boxes = row.middle(min(row.w, 2.8 * row.h * len(offered)), row.h).split([1] * len(offered), 2)
    return list(map(button, offered, boxes)) if len(offered) > 1 else []


def score_table(context: Context, heading: str, scores: list[Score], room: Box) -> list[Widget]:
    theme, pitch = context.painter.theme, room.h / (PLACES + 1)
    top, *rows = stacked(room, [pitch * 0.88] * (PLACES + 1), pitch)
    size = min(pitch * 0.6, room.w / 11)
    title = Label(heading, size, "Bold", "centre", theme.amber_text, box=top)
    return [title, *table_rows(context, scores, rows)]


def wall(
    mosaics: Sequence[Mosaic | None], room: Box, theme: Theme, shown: int = MOST_MOSAICS + 1
) -> list[Widget]:
    """Today's mosaics, of which `shown` are up yet. None is a place kept for the onlooker."""
    wanted = max(len(mosaics), LEAST_PLACES)
    pitch = max(min(room.h / rows, room.w / -(-wanted // rows)) for rows in range(1, wanted + 1))
    across, down = int(room.w / pitch + 1e-6), int(room.h / pitch + 1e-6)
    first = room.middle(across * pitch, down * pitch)._replace(w=pitch, h=pitch)
    widgets: list[Widget] = []
    for place in range(across * down):
        box = first.moved(place % across * pitch, place // across * pitch).inset(pitch / 25)
        radius, tint = min(box.w / 7, 20), theme.tints[place * 3 % 7 % len(theme.tints)]
        if place >= min(shown, len(mosaics)):
            widgets.append(Panel(mixed(tint, theme.paper), theme.outline, radius, box=box))
        elif mosaic := mosaics[place]:
            widgets.append(MosaicView(mosaic, box=box))
        else:
            mark = Label("?", box.h * 0.55, "Bold", "centre", LIGHT.ink, box=box)
            widgets += Panel(theme.amber, radius=radius, box=box), mark
    return widgets
