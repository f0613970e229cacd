"""A visitor's first board: a 3×3 that takes nine taps at most, each of them pointed at."""

from itertools import count
from typing import Final

from game.core.game import Game
from game.core.generator import generate
from game.core.grid import BACKSLASH, SLASH
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.modes.mode import Mode

SIDE: Final = 3
TO_DRAW: Final = 6  # the others are given, and show what is wanted
MOST_SLASHES: Final = 3  # each takes two taps


class FirstBoard(Mode[Deduction]):
    """Its news is the step to take. A right diagonal stays, so any tapping finishes it."""

    hides_clashes = True  # the first tap towards a `/` is no mistake
    takes_flicks = True  # a visitor may well trace the dotted line

    def __init__(self, seed: int) -> None:
        for tried in count(seed):
            puzzle = finish(generate(SIDE, SIDE, "easy", tried))
            steps = list(walkthrough(puzzle))
            wanted = [step.diagonal for step in steps[:TO_DRAW] if step.points]  # by a number
            is_short = len(wanted) == TO_DRAW and wanted.count(SLASH) <= MOST_SLASHES
            if is_short and wanted[0] == BACKSLASH:
                break
        super().__init__(Game(puzzle))
        self._steps = steps
        for step in steps[TO_DRAW:]:
            self.game.board[step.cell] = step.diagonal
        self._after_change()

    def _after_change(self) -> None:
        board = self.game.board
        self.fixed = {step.cell for step in self._steps if board[step.cell] == step.diagonal}
        left = [step for step in self._steps if step.cell not in self.fixed]
        self.won = not left
        self.tell(left[0] if left else None)
