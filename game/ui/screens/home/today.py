"""Today: the daily, the challenge and the day's Rush, with the streak and the days before."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Final

from game.core.generator.bands import daily_puzzle
from game.core.work import finish
from game.formats.tatham import write_id
from game.modes.dealing import challenge_band
from game.modes.free_play import today
from game.modes.free_play.next_up import streak_at_stake
from game.profile.band import DAILY_BAND
from game.text import phrase, tr, tr_plural
from game.text.quantities import clock_text, day_name, large_number
from game.ui.framework.column import GAP, Column
from game.ui.framework.days import Patch
from game.ui.framework.naming import attempt_state
from game.ui.framework.page import Page
from game.ui.framework.routes import To, ToShare
from game.ui.framework.screen import Context
from game.ui.framework.tile import BoardPicture, MosaicPicture, Picture, Tile, filled, plain
from game.ui.screens.home import pictures
from game.ui.screens.home.calendar import add_month
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.widgets import Button, Label, Widget

WIDE: Final = 560


class Today(Page):
    title = phrase("Today")
    width = 960
    starts_at = ("daily",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown = context.host.today()
        self._month = self._shown.replace(day=1)
        self.catch_up()

    def catch_up(self) -> None:
        context, day = self.context, self._shown
        self._today, self._results = context.host.today(), context.player.results()
        self._rush = context.scores.best(day)
        self._at_stake = streak_at_stake(context.player, self._today)
        bands = DAILY_BAND, challenge_band(day)
        self._attempts = {band: context.free_play.attempt_of(day, band) for band in bands}

    def update(self, seconds: float) -> bool:
        is_midnight = self.context.host.today() != self._today
        if is_midnight:
            self._show(self.context.host.today())
        return super().update(seconds) or is_midnight

    def heading(self) -> str:
        if self._shown != self._today:
            return day_name(self._shown)
        return " · ".join(filter(None, [super().heading(), today.day_label(self._shown)]))

    def build(self, column: Column) -> None:
        room = self.room_left(column)
        if not self.context.capabilities.keeps_records:
            is_wide = column.width >= WIDE
            size = clamp(column.width / (32 if is_wide else 16), 18, 28)
            tiles = [replace(each, size=size, beside=not is_wide) for each in self._tiles(column)]
            height = clamp((room - 24) / (1 if is_wide else 3), 72, 400)
            column.grid(tiles, len(tiles) if is_wide else 1, height)
            return
        parts = column.split([2, 3] if column.width >= WIDE else [1])
        left, right = parts[0], parts[-1]
        self._add_streak(left)
        tiles = self._tiles(column)
        if left is right:
            height = clamp(room - 490, 116, 140)
            left.row(*(replace(each, size=15) for each in tiles), height=height)
        else:
            height = clamp((room - left.height) / 3 - GAP, 66, 150)
            left.grid([replace(each, beside=True) for each in tiles], 1, height)
        gallery, days = self.context.free_play.gallery, (self._today, self._shown)
        patch_of = partial(Patch.of, today=self._today, results=self._results, gallery=gallery)
        add_month(right, self._month, days, room - right.height, patch_of, self._turn, self._show)
        column.join(parts)

    def _add_streak(self, column: Column) -> None:
        theme, streak = column.theme, self._at_stake or self._results.streak(self._today)
        title, detail = tr("Day streak"), tr("Solve one today to start a streak")
        if self._at_stake:
            detail = tr("Finish yesterday’s puzzle to keep it")
        elif streak.days or streak.best:
            rests = tr_plural(
                "{count} rest day in hand", "{count} rest days in hand", streak.rests_in_hand
            )
            rests = rests if streak.rests_in_hand else tr("a full week earns a rest day")
            detail = tr("Best {points}", points=streak.best) + " · " + rests
        row, figure = column.take(58), str(streak.days)
        number = row._replace(w=column.painter.width(figure, 44, "Bold") + 10)
        words = row._replace(x=number.right, w=row.w - number.w)
        column.add(Label(figure, 44, "Bold", colour=theme.teal_text), number)
        column.add(Label(title, 16, "Bold"), words._replace(y=row.y + 4, h=20))
        column.add(Label(detail, 13, colour=theme.soft), words._replace(y=row.y + 24, h=32))

    def _chrome(self, header: Box) -> list[Widget]:
        if not self.context.capabilities.keeps_records:
            return super()._chrome(header)
        rest, corner = header.split([1, 0], GAP)
        lines = tuple(today.result_lines(self._results, self._shown, self._rush))
        act = partial(self._share, lines)
        share = Button("share", tr("Share"), act, "flat", "share", enabled=bool(lines))
        return [*super()._chrome(rest), share.at(corner)]

    def _tiles(self, column: Column) -> list[Tile]:
        day, results = self._shown, self._results
        has_daily, has_challenge = day in results.dailies, day in results.challenges
        tiles = [
            self._puzzle(column, True, has_daily, is_next=not has_daily),
            self._puzzle(column, False, has_challenge, is_next=has_daily and not has_challenge),
        ]
        if (day == self._today or self._rush) and "rush" in self.context.capabilities.modes:
            best = self._rush and tr("Best {points}", points=large_number(self._rush))
            label = tr("Rush") if self.context.capabilities.keeps_records else tr("Today’s Rush")
            play = self.opener(To.DAILY_RUSH) if day == self._today else None
            detail = best or tr("Same for all")
            dark = pictures.DARK_TILE
            tiles.append(Tile("daily-rush", label, play, detail, pictures.TIMED, dark))
        return tiles

    def _open(self, is_daily: bool) -> None:
        mode = self.context.play_from(self)
        (mode.open_daily if is_daily else mode.open_challenge)(self._shown)

    def _puzzle(self, column: Column, is_daily: bool, is_solved: bool, is_next: bool) -> Tile:
        id, label = ("daily", tr("Daily")) if is_daily else ("challenge", tr("Challenge"))
        band = DAILY_BAND if is_daily else challenge_band(self._shown)
        theme, attempt, state = column.theme, self._attempts[band], ""
        with_time = not self.context.settings.hide_clock
        gallery = self.context.free_play.gallery
        colours = filled(theme.teal_text, theme.card) if is_next else plain(theme)
        picture: Picture = pictures.Sign("tick" if is_solved else "play", theme.teal, theme.paper)
        if not self.context.capabilities.keeps_records:  # it is large, and has nothing to fill
            picture = MosaicPicture(pictures.NEW if is_daily else pictures.RUSH, colours.fill)
        if is_solved and (mosaic := gallery.of_day(self._results, self._shown, band)):
            picture = MosaicPicture(mosaic, colours.fill)
        elif attempt and attempt.unfinished and not is_solved:
            picture = BoardPicture(attempt.game.puzzle, gallery.of_attempt(attempt), colours.fill)
            state = attempt_state(attempt, with_time and column.width >= WIDE)
        if is_solved:
            solve = with_time and today.solve_of(self._results, self._shown, band)
            state = clock_text(solve.seconds) if solve else tr("Solved")
            if solve and column.width >= WIDE:  # on a narrow tile, its mosaic says so
                state = tr("Solved in {time}", time=today.time_taken(solve))
        detail = state or band.name
        if not (state or self.context.capabilities.keeps_records):
            detail = tr("{band}, the same for everyone", band=band.name)
        return Tile(id, label, partial(self._open, is_daily), detail, picture, colours)

    def _share(self, lines: tuple[str, ...]) -> None:
        """The link is to that day's daily, whenever it is followed."""
        self.context.open(ToShare(lines, write_id(finish(daily_puzzle(self._shown)))))

    def _turn(self, month: date) -> None:
        self._month = month

    def _show(self, day: date) -> None:
        self._shown, self._month, self.scroll = day, day.replace(day=1), 0
        self.focus = self.focus and "daily"
        self.catch_up()
