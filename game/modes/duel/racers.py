"""One side's board in one round, played by a person or by the computer."""

from collections.abc import Callable
from itertools import accumulate
from typing import TypeAlias

from game.core.clashes import is_solved
from game.core.game import Game
from game.core.grid import EMPTY
from game.core.solver.walkthrough import carries_on
from game.modes.duel.dealing import TurnedPuzzle
from game.modes.duel.terms import TO_CARRY_ON, TO_FIND_A_STEP, Handicap, Pace
from game.modes.mode import Mode

MayMove: TypeAlias = Callable[["Racer"], bool]


class Racer(Mode[None]):
    def __init__(
        self, hand: TurnedPuzzle, level: Handicap, may_move: MayMove, finish: Callable[[], None]
    ) -> None:
        super().__init__(Game(hand.puzzle_for(level)))
        self.game.board = hand.board_for(level)  # not as a move, which Undo would take back
        self.fixed = {cell for cell, diagonal in enumerate(self.game.board) if diagonal}
        self._may_move, self._finish = may_move, finish

    @property
    def takes_moves(self) -> bool:
        return self._may_move(self)

    @property
    def cells_left(self) -> int:
        return self.game.board.count(EMPTY)

    @property
    def progress(self) -> float:
        """Right and wrong diagonals count alike, or the bar could be asked for the answer."""
        return 1 - self.cells_left / len(self.game.board)

    @property
    def can_undo(self) -> bool:
        return self.takes_moves and self.game.position > 0

    def undo(self) -> None:
        if self.takes_moves:
            self.change(self.game.undo)

    def redo(self) -> None:
        if self.takes_moves:
            self.change(self.game.redo)

    def _after_change(self) -> None:
        self.won = is_solved(self.game.puzzle, self.game.board)
        if self.won:
            self._finish()


class Computer(Racer):
    """Follows the walkthrough, quickly round one number and slowly to the next."""

    def __init__(
        self, hand: TurnedPuzzle, pace: Pace, may_move: MayMove, finish: Callable[[], None]
    ) -> None:
        super().__init__(hand, Handicap.ACE, may_move, finish)
        thinking = (
            pace.value * (TO_CARRY_ON if carries_on(hand.steps, place) else TO_FIND_A_STEP)
            for place in range(len(hand.steps))
        )
        self._to_come = list(zip(accumulate(thinking), hand.steps, strict=True))
        self._seconds = 0.0

    def pass_time(self, seconds: float) -> None:
        self._seconds += seconds
        while self._to_come and self._to_come[0][0] <= self._seconds:
            _, step = self._to_come.pop(0)
            self.play({step.cell: step.diagonal})
