"""A position from an earlier solve, with the step that was there and its lesson."""

from typing import Final

from game.core.wording import explain
from game.modes.free_play.review import NoStep, Revisit
from game.modes.hint import HintStep
from game.text import tr
from game.ui.framework.advice import advice_spotlight, capitalised, slide_message
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.routes import ToLesson, ToPosition
from game.ui.framework.screen import Context
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Button, Label, Message, Widget

_PLAN: Final = Plan(("back:0 title",), ("lesson done",))


class PositionScreen(BoardScreen[Revisit]):
    plans = Plans((_PLAN,), (_PLAN,), least_message=112)

    def __init__(self, context: Context, position: ToPosition) -> None:
        super().__init__(context, Revisit(*position))
        self._slipped = position.slipped
        self._title = tr("Before the slip") if position.slipped else tr("Where you stalled")

    def tell_news(self) -> None:
        puzzle = self.mode.game.puzzle
        match self.mode.news:
            case HintStep(deduction, board) as step:
                self.controller.view.point_at(advice_spotlight(step, puzzle))
                title = capitalised(explain(puzzle, board, deduction).title)
                is_the_slip = self._slipped and step.place == 0
                self.say(
                    slide_message(tr("The slip") if is_the_slip else title, step, "hint", self.mode)
                )
            case NoStep():
                self.say(Message(tr("No step"), tr("Reasoning got no further here.")))

    def part(self, name: str) -> Widget | None:
        match name, self.mode.news:
            case "back", _:
                return self.back_button()
            case "title", _:
                return Label(self._title, 20, "Bold")
            case "lesson", HintStep(deduction):
                return Button(name, tr("Lesson"), self.opener(ToLesson(deduction.technique)))
            case "done", _:
                return Button(name, tr("Done"), self.back, "primary")
        return None
