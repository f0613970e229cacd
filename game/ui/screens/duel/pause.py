"""A duel at rest."""

from typing import Final

from game.modes.duel.match import Duel
from game.text import tr
from game.ui.framework.racing import RacePause
from game.ui.framework.screen import Context
from game.ui.screens.duel.looks import Words
from game.ui.screens.duel.scoreboard import round_name, score_widgets
from game.ui.toolkit.box import Box, clamp, stacked
from game.ui.toolkit.widgets import Button, Label, Widget

SURPRISE_SECONDS: Final = 0.8


class DuelPause(RacePause):
    def __init__(self, context: Context, duel: Duel) -> None:
        super().__init__(context)
        self._duel = duel
        self._is_asking = False
        # The other player is still racing.
        self.ignores_input_until = context.now + SURPRISE_SECONDS

    def compose(self, area: Box) -> list[Widget]:
        duel, theme = self._duel, self.context.painter.theme
        unit = min(area.h / 6.5, area.w / 5.5)
        button = clamp(unit * 0.7, 48, 64)
        whole = area.middle(min(area.w - 24, 440), 3.3 * unit + 2 * button + 10)
        heights = [unit, unit / 2, 1.5 * unit, 0.3 * unit, button, 10, button]
        title, name, score, _, go_on, _, end = stacked(whole, heights, 0)
        heading, ending = tr("Paused"), tr("End the duel")
        if self._is_asking:  # in the other's place, so that tapping on at one spot ends nothing
            end, go_on, heading, ending = go_on, end, tr("End the duel?"), tr("Yes, end it")
        size = max(unit / 4.5, 15)
        widgets = [
            Label(heading, unit * (0.45 if self._is_asking else 0.7), "Bold", "centre", box=title),
            Label(round_name(duel), size, "SemiBold", "centre", theme.soft, box=name),
            *score_widgets(duel.score, score, theme),
            Button("go-on", tr("Go on"), self.back, "good", size=button * 0.37, box=go_on),
            *self.ways_out(Button("end-run", ending, self._end, size=15 * button / 52), end),
        ]
        is_public = not self.context.capabilities.keeps_records
        if area.h > area.w and not (is_public or duel.is_against_computer):  # face to face
            far = whole._replace(y=area.y, h=whole.y - area.y)
            size = min(unit * 0.5, far.h / 1.4)
            widgets.append(Words(tr("Paused"), size, "Bold", "centre", theme.soft, True, box=far))
        return widgets

    def catch_up(self) -> None:
        self._duel.catch_up()

    @property
    def double_tap_key(self) -> object:
        return self._is_asking

    def _end(self) -> None:
        if self._is_asking or self._duel.is_against_computer:
            self._duel.abandon()
        self._is_asking = True
