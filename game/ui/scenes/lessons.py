"""A lesson for each technique: one move to find, then as many practice boards as wanted."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.deduction import TECHNIQUES, Deduction
from game.core.game import Game, game_with
from game.core.grid import EMPTY
from game.core.hints.lessons import LESSONS, Position, moves_by, practice_position
from game.core.puzzle import TIERS
from game.core.wording import TECHNIQUE_NAMES, explain
from game.ui.board.view import Spotlight
from game.ui.board_scene import BoardScene
from game.ui.column import Column
from game.ui.draw.widgets import Button, Label, Message, Widget
from game.ui.layout import Plan, Plans
from game.ui.page import Page
from game.ui.scenes import visit

if TYPE_CHECKING:
    from game.ui.app import App

_PLAN = Plan(("back:0 title",), ("show practise",))


class LessonList(Page):
    title = "Lessons"

    def build(self, column: Column) -> None:
        column.row(Button("The rules: a one-minute tutorial", partial(visit, self.app, "tutorial")))
        for tier in TIERS:
            column.heading(tier.capitalize())
            buttons = [
                Button(TECHNIQUE_NAMES[name], partial(visit, self.app, "lesson", name), name=name)
                for name, own_tier in TECHNIQUES.items()
                if own_tier == tier
            ]
            column.grid(buttons, 3 if column.width > 500 else 2)


class LessonScene(BoardScene):
    plans = Plans((_PLAN,), (_PLAN,), least_message=128)

    def __init__(self, app: "App", technique: str) -> None:
        lesson = LESSONS[technique]
        super().__init__(app, Game(lesson.position.puzzle))
        self._technique = technique
        self._pose(lesson.position)

    def _pose(self, position: Position) -> None:
        lesson = LESSONS[self._technique]
        practising = position is not lesson.position
        self._teaching = lesson.idea if practising else lesson.text
        self.set_game(game_with(position.puzzle, position.board))
        self._position = position
        self._moves = moves_by(self._technique, position)
        self.editor.fixed = {cell for cell, own in enumerate(position.board) if own != EMPTY}
        title = "Practice: find the move" if practising else "Make the move"
        self.say(Message(title, self._teaching, "hint"))

    def moved(self) -> None:
        game, cell = self.game, self.game.last_cell
        # One move at a time, so that filling the board at random is no answer.
        game.play({c: own for c, own in enumerate(self._position.board) if c != cell})
        self.editor.preview()
        if cell is None or game.board[cell] == EMPTY:
            return
        here = [move for move in self._moves if move.cell == cell]
        if here and here[0].diagonal == game.board[cell]:
            self.app.sounds.play("win")
            self._explain(here[0], "That is it")
        else:
            title = "Right cell: now turn it" if here else "This idea decides another cell"
            self.say(Message(title, self._teaching, "hint"))

    def _explain(self, move: Deduction, title: str) -> None:
        self.editor.locked = True
        self.editor.view.spotlight = Spotlight.on(move, self.game.puzzle, self._position.board)
        self.editor.view.cursor = None
        self.say(Message(title, explain(self.game.puzzle, self._position.board, move).why, "good"))
        self.focus = "practise"

    def _show(self) -> None:
        move = self._moves[0]
        self.game.play({**dict(enumerate(self._position.board)), move.cell: move.diagonal})
        self.editor.preview()
        self._explain(move, "Like this")

    def _practise(self) -> None:
        self.focus = None
        work = practice_position(self._technique, self.app.host.fresh_seed())
        self.start("deal", "Finding a position…", work, self._pose)

    def _next_lesson(self) -> None:
        order = list(TECHNIQUES)
        self.back()
        if self._technique != order[-1]:
            visit(self.app, "lesson", order[order.index(self._technique) + 1])

    def part(self, name: str) -> Widget:
        done = self.editor.locked
        onward = "Finish" if self._technique == list(TECHNIQUES)[-1] else "Next lesson"
        return {
            "back": Button("Back", self.back),
            "title": Label(TECHNIQUE_NAMES[self._technique], 22, "Bold"),
            "show": Button(onward, self._next_lesson) if done else Button("Show me", self._show),
            "practise": Button("Practise", self._practise, "good" if done else "plain", name=name),
        }[name]
