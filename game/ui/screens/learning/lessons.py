"""One lesson."""

from functools import partial
from typing import Final

from game.core.hints.lessons import idea_of
from game.modes.lesson import Asked, Credit, Explained, LessonMode, Reply
from game.text import tr, tr_plural
from game.ui.board.spotlight import Spotlight
from game.ui.framework.advice import advice_spotlight, slide_message
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.routes import ToLesson
from game.ui.framework.screen import Context
from game.ui.screens.learning.drill import DrillScreen
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Button, CardButton, Message, Tone, Widget

_PLAN: Final = Plan(("back:0 title",), ("show practise",))


class LessonScreen(BoardScreen[LessonMode]):
    plans = Plans((_PLAN,), (_PLAN,), least_message=128)

    def __init__(self, context: Context, technique: str, onward: CardButton | None) -> None:
        super().__init__(context, LessonMode(technique))
        self._idea, self.title = idea_of(technique), self.mode.lesson.title
        self._onward, self._was_done = onward, False

    def tell_news(self) -> None:
        mode, view = self.mode, self.controller.view
        match mode.news:
            case Asked(answer):
                view.spotlight, self.focus = Spotlight(mode.marks), None
                self.say(Message(self._prompt(answer), tr(mode.lesson.idea), "hint"))
            case Explained(step, credit):
                view.point_at(advice_spotlight(step, mode.game.puzzle))
                if mode.is_done and not self._was_done:
                    view.cursor, self.focus = None, "next" if self._onward else "practise"
                    self.context.free_play.coach.meet(self._idea)
                    if credit is Credit.THIS_IDEA:
                        self.context.sounds.play("win")
                tone: Tone = "good" if step.is_at_last_slide else "hint"
                self.say(slide_message(self._verdict(credit), step, tone, mode))
        self._was_done = mode.is_done

    def part(self, name: str) -> Widget | None:
        mode = self.mode
        match name:
            case "show" if mode.is_done and self._onward:
                return Button(*self._onward, "good")
            case "show" if mode.is_done:
                label = tr("Next lesson") if mode.next_technique else tr("Finish")
                return Button("next", label, self._go_on)
            case "show":
                return Button(name, tr("Show me"), mode.show_move)
            case "practise":
                drill = self.opener(partial(DrillScreen, idea=self._idea))
                is_next = mode.is_done and not self._onward
                return Button(name, tr("Practise"), drill, "good" if is_next else "plain")
        return super().part(name)

    def _prompt(self, answer: Reply) -> str:
        if answer is Reply.WRONG_WAY:
            return tr("Right cell: now turn it")
        if answer is Reply.OTHER_CELL and self.mode.is_done:
            return tr("The pattern is finished")
        if answer is Reply.OTHER_CELL:
            return tr("This idea decides another cell")
        return tr("Decide the shaded cell")

    def _verdict(self, credit: Credit) -> str:
        left = self.mode.cells_left
        if credit is Credit.ANOTHER_IDEA or not left:
            return tr(credit.value)
        if credit is Credit.SHOWN:
            return tr_plural("Like this: {count} to go", "Like this: {count} to go", left)
        return tr_plural("Right: {count} more to go", "Right: {count} more to go", left)

    def _go_on(self) -> None:
        self.back()
        if following := self.mode.next_technique:
            self.context.open(ToLesson(following))
