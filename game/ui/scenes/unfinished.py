"""The games put aside, to return to."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.grid import EMPTY
from game.profile.attempt import Attempt
from game.ui.column import Column
from game.ui.draw.text import clock_text, counted
from game.ui.draw.widgets import Button
from game.ui.page import Page
from game.ui.scenes.play import day_name

if TYPE_CHECKING:
    from game.ui.app import App


class Unfinished(Page):
    title = "Unfinished games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._kept = app.player.shelf.kept()

    def build(self, column: Column) -> None:
        if not self._kept:
            column.text("A puzzle that you leave half done waits for you here.", soft=True)
        for attempt in self._kept:
            label = f"Daily, {day_name(attempt.day)}" if attempt.day else str(attempt.band)
            detail = f"{counted(attempt.game.board.count(EMPTY), 'cell')} left"
            if not self.app.settings.hide_clock:
                detail += f" · {clock_text(attempt.seconds)}"
            resume = partial(self._resume, attempt)
            column.row(Button(label, resume, detail=detail, name=attempt.key), height=56)

    def _resume(self, attempt: Attempt) -> None:
        self.app.home().switch_to(attempt)
