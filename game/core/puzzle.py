"""A puzzle: a size and its numbers."""

from dataclasses import dataclass
from typing import Final

from game.core.grid import Grid, grid_of

NO_CLUE: Final = -1
MAX_SIDE: Final = 100
TIERS: Final = ("easy", "medium", "hard", "expert")


class PuzzleError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show a player."""


def check_size(columns: int, rows: int) -> None:
    if not (1 <= columns <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
        raise PuzzleError(f"each side must be 1 to {MAX_SIDE} cells, not {columns}x{rows}")


@dataclass(frozen=True)
class Puzzle:
    columns: int
    rows: int
    clues: tuple[int, ...]  # one for each point: 0 to 4, or NO_CLUE

    def __post_init__(self) -> None:
        check_size(self.columns, self.rows)
        points = (self.columns + 1) * (self.rows + 1)
        if len(self.clues) != points:
            raise PuzzleError(
                f"a {self.columns}x{self.rows} board has {points} points, not {len(self.clues)}"
            )
        if min(self.clues) < NO_CLUE or max(self.clues) > 4:
            raise PuzzleError("a number must be 0 to 4")

    @property
    def grid(self) -> Grid:
        return grid_of(self.columns, self.rows)

    @property
    def clue_share(self) -> float:
        return 1 - self.clues.count(NO_CLUE) / len(self.clues)
