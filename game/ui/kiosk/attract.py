"""What a passer-by sees."""

from typing import Final

from game.core.wording import explain
from game.modes.demo import Began, Demo, Ended
from game.modes.hint import Step
from game.profile.scores import top_ten
from game.text import tr
from game.text.quantities import large_number
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.framework.advice import advice_spotlight, capitalised
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.context import Context
from game.ui.input.commands import Command
from game.ui.input.contacts import Grip
from game.ui.input.pointer import Pointer
from game.ui.kiosk.idle import AnyTouch
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Action, Button, Label, Message, Widget

_PLAN: Final = Plan(("title", "rule"), ("best", "start"))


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
