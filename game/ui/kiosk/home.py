"""Home for a visitor: three large choices, and the others a step further in."""

from dataclasses import replace
from functools import partial
from typing import Final

from game.text import phrase, tr, tr_in
from game.ui.framework.column import Column
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.framework.screen import Context, done_buttons
from game.ui.framework.tile import MosaicPicture, Tile, filled, plain
from game.ui.kiosk.poster import Venue, language_row, masthead
from game.ui.screens.home import pictures
from game.ui.screens.home.home import Home
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.widgets import Button, Control, Widget

FIRST: Final = 3
PAGES: Final = {
    "tutorial": (phrase("Tutorial"), phrase("Learn in a minute"), To.TUTORIAL, "hint"),
    "lessons": (phrase("Learn"), phrase("The tricks, one at a time"), To.LESSONS, "book"),
    "settings": (phrase("Settings"), phrase("Sound and large text"), To.SETTINGS, "settings"),
}
ORDER: Final = ("play", "rush", "duel", "journey", "today", *PAGES)


class KioskHome(Home):
    def __init__(self, context: Context, venue: Venue, is_first: bool = True) -> None:
        super().__init__(context)
        self._venue, self._is_first = venue, is_first

    def heading(self) -> str:
        return tr("Home") if self._is_first else tr_in("more buttons", "More")

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if isinstance(each, Tile))

    def compose(self, area: Box) -> list[Widget]:
        context, gap = self.context, min(area.w, area.h) / 28
        inner, row = area.inset(gap), clamp(min(area.w, area.h) / 11, TARGET, 64)
        has_languages = self._is_first and len(context.capabilities.languages) > 1
        top, room, *foot = stacked(
            inner, [row, inner.h - (row + gap) * (1 + has_languages), *[row] * has_languages], gap
        )
        tiles = self._tiles(Column(context.painter, 0, 0, 0))
        tiles = tiles[:FIRST] if self._is_first else tiles[FIRST:]
        widgets = self._header(top) + [each for box in foot for each in language_row(context, box)]
        is_wide = room.w > room.h
        across = min(len(tiles), FIRST) if is_wide else 1
        down = -(-len(tiles) // across)
        height = min((room.h + gap) / down - gap, room.w / across * 1.3)
        for line, box in enumerate(stacked(room, [height] * down, gap)):
            some = tiles[line * across :][:across]
            for tile, place in zip(some, box.split([1] * len(some), gap), strict=True):
                size = clamp(min(place.w / 10, place.h / 5), 18, 32)
                widgets.append(replace(tile, size=size, beside=place.w > 1.6 * place.h, box=place))
        return widgets

    def _header(self, row: Box) -> list[Widget]:
        if not self._is_first:
            return Page._chrome(self, row)
        rest, size = partial(KioskHome, venue=self._venue, is_first=False), row.h * 0.32
        more = Button("more", tr_in("more buttons", "More"), self.opener(rest), size=size)
        buttons = [*done_buttons(self.context, size), more]
        name, *boxes = row.split([max(row.w / row.h - 5, 3), *[2.4] * len(buttons)], 8)
        venue = self._venue if name.w > 200 else self._venue._replace(title="")
        name = name._replace(w=min(name.w, 5 * name.h))
        return [*masthead(venue, name), *map(Widget.at, buttons, boxes)]

    def _tiles(self, column: Column) -> list[Tile]:
        theme, hero, allowed = column.theme, self._hero(column), self.context.capabilities
        begun = self._next is not None and self._next.begun
        tiles = [
            Tile(
                "play",
                tr("Continue") if begun else tr("Play a puzzle"),
                self._play,
                detail=hero.name,
                colours=filled(theme.teal_text, theme.card),
                picture=MosaicPicture(pictures.NEW, theme.teal_text),
            ),
            *(each for each in self._modes(column) if each.id in allowed.modes),
        ]
        for id, (label, detail, route, icon) in PAGES.items():
            sign = pictures.Sign(icon, theme.teal_text, theme.teal_tint)
            page = partial(Tile, detail=tr(detail), colours=plain(theme), picture=sign)
            tiles.append(page(id, tr(label), self.opener(route)))
        return sorted(tiles, key=lambda tile: ORDER.index(tile.id))
