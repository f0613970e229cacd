"""How a visit ends."""

import math
from typing import Final

from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import Command
from game.ui.input.contacts import Grip
from game.ui.input.pointer import Pointer
from game.ui.toolkit.widgets import Action, Button

COUNTDOWN_SECONDS: Final = 15


class AnyTouch(Grip):
    """Acts on the press, so that a palm or a second hand starts the game as well as a finger."""

    def __init__(self, action: Action) -> None:
        self._action = action

    def begin(self) -> None:
        self._action()


class StillPlaying(Sheet):
    title = phrase("Still playing?")

    def __init__(self, context: Context, give_up: Action) -> None:
        super().__init__(context)
        self._give_up = give_up
        self._deadline = context.now + COUNTDOWN_SECONDS
        self._left = COUNTDOWN_SECONDS

    def build(self, column: Column) -> None:
        column.text(str(self._left), 48, "Bold", "centre")
        column.text(
            tr("Touch anywhere, or the board is cleared for the next player."), align="centre"
        )
        column.row(
            Button("still-here", tr("I’m still here"), self.back, "good", size=18), height=60
        )

    def update(self, seconds: float) -> bool:
        before, self._left = self._left, math.ceil(self._deadline - self.context.now)
        if self._left <= 0:
            self._give_up()
        return self._left != before

    def grip_at(self, press: Pointer, pressing: Grip | None) -> Grip:
        return AnyTouch(self.back)

    def command(self, command: Command) -> bool:
        self.back()
        return True
