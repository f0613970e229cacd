"""A puzzle: a size and its numbers."""

from dataclasses import dataclass
from typing import Final

from game.core.grid import Grid, Point, grid_of
from game.text import phrase, tr

NO_CLUE: Final = -1
MAX_SIDE: Final = 100
TIERS: Final = ("easy", "medium", "hard", "expert")
_TIER_WORDS: Final = {
    "easy": (phrase("easy"), phrase("Easy")),
    "medium": (phrase("medium"), phrase("Medium")),
    "hard": (phrase("hard"), phrase("Hard")),
    "expert": (phrase("expert"), phrase("Expert")),
}


def tier_word(tier: str) -> str:
    """Translated, as in "5×5 easy"."""
    return tr(_TIER_WORDS[tier][0])


def tier_title(tier: str) -> str:
    """Translated, to stand alone on a button or as a heading."""
    return tr(_TIER_WORDS[tier][1])


class PuzzleError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show a player."""


def check_size(columns: int, rows: int, least: int = 1, most: int = MAX_SIDE) -> None:
    if not (least <= columns <= most and least <= rows <= most):
        message = phrase("each side must be {least} to {most} cells, not {columns}x{rows}")
        raise PuzzleError(tr(message, least=least, most=most, columns=columns, rows=rows))


@dataclass(frozen=True)
class Puzzle:
    columns: int
    rows: int
    clues: tuple[int, ...]  # one for each point: 0 to 4, or NO_CLUE

    def __post_init__(self) -> None:
        columns, rows = self.columns, self.rows
        check_size(columns, rows)
        points, given = (columns + 1) * (rows + 1), len(self.clues)
        if given != points:
            message = phrase("a {columns}x{rows} board has {points} points, not {given}")
            raise PuzzleError(tr(message, columns=columns, rows=rows, points=points, given=given))
        if min(self.clues) < NO_CLUE or max(self.clues) > 4:
            raise PuzzleError(tr("a number must be 0 to 4"))

    @property
    def grid(self) -> Grid:
        return grid_of(self.columns, self.rows)

    @property
    def numbered(self) -> list[Point]:
        return [point for point, clue in enumerate(self.clues) if clue != NO_CLUE]

    @property
    def clue_share(self) -> float:
        return 1 - self.clues.count(NO_CLUE) / len(self.clues)
