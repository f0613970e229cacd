"""How a visit ends, and the dark screen of the quiet hours."""

import math
from typing import Final

from game.profile.attempt import Attempt
from game.text import phrase, tr
from game.ui.framework.column import Column
from game.ui.framework.screen import Context, Screen
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import ARROWS, Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.input.strays import SURPRISE_SECONDS
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Action, Button, Panel, Widget

COUNTDOWN_SECONDS: Final = 15


class AnyTouch(GestureHandler):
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
        self._opened = context.now
        self._left = COUNTDOWN_SECONDS

    def build(self, column: Column) -> None:
        column.text(str(self._left), 48, "Bold", "centre")
        warning = tr("Touch anywhere, or the board is cleared for the next player.")
        column.text(warning, align="centre")
        stay = Button("still-here", tr("I’m still here"), self.back, "good", size=18)
        column.row(stay, height=60)
        column.row(Button("leave", tr("I’m done"), self._give_up))

    def update(self, seconds: float) -> bool:
        waited = self.context.now - self._opened
        before, self._left = self._left, math.ceil(COUNTDOWN_SECONDS - waited)
        if self._left <= 0:
            self._give_up()
        return self._left != before

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler:
        leave = next(each for each in self.context.controls() if each.id == "leave")
        is_meant = self.context.now - self._opened >= SURPRISE_SECONDS
        is_leaving = is_meant and leave.box.holds(press.spot)
        return pressing if pressing and is_leaving else AnyTouch(self.back)

    def command(self, command: Command) -> bool:
        if command in (*ARROWS, Command.NEXT_CONTROL) and self.focus:
            return super().command(command)
        self.back()
        return True


class Leaving(Sheet):
    """Only when there is a puzzle to lose."""

    title = phrase("Leave your unfinished puzzle?")

    def __init__(self, context: Context, puzzle: Attempt, leave: Action) -> None:
        super().__init__(context)
        self._puzzle, self._leave = puzzle, leave

    def _play_on(self) -> None:
        self.context.home().switch_to(self._puzzle)

    def build(self, column: Column) -> None:
        column.text(tr("The board is cleared for the next player."), align="centre")
        column.row(Button("stay", tr("Keep playing"), self._play_on, "primary", size=18), height=60)
        column.row(Button("really-leave", tr("I’m done"), self._leave, size=18), height=60)


class Waiting(Screen):
    """For a visitor, whom any touch or key lets in."""

    is_arcade = True
    wake: Action

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler:
        """A language waits for the lift, so that a palm chooses none."""
        under = [each.id for each in self.context.controls() if each.box.holds(press.spot)]
        return pressing if pressing and under != ["wake"] else AnyTouch(self.wake)

    def back(self) -> None:
        self.wake()

    def command(self, command: Command) -> bool:
        self.wake()
        return True


class Asleep(Waiting):
    def __init__(self, context: Context, wake: Action) -> None:
        super().__init__(context)
        self.wake = wake

    def compose(self, area: Box) -> list[Widget]:
        return [Panel("#000000", radius=0, box=self.context.whole.inset(-2))]
