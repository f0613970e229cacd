"""A board with Hint, Check, Undo, Redo and Reset."""

from typing import TYPE_CHECKING

from game.core.game import Game
from game.core.grid import EMPTY
from game.ui.board.view import NO_SPOTLIGHT
from game.ui.board_scene import BoardScene
from game.ui.draw.text import counted
from game.ui.draw.widgets import Action, Button, Message, Widget

if TYPE_CHECKING:
    from game.ui.hinter import Hinter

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
    _hinter: "Hinter | None" = None

    @property
    def hinter(self) -> "Hinter":
        from game.ui.hinter import Hinter  # the solver is not needed for the first frame

        self._hinter = self._hinter or Hinter(self)
        return self._hinter

    def set_game(self, game: Game) -> None:
        super().set_game(game)
        self.jobs.pop("hint", None)
        self._hinter = None

    def hint_taken(self) -> None:
        """The player has been told something that the board did not show."""

    def lesson_link(self, technique: str) -> tuple[str, Action | None]:
        return "", None

    def moved(self) -> None:
        self.jobs.pop("hint", None)
        self.message = None
        if self._hinter:
            self._hinter.next_stage = None
        self.editor.view.spotlight = NO_SPOTLIGHT

    def run_jobs(self) -> bool:
        if "hint" in self.jobs and list(self.editor.view.board) != self.game.board:
            del self.jobs["hint"]  # a gesture has begun, and must not have a hint land in it
        return super().run_jobs()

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

    def hint(self) -> None:
        self.hinter.hint()

    def check(self) -> None:
        """By the rules alone: a clean board may still hold a wrong diagonal."""
        points, cells = self.editor.view.clashes.points, self.editor.view.clashes.cells
        faults = [f"{counted(len(points), 'number')} cannot be met"] if points else []
        faults += [f"{len(cells)} diagonals lie on a loop"] if cells else []
        if faults:
            self.say(Message("Check · clash", " and ".join(faults) + ".", "bad"))
        elif left := self.game.board.count(EMPTY):
            text = f"No clashes, and {counted(left, 'cell')} left."
            self.say(Message("Check · clean so far", text, "good"))
        else:
            self.say(Message("Check · solved", "Every number is met, and no loop closes.", "good"))
