"""Home: the next thing to play, the four modes, and the way to everything else."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Final

from game.core.ribbons import Mosaic
from game.modes.dealing import challenge_band
from game.modes.free_play.journey import Level
from game.modes.free_play.next_up import next_up, streak_at_stake
from game.modes.free_play.today import days_running
from game.profile.band import DAILY_BAND
from game.profile.duel import waiting_match
from game.profile.results import MOST_STARS
from game.text import phrase, sentence, tr, tr_plural
from game.text.quantities import large_number
from game.ui.framework.column import BAR, GAP, Column
from game.ui.framework.naming import attempt_state, attempt_title
from game.ui.framework.page import HEADER, Page
from game.ui.framework.routes import To, ToJourney
from game.ui.framework.screen import Context
from game.ui.framework.tile import LEAST_UPRIGHT, BoardPicture, MosaicPicture, Picture, Sign, Tile
from game.ui.input.commands import Command
from game.ui.screens.home import pictures
from game.ui.screens.home.hero import Hero, hero_fill
from game.ui.toolkit.art import Logo
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.widgets import Action, BarButton, Button, Widget

LEAST_TILE: Final = 66
MOST_TILE: Final = 320
WIDE: Final = 560  # from here the four modes share a row
BESIDE: Final = 220  # the least width of a tile with its picture beside its words


def _calling(tile: Tile, words: str) -> Tile:
    """For a race that waits."""
    return replace(tile, detail=words, colours=pictures.WAITING_TILE)


class Home(Page):
    title = phrase("Home")
    width = 960
    starts_at = ("play",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.catch_up()

    def catch_up(self) -> None:
        context = self.context
        self._today = context.host.today()
        self._results, self._best_rush = context.player.results(), context.scores.best()
        self._has_run = context.player.run.is_waiting
        self._has_duel = waiting_match(context.player.store) is not None
        self._next = next_up(context.free_play, context.player, self._today)
        at_stake = streak_at_stake(context.player, self._today)
        self._streak = (at_stake or self._results.streak(self._today)).days
        self._unfinished = context.player.shelf.kept() if context.capabilities.has_tools else []

    def update(self, seconds: float) -> bool:
        is_midnight = self.context.host.today() != self._today
        if is_midnight:
            self.catch_up()
        return super().update(seconds) or is_midnight

    def _chrome(self, header: Box) -> list[Widget]:
        context, sound = self.context, self.context.settings.sound
        logo, mute, settings = header.split([1, 0, 0], 2)
        flip = partial(context.player.change_settings, sound=not sound)
        to_settings = self.opener(To.SETTINGS)
        id, label = ("mute", tr("Mute")) if sound else ("unmute", tr("Unmute"))
        return [
            Logo(box=logo.inset(4, 0)),
            Button(id, label, flip, "flat", "sound" if sound else "silence", box=mute),
            Button("settings", tr("Settings"), to_settings, "flat", "settings", box=settings),
        ]

    def build(self, column: Column) -> None:
        is_wide = column.width >= WIDE or self.context.area.h < 400
        first, modes, across = self._buttons(), self._modes(), 4 if is_wide else 2
        tile_rows, button_rows = len(modes) // across, int(not is_wide)
        roomy = clamp(min(self.frame.w, self.frame.h) / 30, GAP, 14)
        gap = column.gap = roomy if self.frame.h > 600 else GAP
        spare = self.frame.h - HEADER - 8 - button_rows * TARGET - BAR
        spare -= gap * (2 + tile_rows + button_rows)
        height = clamp(spare / (1 + tile_rows), LEAST_TILE, MOST_TILE)
        # On the smallest phones the modes borrow height, so that they keep their pictures.
        lent = clamp(2 * (LEAST_UPRIGHT - height), 0, height - LEAST_TILE) if tile_rows == 2 else 0
        if is_wide:
            height = max(height, 2 * TARGET + gap)
            hero, room = column.take(height, gap).split([5, 2.2], gap)
            column.add(self._hero(), hero)
            rows = stacked(room, [(height + gap) / len(first) - gap] * len(first), gap)
            for button, box in zip(first, rows, strict=True):
                has_room = box.h >= LEAST_TILE and (box.w >= BESIDE or box.h >= LEAST_UPRIGHT)
                column.add(self._pictured(button, box) if has_room else button, box)
        else:
            column.row(self._hero(), height=height - lent)
            weights = [column.width_for(each) + 24 for each in first]
            column.row(*first, height=TARGET, weights=weights)
        column.grid(modes, across, height + lent / 2)
        column.bar(self._bar())

    def introduction(self) -> str:
        return sentence(self.heading())

    def shortcuts(self) -> dict[Command, Action]:
        passed_on = Command.NEW, Command.DAILY, Command.HELP
        keys = {each: partial(self.context.home, each) for each in passed_on}
        return {**keys, Command.MENU: self.back}

    def _hero(self) -> Hero:
        mode, attempt = self.context.free_play, self._next
        ground = hero_fill(self.context.painter.theme)
        if attempt is None:
            band = self.context.capabilities.nearest_band(mode.usual_band)
            name, detail = tr("New puzzle"), band.name
            picture: Picture = MosaicPicture(pictures.NEW, ground)
        else:
            name, detail = attempt_title(attempt, mode.journey)
            picture = BoardPicture(attempt.game.puzzle, mode.gallery.of_attempt(attempt), ground)
        label = tr("Up next")
        if attempt and attempt.begun:
            label = tr("Continue")
            if attempt.day in (None, self._today):
                detail = attempt_state(attempt, not self.context.settings.hide_clock)
        return Hero("play", label, self._play, name=name, detail=detail, picture=picture)

    def _play(self) -> None:
        mode = self.context.play_from(self)
        if self._next is None:
            mode.new_puzzle()
        elif self._next is not mode.attempt:
            mode.switch_to(self._next)

    def _levels_round(self, reached: Level) -> pictures.Wall:
        mode = self.context.free_play
        levels = mode.journey.chapters[reached.chapter - 1].levels
        start = max(levels.index(reached) + 1 - pictures.WALL, 0)

        def place(level: Level) -> Mosaic | str | None:
            if level.stars(self._results):
                return mode.gallery.of_level(level)
            return str(level.number or "›") if level == reached else None

        return pictures.Wall(tuple(map(place, levels[start : start + pictures.WALL])))

    def _last_days(self) -> pictures.Wall:
        results, gallery = self._results, self.context.free_play.gallery

        def place(day: date) -> Mosaic | str | None:
            if day in results.dailies:
                return gallery.of_day(results, day, DAILY_BAND)
            if day == self._today:
                return str(day.day)
            if day in results.challenges:
                return gallery.of_day(results, day, challenge_band(day))
            return None

        days = (self._today - timedelta(back) for back in reversed(range(pictures.WALL)))
        return pictures.Wall(tuple(map(place, days)))

    def _modes(self) -> list[Tile]:
        results, journey = self._results, self.context.free_play.journey
        reached = journey.reached(results)
        stars, streak = journey.stars(results), self._streak
        travelled = tr_plural(
            "Chapter {number} · {count} star",
            "Chapter {number} · {count} stars",
            stars,
            number=reached.chapter,
        )
        if not stars:
            travelled = tr("From first steps")
        elif reached.stars(results):
            total = MOST_STARS * len(journey.levels)
            travelled = tr("{stars} of {total} stars", stars=stars, total=total)
        elif reached.twist:
            travelled = tr("Finale: {name}", name=reached.name)
        points = self._best_rush
        best = tr("Best {points}", points=large_number(points)) if points else tr("Beat the clock")
        days = days_running(streak) if streak else tr("New every day")
        go, dark, onward = self.opener, pictures.DARK_TILE, ToJourney(reached.chapter)
        rush = Tile("rush", tr("Rush"), go(To.RUSH_LOBBY), best, pictures.TIMED, dark)
        two = tr("Two at one screen")
        duel = Tile("duel", tr("Duel"), go(To.DUEL_LOBBY), two, pictures.RACERS, dark)
        return [
            Tile("journey", tr("Journey"), go(onward), travelled, self._levels_round(reached)),
            Tile("today", tr("Today"), go(To.TODAY), days, self._last_days()),
            _calling(rush, tr("Back to your run")) if self._has_run else rush,
            _calling(duel, tr("Back to your duel")) if self._has_duel else duel,
        ]

    def _buttons(self) -> list[Button]:
        context = self.context
        is_new = not (context.free_play.attempt.begun or self._results.bands or self._unfinished)
        first = [Button("new", tr("New puzzle"), lambda: context.play_from(self).new_puzzle())]
        if self._unfinished:
            label = tr("Unfinished ({count})", count=len(self._unfinished))
            first.append(Button("unfinished", label, self.opener(To.UNFINISHED)))
        elif is_new and not context.settings.tutorial_done:
            learn = self.opener(To.TUTORIAL)
            first.insert(0, Button("tutorial", tr("Learn in a minute"), learn))
        return first

    def _pictured(self, button: Button, box: Box) -> Tile:
        theme, icon = self.context.painter.theme, "plus" if button.id == "new" else "hint"
        picture: Picture = Sign(icon, theme.teal_text, theme.teal_tint)
        if button.id == "unfinished":
            mosaic = self.context.free_play.gallery.of_attempt(self._unfinished[0])
            picture = MosaicPicture(mosaic, theme.card)
        is_beside = box.w >= max(BESIDE, 1.6 * box.h)
        return Tile(button.id, button.label, button.action, picture=picture, beside=is_beside)

    def _bar(self) -> list[BarButton]:
        return [
            BarButton("lessons", tr("Learn"), self.opener(To.LESSONS), "book"),
            BarButton("results", tr("Results"), self.opener(To.RESULTS), "results"),
            BarButton("create", tr("Create"), self.opener(To.EDITOR), "pencil"),
            BarButton("open", tr("Open"), self.opener(To.OPEN), "folder"),
        ]
