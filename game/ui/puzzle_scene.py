"""A board with Hint, Check, Undo, Redo and Reset."""

from typing import TYPE_CHECKING

from game.core.counter import count_solutions
from game.core.deduction import Deduction
from game.core.game import Game
from game.core.grid import EMPTY, Board
from game.core.hints import Hint, Mistake, Stuck, find_hint
from game.core.wording import explain
from game.core.work import Work
from game.ui import advice
from game.ui.board.view import NO_SPOTLIGHT, Spotlight
from game.ui.board_scene import BoardScene
from game.ui.draw.widgets import Action, Button, Message, Widget

if TYPE_CHECKING:
    from game.ui.app import App

SHORTCUTS = {
    "h": "hint",
    "c": "check",
    "u": "undo",
    "ctrl+z": "undo",
    "r": "redo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
}


class PuzzleScene(BoardScene):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        self._forget_hints()

    def set_game(self, game: Game) -> None:
        super().set_game(game)
        self._forget_hints()

    def _forget_hints(self) -> None:
        self.jobs.pop("hint", None)
        self._solution: Board | None = None
        self._last_hint: Deduction | None = None
        self._rest_of_hint: Action | None = None  # what Hint does next, after a nudge

    def hint_taken(self) -> None:
        """The player has been told something that the board did not show."""

    def lesson_link(self, technique: str) -> tuple[str, Action | None]:
        return "", None

    def moved(self) -> None:
        self.jobs.pop("hint", None)
        self.message = self._rest_of_hint = None
        self.editor.view.spotlight = NO_SPOTLIGHT

    def part(self, name: str) -> Widget | None:
        game, apply = self.game, self.editor.apply
        match name:
            case "hint":
                return Button("Hint", self.hint, "primary", enabled=not self.editor.locked)
            case "check":
                return Button("Check", self.check)
            case "undo":
                return Button("Undo", lambda: apply(game.undo), enabled=game.position > 0)
            case "redo":
                return Button(
                    "Redo", lambda: apply(game.redo), enabled=game.position < len(game.steps)
                )
            case "reset":
                return Button(
                    "Reset", lambda: apply(game.reset), enabled=any(game.board) or bool(game.marks)
                )
        return None

    def key(self, name: str) -> bool:
        button = self.part(SHORTCUTS[name]) if name in SHORTCUTS else None
        if isinstance(button, Button) and button.enabled and button.action:
            button.action()
            return True
        return super().key(name)

    def check(self) -> None:
        self.say(advice.verdict(self.game.board, self.editor.view.clashes))

    def hint(self) -> None:
        if self._rest_of_hint:
            self._rest_of_hint()
        elif "hint" not in self.jobs:
            self.start("hint", "Looking for a step…", self._find_hint(), self._give)

    def only_solution(self) -> Work[Board | None]:
        if self._solution is None:
            count = yield from count_solutions(self.game.puzzle)
            self._solution = count.solution if count.solutions == 1 else None
        return self._solution

    def _find_hint(self) -> Work[Hint]:
        game, solution = self.game, (yield from self.only_solution())
        return (
            yield from find_hint(game.puzzle, game.board, game.last_cell, self._last_hint, solution)
        )

    def _give(self, hint: Hint) -> None:
        if isinstance(hint, Deduction):
            self.hint_taken()
            self._deduce(hint, stage=0 if self.app.settings.nudge_first else 2)
        elif isinstance(hint, Mistake):
            if self.editor.view.spotlight.wrong != hint.cells:
                self.hint_taken()
            self._point_at(hint.cells[0], Spotlight(wrong=hint.cells))
            self.say(advice.mistake(len(hint.cells)))
        elif isinstance(hint, Stuck):
            text = "No technique forces a move here. A reveal copies one cell from a solution."
            self.say(
                Message("Hint · no step", text, "hint", "Reveal a cell", lambda: self._reveal(hint))
            )

    def _deduce(self, step: Deduction, stage: int) -> None:
        """Stage 0 says where to look, 1 says why, and 2 places the diagonal."""
        words = explain(self.game.puzzle, self.game.board, step)
        if stage == 2:
            self.editor.play({step.cell: step.diagonal})
            self._last_hint = step
            if self.editor.solved and self.message:
                self.say(self.message._replace(text=f"{words.why} {self.message.text}"))
                self.deaf_until = self.app.now + 0.5  # Next puzzle appears where Hint was
                return
        else:
            self._rest_of_hint = lambda: self._deduce(step, stage + 1)
        self.app.sounds.play("hint")
        if stage == 0:
            self._point_at(step.cell, Spotlight.near(step))
            self.say(Message("Hint · where", words.where, "hint", "Why?", self._rest_of_hint))
            return
        self._point_at(step.cell, Spotlight.on(step, self.game.puzzle, self.game.board))
        link = ("Place it", self._rest_of_hint) if stage == 1 else self.lesson_link(step.technique)
        self.say(Message(f"Hint · {words.title}", words.why, "hint", *link))

    def _reveal(self, stuck: Stuck) -> None:
        self.hint_taken()
        self.editor.play({stuck.cell: stuck.diagonal})
        if EMPTY in self.game.board:
            self._point_at(stuck.cell, Spotlight(cells=(stuck.cell,)))
            self.say(
                Message("Reveal", "This diagonal is copied from a solution, not deduced.", "hint")
            )

    def _point_at(self, cell: int, spotlight: Spotlight) -> None:
        self.editor.view.spotlight = spotlight
        self.editor.view.viewport.follow(cell, readable=True)
