"""The list of lessons, and one lesson."""

from typing import Final

from game.core.deduction import TECHNIQUES
from game.core.puzzle import TIERS, tier_title
from game.core.wording import explain, lesson_idea, lesson_text, technique_name
from game.modes.lesson import Answer, Answered, Asked, Lesson
from game.text import phrase, tr
from game.ui.board.view import Spotlight
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.framework.routes import To, ToLesson
from game.ui.toolkit.layout import Plan, Plans
from game.ui.toolkit.widgets import Button, Label, Message, Widget

_PLAN: Final = Plan(("back:0 title",), ("show practise",))


class LessonList(Page):
    title = phrase("Lessons")

    def build(self, column: Column) -> None:
        column.row(
            Button("tutorial", tr("The rules: a one-minute tutorial"), self.opener(To.TUTORIAL))
        )
        for tier in TIERS:
            column.heading(tier_title(tier))
            buttons = [
                Button(name, technique_name(name), self.opener(ToLesson(name)))
                for name, own_tier in TECHNIQUES.items()
                if own_tier == tier
            ]
            column.grid(buttons, 3 if column.width > 500 else 2)


class LessonScreen(BoardScreen[Lesson]):
    plans = Plans((_PLAN,), (_PLAN,), least_message=128)

    def __init__(self, context: Context, technique: str) -> None:
        super().__init__(context, Lesson(technique, context.host))

    def tell_news(self) -> None:
        mode = self.mode
        match mode.news:
            case Asked(answer):
                teaching = (lesson_idea if mode.is_practice else lesson_text)(mode.technique)
                self.focus = None
                self.say(Message(self._prompt(answer), teaching, "hint"))
            case Answered(move, by_player):
                puzzle, board = mode.position.puzzle, mode.position.board
                self.editor.view.spotlight = Spotlight.on(move, puzzle, board)
                self.editor.view.cursor, self.focus = None, "practise"
                if by_player:
                    self.context.sounds.play("win")
                title = tr("That is it") if by_player else tr("Like this")
                self.say(Message(title, explain(puzzle, board, move).why, "good"))

    def part(self, name: str) -> Widget:
        mode = self.mode
        match name:
            case "back":
                return self.back_button()
            case "title":
                return Label(technique_name(mode.technique), 22, "Bold")
            case "show" if mode.is_answered:
                label = tr("Next lesson") if mode.next_technique else tr("Finish")
                return Button("next", label, self._go_on)
            case "show":
                return Button(name, tr("Show me"), mode.show_move)
            case "practise":
                return Button(
                    name, tr("Practise"), mode.practise, "good" if mode.is_answered else "plain"
                )
        raise LookupError(name)

    def _prompt(self, answer: Answer) -> str:
        if answer is Answer.WRONG_WAY:
            return tr("Right cell: now turn it")
        if answer is Answer.OTHER_CELL:
            return tr("This idea decides another cell")
        return tr("Practice: find the move") if self.mode.is_practice else tr("Make the move")

    def _go_on(self) -> None:
        self.back()
        if following := self.mode.next_technique:
            self.context.open(ToLesson(following))
