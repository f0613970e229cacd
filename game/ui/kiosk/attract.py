"""How a visit begins and ends."""

import math
from functools import partial
from typing import Final

from game.core.wording import explain
from game.modes.demo import Began, Demo, Ended
from game.modes.hint import Step
from game.profile.scores import top_ten
from game.text import phrase, tr
from game.text.quantities import large_number
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework.advice import advice_spotlight, capitalised
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.routes import To
from game.ui.framework.sheet import Sheet
from game.ui.input import double_taps
from game.ui.input.commands import Command
from game.ui.input.contacts import Grip
from game.ui.input.pointer import Pointer
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Action, Button, Label, Message, Widget

COUNTDOWN_SECONDS: Final = 15
_PLAN: Final = Plan(("title", "rule"), ("best", "start"))


class AnyTouch(Grip):
    """Acts on the press, so that a palm or a second hand starts the game as well as a finger."""

    def __init__(self, action: Action) -> None:
        self._action = action

    def begin(self) -> None:
        self._action()


class Attract(BoardScreen[Demo]):
    """The game solves a puzzle and explains each step."""

    plans = Plans((_PLAN,), (_PLAN,), least_message=96)

    def __init__(self, context: Context, wake: Action) -> None:
        super().__init__(context, Demo(context.host))
        self._wake = wake

    def tell_news(self) -> None:
        puzzle, view = self.mode.game.puzzle, self.editor.view
        match self.mode.news:
            case Began():
                self._scores = self.context.scores.all()
                self.message = Message(
                    tr("Watch"), tr("Every step has a reason. No guessing!"), "hint"
                )
            case Step(deduction, board) as step:
                title = capitalised(explain(puzzle, board, deduction).title)
                if len(step.slides) > 1:
                    title = tr(
                        "{idea} · {number} of {total}",
                        idea=title,
                        number=step.place + 1,
                        total=len(step.slides),
                    )
                view.point_at(advice_spotlight(step, puzzle))
                self.message = Message(title, step.text, "hint")
            case Ended():
                view.spotlight = NO_SPOTLIGHT
                self.message = Message(tr("Solved"), tr("Your turn?"), "good")

    def part(self, name: str) -> Widget | None:
        match name:
            case "title":
                return Label(tr("Slant"), 38, "Bold", "centre")
            case "rule":
                return Label(
                    tr("One diagonal in each cell. Numbers count them. No loops."), align="centre"
                )
            case "best":
                return self._best_score()
            case "start":
                return Button("wake", tr("Touch to play"), self._wake, "good", size=20)
        raise LookupError(name)

    def grip_at(self, press: Pointer, pressing: Grip | None) -> Grip:
        return AnyTouch(self._wake)

    def command(self, command: Command) -> bool:
        self._wake()
        return True

    def _best_score(self) -> Label | None:
        best = next(iter(top_ten(self._scores, self.context.host.today())), None)
        if best is None:
            return None
        points = large_number(best.points)
        record = tr("Today’s best Rush: {initials} {points}", initials=best.initials, points=points)
        return Label(record, 16, "SemiBold", "centre")


class Welcome(Sheet):
    title = phrase("Welcome to Slant")
    width = 440

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # A palm that wakes the screen lands in many places, and chooses nothing.
        self.ignores_input_until = context.now + double_taps.SECONDS

    def build(self, column: Column) -> None:
        for id, label, detail, route in (
            ("tutorial", tr("Learn in a minute"), tr("New here? Start with this"), To.TUTORIAL),
            ("play", tr("Play a puzzle"), tr("At your own pace"), None),
            ("rush", tr("Rush"), tr("Against the clock, for the top ten"), To.RUSH_LOBBY),
        ):
            go, is_first = partial(self._go, route), route is To.TUTORIAL
            button = Button(id, label, go, "good" if is_first else "plain", detail=detail, size=18)
            column.row(button, height=72)

    def _go(self, route: To | None) -> None:
        self.back()
        if route:
            self.context.open(route)

    def grip_at(self, press: Pointer, pressing: Grip | None) -> Grip | None:
        """The rest of the hand that woke the screen must not close this."""
        return pressing and super().grip_at(press, pressing)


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
