"""Rush's numbers: which board comes next, and what a solve is worth."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from game.core.grid import EMPTY, Board, Cell, Diagonal

START_SECONDS: Final = 90.0
HINT_SECONDS: Final = 10.0
MOST_MULTIPLIER: Final = 5
POINTS_A_CELL: Final = {"easy": 10, "medium": 15, "hard": 25}
LADDER: Final = (
    (4, "easy"),
    (5, "easy"),
    (5, "easy"),
    (6, "easy"),
    (6, "medium"),
    (7, "medium"),
    (8, "medium"),
    (8, "hard"),
    (9, "hard"),
    (10, "hard"),
)


def count_slips(moves: Sequence[Mapping[Cell, Diagonal]], solution: Board) -> int:
    """Cells left holding a wrong diagonal when the player moved on to another cell.

    Tapping through one diagonal to reach the other is no slip, and neither is an instant undo.
    """
    slipped: set[Cell] = set()
    for move, following in zip(moves, [*moves[1:], {}], strict=False):
        for cell, diagonal in move.items():
            if diagonal not in (EMPTY, solution[cell]) and cell not in following:
                slipped.add(cell)
    return len(slipped)


class Standing(NamedTuple):
    seconds: float = START_SECONDS
    score: int = 0
    solved: int = 0
    multiplier: int = 1

    @property
    def over(self) -> bool:
        return self.seconds <= 0

    @property
    def board(self) -> tuple[int, str]:
        """The side and tier of the board to play now."""
        return LADDER[min(self.solved, len(LADDER) - 1)]

    def after(self, seconds: float) -> "Standing":
        return self._replace(seconds=max(self.seconds - seconds, 0.0))

    def after_hint(self) -> "Standing":
        return self.after(HINT_SECONDS)._replace(multiplier=1)

    def after_solve(self, slips: int, hints: int) -> "Standing":
        """Only reasoned cells pay. A guess is wrong half the time, so a slip forfeits four."""
        if self.over:
            return self
        side, tier = self.board
        earned = max(side * side - hints - 4 * slips, 0)
        clean = slips == hints == 0
        # Time a cell falls as the run goes on, so that every run ends.
        seconds_a_cell = 1.5 * 0.95**self.solved
        return Standing(
            self.seconds + round(earned * seconds_a_cell),
            self.score + earned * POINTS_A_CELL[tier] * self.multiplier,
            self.solved + 1,
            min(self.multiplier + 1, MOST_MULTIPLIER) if clean else 1,
        )
