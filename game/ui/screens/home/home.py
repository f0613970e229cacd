"""Home: the game in hand, the four modes, and the way to everything else."""

from functools import partial
from typing import Final, NamedTuple

from game.modes.capabilities import Capabilities
from game.modes.free_play.today import days_running
from game.text import phrase, sentence, tr, tr_plural
from game.text.quantities import large_number
from game.ui.framework.column import GAP, Column
from game.ui.framework.naming import attempt_name, attempt_state
from game.ui.framework.page import HEADER, Page
from game.ui.framework.routes import To, ToJourney
from game.ui.framework.screen import Context
from game.ui.framework.tile import BoardPicture, Colours, Tile, filled, plain
from game.ui.input.commands import Command
from game.ui.screens.home import pictures
from game.ui.toolkit.box import TARGET, Box, clamp
from game.ui.toolkit.logo import Logo
from game.ui.toolkit.theme import ARCADE
from game.ui.toolkit.widgets import Button, Control, Widget

LEAST_TILE: Final = 66
MOST_TILE: Final = 320
WIDE: Final = 560  # from here the four modes share a row


class HomeEntry(NamedTuple):
    id: str
    label: str
    route: To
    is_offered: bool = True


def entries_for(allowed: Capabilities) -> list[HomeEntry]:
    every = (
        HomeEntry("lessons", tr("Learn"), To.LESSONS),
        HomeEntry("results", tr("Results"), To.RESULTS, allowed.keeps_records),
        HomeEntry("open", tr("Open"), To.OPEN, allowed.reaches_outside),
        HomeEntry("settings", tr("Settings"), To.SETTINGS),
    )
    return [entry for entry in every if entry.is_offered]


class Home(Page):
    title = phrase("Home")
    width = 960

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.resume()

    def resume(self) -> None:
        context = self.context
        self._today = context.host.today()
        self._results, self._best_rush = context.player.results(), context.scores.best()
        self._unfinished = len(context.player.shelf.kept()) if context.capabilities.has_tools else 0

    def catch_up(self) -> None:
        self.resume()

    def update(self, seconds: float) -> bool:
        is_midnight = self.context.host.today() != self._today
        if is_midnight:
            self.resume()
        return super().update(seconds) or is_midnight

    def _chrome(self, header: Box) -> list[Widget]:
        context, sound = self.context, self.context.settings.sound
        logo, mute = header.split([1, 0], GAP)
        flip = partial(context.player.change_settings, sound=not sound)
        id, label = ("mute", tr("Mute")) if sound else ("unmute", tr("Unmute"))
        return [
            Logo(box=logo.inset(4, 0)),
            Button(id, label, flip, icon="sound" if sound else "silence", box=mute),
        ]

    def build(self, column: Column) -> None:
        is_wide = column.width >= WIDE or self.context.area.h < 400
        rows = self._rows_of_buttons(one_row=column.width >= 760)
        modes = [each for each in self._modes(column) if each.id in self.context.capabilities.modes]
        across = max(len(modes), 1) if is_wide else 2 if len(modes) == 4 else 1
        tile_rows = 1 + len(modes) // across
        spare = self.frame.h - HEADER - 8 - len(rows) * (TARGET + GAP) - tile_rows * GAP
        height = clamp(spare / tile_rows, LEAST_TILE, MOST_TILE)
        lent = (
            20 if across == 2 and not is_wide and 80 < height < 104 else 0
        )  # so that the modes have pictures
        column.row(self._current_game(column, height - lent), height=height - lent)
        column.grid(modes, across, height + lent / 2)
        for row in rows:
            column.row(*row, height=TARGET, weights=[column.width_for(each) + 24 for each in row])

    def introduction(self) -> str:
        return sentence(self.heading())

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if each.id == "play")

    def command(self, command: Command) -> bool:
        if command in (Command.NEW, Command.DAILY, Command.HELP):
            self.context.home(command)
        elif command is Command.MENU:
            self.back()
        else:
            return super().command(command)
        return True

    def _current_game(self, column: Column, height: float) -> Tile:
        theme, context, mode = column.theme, self.context, self.context.free_play
        name = attempt_name(mode.attempt, mode.journey)
        state = attempt_state(mode.attempt, not context.settings.hide_clock)
        label = tr("Continue") if mode.attempt.begun else tr("Play a puzzle")
        return Tile(
            "play",
            tr("Your last puzzle") if mode.won else label,
            self.back,
            detail=f"{name} · {state}" if mode.attempt.begun else name,
            colours=filled(theme.ink, theme.card),
            picture=BoardPicture.of(mode.attempt, theme.ink, theme.card),
            size=clamp(min(height / 6, column.width / 16), 18, 40),
            beside=True,
        )

    def _modes(self, column: Column) -> list[Tile]:
        theme, results, journey = column.theme, self._results, self.context.free_play.journey
        today, reached = self._today, journey.reached(results)
        stars, streak = journey.stars(results), results.streak(today)
        travelled = tr_plural(
            "Chapter {number} · {count} star",
            "Chapter {number} · {count} stars",
            stars,
            number=reached.chapter,
        )
        best = self._best_rush and tr("Best {points}", points=large_number(self._best_rush))
        return [
            Tile(
                "journey",
                tr("Journey"),
                self.opener(ToJourney(reached.chapter)),
                detail=travelled if stars else tr("From first steps"),
                colours=plain(theme),
                picture=pictures.Path((reached.number - 1) / len(journey.levels)),
            ),
            Tile(
                "today",
                tr("Today"),
                self.opener(To.TODAY),
                detail=days_running(streak) if streak else tr("New every day"),
                colours=filled(theme.teal_text, theme.card),
                picture=pictures.Week.before(today, results, theme.card, theme.teal_text),
            ),
            Tile(
                "rush",
                tr("Rush"),
                self.opener(To.RUSH_LOBBY),
                detail=best or tr("Beat the clock"),
                colours=Colours(ARCADE.paper, ARCADE.ink, ARCADE.soft, ARCADE.edge),
                picture=pictures.Multiplier(),
            ),
            Tile(
                "duel",
                tr("Duel"),
                self.opener(To.DUEL_LOBBY),
                detail=tr("Two at one screen"),
                colours=plain(theme),
                picture=pictures.Racers(),
            ),
        ]

    def _rows_of_buttons(self, one_row: bool) -> list[list[Button]]:
        context = self.context
        is_new = not (context.free_play.attempt.begun or self._results.bands or self._unfinished)
        first = [Button("new", tr("New puzzle"), partial(context.home, Command.NEW))]
        if self._unfinished:
            label = tr("Unfinished ({count})", count=self._unfinished)
            first.append(Button("unfinished", label, self.opener(To.UNFINISHED)))
        elif is_new and not context.settings.tutorial_done:
            learn = self.opener(To.TUTORIAL)
            first.insert(0, Button("tutorial", tr("Learn in a minute"), learn, "good"))
        if context.capabilities.keeps_records:
            first.append(Button("create", tr("Create"), self.opener(To.EDITOR)))
        rest = [
            Button(entry.id, entry.label, self.opener(entry.route), size=14)
            for entry in entries_for(context.capabilities)
        ]
        return [first + rest] if one_row else [first, rest]
