"""Everything that a scene tells a player with the solver's help."""

from typing import TYPE_CHECKING, Final

from game.core.deduction import TECHNIQUES, Deduction
from game.core.grid import Board, Cell
from game.core.hints import Hint, HintFinder, Mistake, Stuck, techniques_needed
from game.core.wording import TECHNIQUE_NAMES, explain
from game.core.work import Work
from game.ui.board.view import Spotlight
from game.ui.draw.text import counted
from game.ui.draw.widgets import Action, Message

if TYPE_CHECKING:
    from game.ui.puzzle_scene import PuzzleScene

BEYOND_COUNTING: Final = list(TECHNIQUES)[list(TECHNIQUES).index("loop-cell") :]
WHERE, WHY, PLACE = range(3)  # the stages of a hint that nudges first


class Hinter:
    """Serves one game."""

    def __init__(self, scene: "PuzzleScene") -> None:
        self._scene = scene
        self._editor = scene.editor
        self._game = scene.game
        self._finder = HintFinder(scene.game.puzzle)
        self._last_step: Deduction | None = None
        self.next_stage: Action | None = None  # what Hint does next, after a nudge

    def hint(self) -> None:
        if self.next_stage:
            self.next_stage()
        elif "hint" not in self._scene.jobs:
            self._scene.start("hint", "Looking for a step…", self._find_hint(), self._give)

    def return_to_correct(self) -> None:
        self._scene.start("hint", "Checking your moves…", self._only_solution(), self._return_to)

    def techniques(self) -> Work[str]:
        """For the win: what the puzzle needed."""
        needed = yield from techniques_needed(self._game.puzzle)
        names = ["counting"] if set(needed).difference(BEYOND_COUNTING) else []
        names += [TECHNIQUE_NAMES[each].lower() for each in BEYOND_COUNTING if each in needed]
        return f"Techniques: {', '.join(names)}." if names else ""

    def _only_solution(self) -> Work[Board | None]:
        count = yield from self._finder.count()
        return count.solution if count.solutions == 1 else None

    def _find_hint(self) -> Work[Hint]:
        return self._finder.find(self._game.board, self._game.last_cell, self._last_step)

    def _give(self, hint: Hint) -> None:
        scene = self._scene
        if isinstance(hint, Deduction):
            scene.hint_taken()
            self._deduce(hint, WHERE if scene.app.settings.nudge_first else PLACE)
        elif isinstance(hint, Mistake):
            if self._editor.view.spotlight.wrong != hint.cells:
                scene.hint_taken()
            self._point_at(hint.cells[0], Spotlight(wrong=hint.cells))
            those = "diagonal. Change it" if len(hint.cells) == 1 else "diagonals. Change them"
            title = f"Hint · {counted(len(hint.cells), 'wrong diagonal')}"
            scene.say(Message(title, f"No solution has the dotted {those} first.", "bad"))
        elif isinstance(hint, Stuck):
            text = "No technique forces a move here. A reveal copies one cell from a solution."
            link = "Reveal a cell", lambda: self._reveal(hint)
            scene.say(Message("Hint · no step", text, "hint", *link))

    def _deduce(self, step: Deduction, stage: int) -> None:
        scene, game = self._scene, self._game
        words = explain(game.puzzle, game.board, step)
        if stage == PLACE:
            self._editor.play({step.cell: step.diagonal})
            self._last_step = step
            if self._editor.solved and scene.message:
                scene.say(scene.message._replace(text=f"{words.why} {scene.message.text}"))
                scene.deaf_until = scene.app.now + 0.5  # Next puzzle appears where Hint was
                return
        else:
            self.next_stage = lambda: self._deduce(step, stage + 1)
        scene.app.sounds.play("hint")
        if stage == WHERE:
            self._point_at(step.cell, Spotlight.near(step))
            scene.say(Message("Hint · where", words.where, "hint", "Why?", self.next_stage))
            return
        self._point_at(step.cell, Spotlight.on(step, game.puzzle, game.board))
        link = ("Place it", self.next_stage) if stage == WHY else scene.lesson_link(step.technique)
        scene.say(Message(f"Hint · {words.title}", words.why, "hint", *link))

    def _reveal(self, stuck: Stuck) -> None:
        self._scene.hint_taken()
        self._editor.play({stuck.cell: stuck.diagonal})
        if not self._editor.solved:
            self._point_at(stuck.cell, Spotlight(cells=(stuck.cell,)))
            text = "This diagonal is copied from a solution, not deduced."
            self._scene.say(Message("Reveal", text, "hint"))

    def _return_to(self, solution: Board | None) -> None:
        scene, game, before = self._scene, self._game, self._game.position
        if solution is None:
            scene.complain("No single solution", "this needs a puzzle with exactly one solution")
            return
        scene.hint_taken()
        self._editor.apply(lambda: game.go_back_to_agree_with(solution))
        if undone := before - game.position:
            text = f"Went back {counted(undone, 'move')}. Every diagonal is right now."
            scene.say(Message("Last correct position", text, "hint"))
        else:
            scene.say(Message("Nothing to take back", "Every diagonal is right so far.", "good"))

    def _point_at(self, cell: Cell, spotlight: Spotlight) -> None:
        self._editor.view.spotlight = spotlight
        self._editor.view.viewport.follow(cell, readable=True)
