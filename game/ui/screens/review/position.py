"""A position from an earlier solve, with the step that was there and its lesson."""

from typing import Final

from game.core.wording import explain
from game.modes.lesson import Explained, Revisit
from game.text import phrase, tr
from game.ui.framework.advice import advice_spotlight, capitalised, slide_message
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.routes import ToLesson, ToPosition
from game.ui.framework.screen import Context
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Button, Message, Widget

_PLAN: Final = Plan(("back:0 title",), ("lesson done",))


class PositionScreen(BoardScreen[Revisit]):
    plans = Plans((_PLAN,), (_PLAN,), least_message=112)

    def __init__(self, context: Context, position: ToPosition) -> None:
        super().__init__(context, Revisit(*position))
        self._slipped = position.slipped
        self.title = phrase("Before the slip") if position.slipped else phrase("Where you stalled")

    def tell_news(self) -> None:
        puzzle = self.mode.game.puzzle
        if isinstance(news := self.mode.news, Explained):
            step = news.step
            self.controller.view.point_at(advice_spotlight(step, puzzle))
            title = capitalised(explain(puzzle, step.board_before, step.deduction).title)
            title = tr("The slip") if self._slipped and step.place == 0 else title
            self.say(slide_message(title, step, "hint", self.mode))
        else:
            self.say(Message(tr("No step"), tr("Reasoning got no further here.")))

    def part(self, name: str) -> Widget | None:
        match name, self.mode.news:
            case "lesson", Explained(step):
                return Button(name, tr("Lesson"), self.opener(ToLesson(step.deduction.technique)))
            case "done", _:
                return Button(name, tr("Done"), self.back, "primary")
        return super().part(name)
