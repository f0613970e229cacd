"""Today: the daily, the challenge and the day's Rush, with the streak and the days before."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Final

from game.core.generator.bands import daily_puzzle
from game.core.work import finish
from game.formats.tatham import write_id
from game.modes.dealing import challenge_band
from game.modes.free_play import today
from game.profile.band import DAILY_BAND, Band
from game.text import phrase, tr
from game.text.quantities import day_name, large_number
from game.ui.framework.column import Column
from game.ui.framework.naming import attempt_state
from game.ui.framework.page import HEADER, Page
from game.ui.framework.routes import To, ToShare
from game.ui.framework.screen import Context
from game.ui.framework.tile import (
    BoardPicture,
    Colours,
    MosaicPicture,
    Picture,
    Tile,
    filled,
    plain,
)
from game.ui.screens.home import pictures
from game.ui.screens.home.calendar import add_month
from game.ui.toolkit.box import TARGET, clamp
from game.ui.toolkit.theme import ARCADE
from game.ui.toolkit.widgets import Button, Control, Label

WIDE: Final = 560  # from here the three share a row


class Today(Page):
    title = phrase("Today")
    width = 760

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown = context.host.today()
        self._month = self._shown.replace(day=1)
        self.resume()

    def resume(self) -> None:
        context, day = self.context, self._shown
        self._today, self._results = context.host.today(), context.player.results()
        self._rush = context.scores.best(day)
        bands = DAILY_BAND, challenge_band(day)
        self._attempts = {band: context.free_play.attempt_of(day, band) for band in bands}

    def catch_up(self) -> None:
        self.resume()

    def update(self, seconds: float) -> bool:
        is_midnight = self.context.host.today() != self._today
        if is_midnight:
            self._show(self.context.host.today())
        return super().update(seconds) or is_midnight

    def heading(self) -> str:
        return super().heading() if self._shown == self._today else day_name(self._shown)

    def build(self, column: Column) -> None:
        allowed, is_wide = self.context.capabilities, column.width >= WIDE
        tiles = self._tiles(column)
        room = self.frame.h - HEADER - 40
        if allowed.keeps_records:
            self._add_streak(column)
            room = min(room - 56, 170 if is_wide else 276)
        height = clamp(room if is_wide else room / 3, 72, 400)
        if height > 170:  # with no calendar below them
            size = clamp(column.width / (32 if is_wide else 16), 18, 28)
            tiles = [replace(tile, size=size, beside=not is_wide) for tile in tiles]
        column.grid(tiles, len(tiles) if is_wide else 1, height)
        if allowed.keeps_records:
            column.y += 4
            add_month(
                column, self._month, self._today, self._shown, self._results, self._turn, self._show
            )

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if each.id == "daily")

    def _add_streak(self, column: Column) -> None:
        streak = self._results.streak(self._today)
        words = today.days_running(streak) if streak else tr("Solve one today to start a streak")
        if self._shown != self._today:
            words = self._standing_of(self._shown)
        lines = today.result_lines(self._results, self._shown, self._rush)
        share = partial(self._share, tuple(lines))
        column.row(
            Label(words, 16, "Bold", colour=column.theme.teal_text),
            Button("share", tr("Share"), share, enabled=bool(lines)),
            height=TARGET,
            weights=[5, 2],
        )

    def _standing_of(self, day: date) -> str:
        results = self._results
        if run := results.run_up_to(day):
            return today.days_running(run)
        return tr("Solved later") if day in results.dailies | results.challenges else ""

    def _tiles(self, column: Column) -> list[Tile]:
        day, results, board = self._shown, self._results, partial(self.context.play_from, self)
        daily = partial(self._puzzle, column, "daily", tr("Daily"), DAILY_BAND)
        challenge = partial(self._puzzle, column, "challenge", tr("Challenge"), challenge_band(day))
        has_daily, has_challenge = day in results.dailies, day in results.challenges
        tiles = [
            daily(lambda: board().open_daily(day), has_daily, is_next=not has_daily),
            challenge(
                lambda: board().open_challenge(day), has_challenge, has_daily and not has_challenge
            ),
        ]
        if day == self._today and "rush" in self.context.capabilities.modes:
            best = self._rush and tr("Best {points}", points=large_number(self._rush))
            rush = Tile(
                "daily-rush",
                tr("Today’s Rush"),
                self.opener(To.DAILY_RUSH),
                detail=best or tr("The same boards for everyone"),
                colours=Colours(ARCADE.paper, ARCADE.ink, ARCADE.soft, ARCADE.edge),
                picture=pictures.Multiplier(),
            )
            tiles.append(rush)
        return tiles

    def _puzzle(
        self,
        column: Column,
        id: str,
        label: str,
        band: Band,
        play: Callable[[], None],
        is_solved: bool,
        is_next: bool,
    ) -> Tile:
        theme, attempt, state = column.theme, self._attempts[band], ""
        with_time = not self.context.settings.hide_clock
        gallery = self.context.free_play.gallery
        colours = filled(theme.teal_text, theme.card) if is_next else plain(theme)
        picture: Picture = pictures.Sign("tick" if is_solved else "play", theme.teal, theme.paper)
        if is_solved and (mosaic := gallery.of_day(self._results, self._shown, band)):
            picture = MosaicPicture(mosaic, colours.fill)
        elif attempt and attempt.unfinished and not is_solved:
            picture = BoardPicture(attempt.game.puzzle, gallery.of_attempt(attempt), colours.fill)
            state = attempt_state(attempt, with_time)
        if is_solved:
            solve = with_time and today.solve_of(self._results, self._shown, band)
            state = tr("Solved in {time}", time=today.time_taken(solve)) if solve else tr("Solved")
        detail = f"{band.name} · {state}" if state else band.name
        if not (state or self.context.capabilities.keeps_records):
            detail = tr("{band}, the same for everyone", band=band.name)
        return Tile(id, label, play, detail=detail, colours=colours, picture=picture)

    def _share(self, lines: tuple[str, ...]) -> None:
        """The link is to that day's daily, whenever it is followed."""
        self.context.open(ToShare(lines, write_id(finish(daily_puzzle(self._shown)))))

    def _turn(self, month: date) -> None:
        self._month = month

    def _show(self, day: date) -> None:
        self._shown, self._month, self.scroll = day, day.replace(day=1), 0
        self.focus = self.focus and "daily"
        self.resume()
