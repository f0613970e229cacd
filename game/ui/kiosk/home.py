"""Home for a visitor: three large choices, and the others a step further in."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from game.modes.tutorial import Gesture
from game.text import tr, tr_in
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.framework.screen import Context, done_buttons
from game.ui.framework.tile import BoardPicture, MosaicPicture, Tile, filled
from game.ui.kiosk.poster import Venue, language_row, masthead
from game.ui.screens.home import pictures
from game.ui.screens.home.home import Home
from game.ui.screens.learning.book import PatternPicture
from game.ui.screens.learning.hand import Hand, pose_of
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.mosaic import draw_mosaic, quilt_places
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import LIGHT
from game.ui.toolkit.widgets import Button, Control, Widget

FIRST: Final = 3
HALF_DRAWN: Final = BoardPicture(pictures.PUZZLE, pictures.HALF_DRAWN, LIGHT.card, True)


def _chapter(painter: Painter, box: Box) -> None:
    for at, place in enumerate(quilt_places(box.square, 8)):
        mosaic = (pictures.NEW, pictures.RUSH)[at % 2]._replace(palette=at + 1)
        draw_mosaic(painter, place, mosaic, painter.theme.card)


@dataclass(frozen=True)
class _Calendar:
    day: int

    def __call__(self, painter: Painter, box: Box) -> None:
        (x, y), side = box.centre, box.w
        painter.rounded(box, side / 7, LIGHT.ink, painter.theme.card)
        painter.rounded(box.inset(side / 14)._replace(h=side / 6), side / 14, LIGHT.coral)
        painter.stamp(str(self.day), (x, y + side / 10), side / 2, LIGHT.card)


def _guided(painter: Painter, box: Box) -> None:
    HALF_DRAWN(painter, box)
    spot = box.square.moved(box.square.w / 10, box.square.w / 10).centre
    Hand.between(spot, spot, pose_of(Gesture.TAP, None), True, box.square.w / 130).draw(painter)


class KioskHome(Home):
    def __init__(self, context: Context, venue: Venue, is_first: bool = True) -> None:
        super().__init__(context)
        self._venue, self._is_first = venue, is_first

    def heading(self) -> str:
        return tr("Home") if self._is_first else tr_in("more buttons", "More")

    def back(self) -> None:
        """Behind the first page lies a puzzle that nobody has chosen."""
        if not self._is_first:
            super().back()

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if isinstance(each, Tile))

    def compose(self, area: Box) -> list[Widget]:
        context, gap = self.context, min(area.w, area.h) / 28
        inner, row = area.inset(gap), clamp(min(area.w, area.h) / 11, TARGET, 64)
        has_languages = self._is_first and len(context.capabilities.languages) > 1
        below = [row] if has_languages else []
        height = inner.h - (row + gap) * (1 + len(below))
        top, room, *foot = stacked(inner, [row, height, *below], gap)
        tiles = self._tiles()
        widgets = self._header(top, has_more=len(tiles) > FIRST)
        widgets += (each for box in foot for each in language_row(context, box))
        tiles = tiles[:FIRST] if self._is_first else tiles[FIRST:]
        across = 2 if len(tiles) > FIRST else len(tiles) if room.w > room.h else 1
        down = len(tiles) // across
        rows = stacked(room, [(room.h + gap) / down - gap] * down, gap)
        places = (place for each in rows for place in each.split([1] * across, gap))
        for tile, place in zip(tiles, places, strict=True):
            size = clamp(min(place.w / 10, place.h / 5), 18, 32)
            widgets.append(replace(tile, size=size, beside=place.w > 1.6 * place.h, box=place))
        return widgets

    def _header(self, row: Box, has_more: bool) -> list[Widget]:
        rest, size = partial(KioskHome, venue=self._venue, is_first=False), row.h * 0.32
        settings = Button("settings", tr("Settings"), self.opener(To.SETTINGS), size=size)
        if not self._is_first:
            title, corner = row.split([row.w - 3 * row.h, 3 * row.h], 0)
            return [*Page._chrome(self, title), settings.at(corner)]
        more = Button("more", tr_in("more buttons", "More"), self.opener(rest), size=size)
        buttons = [*done_buttons(self.context, size), more if has_more else settings]
        name, *boxes = row.split([max(row.w / row.h - 5, 3), *[2.4] * len(buttons)], 8)
        venue = self._venue if name.w > 200 else self._venue._replace(title="")
        name = name._replace(w=min(name.w, 5 * name.h))
        return [*masthead(venue, name), *map(Widget.at, buttons, boxes)]

    def _tiles(self) -> list[Tile]:
        theme, go = self.context.painter.theme, self.opener
        label, picture = tr("Play a puzzle"), HALF_DRAWN
        if self._next and self._next.begun:
            mosaic = self.context.free_play.gallery.of_attempt(self._next)
            label, picture = tr("Continue"), BoardPicture(self._next.game.puzzle, mosaic, "", True)
        teal, tricks = filled(theme.teal_text, theme.card), PatternPicture("dead-end")
        journey, today, rush, duel = self._modes()
        # A visitor has no past levels or days to show.
        daily = pictures.Pair(MosaicPicture(pictures.NEW, theme.card), _Calendar(self._today.day))
        modes = rush, duel, replace(journey, picture=_chapter), replace(today, picture=daily)
        return [
            Tile("play", label, self._play, self._hero().name, picture, teal),
            *(each for each in modes if each.id in self.context.capabilities.modes),
            Tile("tutorial", tr("Tutorial"), go(To.TUTORIAL), tr("Learn in a minute"), _guided),
            Tile("lessons", tr("Learn"), go(To.LESSONS), tr("The tricks, one at a time"), tricks),
        ]
