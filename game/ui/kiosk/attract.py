"""What a passer-by sees: a mosaic, a Rush, today's wall and the scores, in turn."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from typing import Final, NamedTuple

from game.core.generator.answer import random_filling
from game.core.grid import Diagonal, grid_of
from game.core.ribbons import Mosaic, closed_ribbons
from game.core.rng import Rng
from game.core.work import finish
from game.modes.mode import Signal
from game.modes.rush.demo import RushDemo
from game.profile.scores import Score, Table, top_ten
from game.profile.store import Store
from game.profile.venue.display import wall_of
from game.text import phrase, sentence, tr
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import Context
from game.ui.framework.tile import Drawing
from game.ui.kiosk.idle import Waiting
from game.ui.kiosk.poster import PLACES, Venue, language_row, masthead, score_table, wall
from game.ui.screens.home.pictures import TIMED
from game.ui.screens.rush import dashboard
from game.ui.screens.rush.words import call_words
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.mosaic import palette_of
from game.ui.toolkit.widgets import Action, Button, Label, Panel, Widget

WAVE_SECONDS: Final = 7.0  # for one palette to flow in, and be looked at
SECONDS: Final = {"mosaic": 3 * WAVE_SECONDS, "rush": math.inf, "wall": 10.0, "scores": 12.0}
CELLS: Final = 8  # along the screen's shorter side
TRIES: Final = 8
HANGING_SECONDS: Final = 2.5  # over which the wall goes up, so that no one frame bears it all
LEAST_COLUMN: Final = 310  # for five languages in a row, with its margins


class Poster(NamedTuple):
    board: Box
    logo: Box
    words: Box
    button: Box
    languages: Box


def _poster_in(area: Box, has_languages: bool, is_card: bool) -> Poster:
    """A square for the scene, beside or above a column. A card is that column, without words."""
    gap = min(area.w, area.h) / 28
    share = min(0.56, 1 - LEAST_COLUMN / area.w) if area.w > area.h else 0.48
    board, column = area.inset(gap).with_square(share, gap)
    if is_card:
        width = clamp(min(area.w, area.h) * 0.66, 280, 560)
        column = area.middle(width, max(width * 0.68, 200))
        if area.h > area.w:  # its buttons are within a child's reach
            column = column._replace(y=area.centre[1] - column.h / 5)
    unit = min(column.w / 18, column.h / (12 if is_card else 22))
    logo, button, languages = 5 * unit, max(3 * unit, TARGET), max(2 * unit, TARGET) * has_languages
    words = 0 if is_card else column.h - logo - button - languages - 1.5 * gap
    if is_card or area.w > area.h:
        rows = stacked(column, [logo, words, button, languages], gap)
        return Poster(board.middle(board.w, column.h), *rows)
    below, name, *rest = stacked(column, [words, logo, button, languages], gap)
    return Poster(board.middle(column.w, board.h), name, below, *rest)


@lru_cache(maxsize=1)
def _pattern(columns: int, rows: int, seed: int) -> tuple[Diagonal, ...]:
    """The most even of a few, since one ribbon often takes half the board."""
    grid, rng, cells = grid_of(columns, rows), Rng(seed), range(columns * rows)

    def longest(board: tuple[Diagonal, ...]) -> int:
        return max(len(each.triangles) for each in closed_ribbons(grid, board, cells))

    return min((tuple(finish(random_filling(grid, rng))) for _ in range(TRIES)), key=longest)


def _tables(context: Context) -> dict[str, list[Score]]:
    """By their headings. They take turns, so one that adds nothing is left out."""
    scores, today = context.scores.all(), context.host.today()
    tables = {phrase("Today’s best Rush"): top_ten(scores, today)}
    if top_ten(scores)[:PLACES] != top_ten(scores, today)[:PLACES]:
        tables[phrase("Best of all time")] = top_ten(scores)
    if daily := top_ten(scores, today, Table.DAILY):
        tables[phrase("Today’s daily Rush")] = daily
    return tables


class Attract(Waiting, BoardScreen[RushDemo]):
    """It is silent, since it runs all day."""

    def __init__(self, context: Context, wake: Action, venue: Venue, store: Store) -> None:
        super().__init__(context, RushDemo(context.player, context.host))
        self.wake, self._venue, self._store = wake, venue, store
        has_rush = "rush" in context.capabilities.modes
        self._scenes = cycle(SECONDS if has_rush else ("mosaic", "wall"))
        self._dashboard: dashboard.Dashboard | None = None  # during the Rush
        self._next_scene()

    def _next_scene(self) -> None:
        context = self.context
        self.scene, self._seconds, self._dashboard = next(self._scenes), 0.0, None
        self._seed, self._tables = context.host.fresh_seed(), _tables(context)
        self._wall = wall_of(self._store, context.host.today())
        if self.scene == "rush":
            self.mode = RushDemo(context.player, context.host)
            self._dashboard = dashboard.Dashboard(context, self.mode, play=lambda sound: None)
            self.mode.emit(Signal.NEW_GAME)

    def update(self, seconds: float) -> bool:
        before, self._seconds = self._seconds, self._seconds + seconds
        has_changed = self._dashboard and super().update(seconds) | self._dashboard.advance(seconds)
        if self._seconds >= SECONDS[self.scene] or (self._dashboard and self.mode.is_over):
            self._next_scene()
            return True
        if self.scene == "scores":
            return self._table_at(before) != self._table_at(self._seconds)
        is_moving = self.scene == "mosaic" or (self.scene == "wall" and before < HANGING_SECONDS)
        return has_changed or (is_moving and self.context.animates)

    def _table_at(self, seconds: float) -> str:
        return [*self._tables][int(seconds / SECONDS["scores"] * len(self._tables))]

    def board_changed(self) -> None:
        self.controller.speaks = self.controller.celebrates = False

    def handle(self, event: object) -> None:
        if self._dashboard:
            super().handle(event)
            self._dashboard.handle(event, self.controller.view)

    def tell_news(self) -> None:
        """The dashboard has it all."""

    def introduction(self) -> str:
        return sentence(tr("Touch to play"))

    def compose(self, area: Box) -> list[Widget]:
        context, theme = self.context, self.context.painter.theme
        poster = _poster_in(area, len(context.capabilities.languages) > 1, self.scene == "mosaic")
        room = poster.words
        heading = Label("", min(room.h / 2.7, room.w / 10), "Bold", "centre", theme.amber_text)
        if self._dashboard:
            scene = self._rush(self._dashboard, poster)
        elif self.scene == "scores":
            name = self._table_at(self._seconds)
            picture, line = stacked(room, [room.h * 0.62, room.h * 0.24], 6)
            scene = score_table(context, tr(name), self._tables[name], poster.board)
            picture = picture.middle(min(room.w, 2.1 * picture.h), picture.h)
            scene.append(Drawing(TIMED, box=picture))
            words = tr("Rush: beat the clock")
            scene.append(replace(heading, text=words, size=line.h / 1.6, box=line))
        elif self.scene == "wall":
            share = self._seconds / HANGING_SECONDS if context.animates else 1
            scene = wall([None, *self._wall], poster.board, theme, 1 + int(share * len(self._wall)))
            words = tr("Made here today") if self._wall else tr("Make today’s first mosaic")
            scene.append(replace(heading, text=words, box=room))
        else:
            card = poster.logo._replace(h=poster.languages.bottom - poster.logo.y)
            plate = Panel(theme.paper, radius=card.w / 14, box=card.inset(-card.w / 16))
            scene = [self._flow(), plate]
        size = poster.button.h * 0.42
        return [
            *scene,
            *masthead(self._venue, poster.logo),
            Button("wake", tr("Touch to play"), self.wake, "good", size=size, box=poster.button),
            *language_row(context, poster.languages, self.wake),
        ]

    def _flow(self) -> Flow:
        """It reaches past the screen's edges, with its round corners."""
        room = self.context.whole.inset(-30)
        side = min(room.w, room.h) / CELLS
        columns, rows = math.ceil(room.w / side), math.ceil(room.h / side)
        wave, share = divmod(self._seconds / WAVE_SECONDS, 1) if self.context.animates else (0, 1)
        mosaic = Mosaic(columns, _pattern(columns, rows, self._seed), self._seed + int(wave))
        box = room.middle(columns * side, rows * side)
        return Flow(mosaic, palette_of(self._seed + int(wave) - 1), min(share * 1.2, 1), box=box)

    def _rush(self, board: dashboard.Dashboard, poster: Poster) -> list[Widget]:
        room, theme = poster.words.inset(8, poster.words.h / 9), self.context.painter.theme
        height = min(room.h * 0.7, dashboard.HEIGHT * room.w / 270)
        line, figures = stacked(room, [min(room.h - height - 4, height * 0.6), height], 24)
        call = call_words(board.call) if board.call else [tr("Rush: beat the clock")]
        words = " · ".join(filter(None, call))
        size = min(line.h * 0.7, room.w / 12)
        return [
            *board.board(self.controller, poster.board),
            Label(words, size, "Bold", "centre", theme.amber, box=line),
            *board.figures(figures),
            *board.effects(),
        ]
