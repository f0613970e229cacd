"""A run, stopped."""

import math
from functools import partial

from game.modes.rush.keeping import Rush
from game.text import tr
from game.text.quantities import clock_text
from game.ui.framework.racing import RacePause
from game.ui.framework.screen import Context
from game.ui.screens.rush.words import points_words, summary
from game.ui.toolkit.box import Box, clamp, stacked
from game.ui.toolkit.widgets import Button, Label, Switch, Widget


class RushPause(RacePause):
    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context)
        self._rush = rush

    def compose(self, area: Box) -> list[Widget]:
        run, theme = self._rush.run, self.context.painter.theme
        unit = clamp(min(area.w / 340, area.h / 460), 1, 1.5)
        room = area.middle(min(area.w - 32, 320 * unit), area.h - 16)
        is_roomy = area.h > 440 * unit
        heights = (32, 76, 26, 36, 64, 52, 48) if is_roomy else (30, 56, 24, 0, 52, 44, 44)
        rows = stacked(room, [each * unit for each in heights], 14 * unit)
        title = tr("Daily Rush paused") if run.day else tr("Rush paused")
        widgets = (
            Label(title, 24 * unit, "Bold", "centre", theme.amber),
            Label(clock_text(math.ceil(run.seconds)), rows[1].h * 0.8, "Bold", "centre"),
            Label(points_words(run.points), 18 * unit, "SemiBold", "centre", theme.soft),
            Label(summary(run) if is_roomy else "", 14 * unit, "Regular", "centre", theme.soft),
            Button("go-on", tr("Go on"), self.back, "good", size=18 * unit),
        )
        end = Button("end-run", tr("End the run"), self._end, size=15 * unit)
        player = self.context.player
        flip = partial(player.change_settings, music=not player.settings.music)
        music = Switch("music", tr("Music"), flip, player.settings.music)
        return [
            *map(Widget.at, widgets, rows),
            *self.ways_out(end, rows[-2]),
            music.at(rows[-1]),
        ]

    def _end(self) -> None:
        self._rush.end()
        self.back()
