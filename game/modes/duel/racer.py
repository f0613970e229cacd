"""One side's board in one round, played by a person or by the computer."""

from collections.abc import Callable

from game.core.clashes import is_solved
from game.core.game import Game
from game.core.grid import EMPTY
from game.modes.mode import Mode
from game.profile.attempt import Timed
from game.profile.duel import RacerBoard


class Racer(Mode[None]):
    def __init__(
        self,
        board: RacerBoard,
        may_move: Callable[["Racer"], bool],
        has_moved: Callable[["Racer"], None],
    ) -> None:
        super().__init__(Game(board.puzzle))
        self.game.board = list(board.given)  # not as a move, which Undo would take back
        self.fixed = {cell for cell, diagonal in enumerate(board.given) if diagonal}
        for move in board.moves:
            if not move.seconds:
                self.game.play(dict(move.edits))
        self._to_come = [move for move in board.moves if move.seconds]
        self.is_computer = bool(self._to_come)
        self._given, self._may_move, self._has_moved = board.given, may_move, has_moved

    @property
    def as_stored(self) -> RacerBoard:
        steps = self.game.steps[: self.game.position]
        made = (Timed(0, tuple((cell, to) for cell, _, to in step.changes)) for step in steps)
        return RacerBoard(self.game.puzzle, self._given, (*made, *self._to_come))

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

    def play_until(self, seconds: float) -> None:
        while self._to_come and self._to_come[0].seconds <= seconds:
            self.play(dict(self._to_come.pop(0).edits))

    def _after_change(self) -> None:
        self.won = is_solved(self.game.puzzle, self.game.board)
        self._has_moved(self)
