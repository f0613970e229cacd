"""What can be asked of a generator, and what to say when it cannot deliver."""

from collections.abc import Callable
from math import ceil
from typing import Final, NamedTuple, TypeAlias

from game.core.grid import Grid, grid_of
from game.core.puzzle import TIERS, Puzzle, PuzzleError, check_size, tier_word
from game.core.work import Work
from game.text import phrase, tr

# From columns, rows, difficulty, seed and clue share.
PuzzleMaker: TypeAlias = Callable[[int, int, str, int, float], Work[Puzzle]]

MIN_SIDE: Final = 2
_MIN_SIDE_ABOVE_MEDIUM: Final = 3


def tiers_for(columns: int, rows: int) -> tuple[str, ...]:
    """The tiers that the generator can reach at a size."""
    if min(columns, rows) < MIN_SIDE:
        return ()
    return TIERS if min(columns, rows) >= _MIN_SIDE_ABOVE_MEDIUM else TIERS[:2]


class Knobs(NamedTuple):
    grid: Grid
    tier: str
    clue_share: float

    @classmethod
    def checked(cls, columns: int, rows: int, difficulty: str, clue_share: float) -> "Knobs":
        check_size(columns, rows, least=MIN_SIDE)
        if difficulty not in TIERS:
            message = phrase("difficulty must be one of {tiers}, not {given}")
            raise PuzzleError(tr(message, tiers=", ".join(TIERS), given=repr(difficulty)))
        if difficulty not in tiers_for(columns, rows):
            message = phrase("{tier} needs sides of {least} or more, not {columns}x{rows}")
            tier, least = tier_word(difficulty), _MIN_SIDE_ABOVE_MEDIUM
            raise PuzzleError(tr(message, tier=tier, least=least, columns=columns, rows=rows))
        if not 0 <= clue_share <= 1:
            reason = tr("the clue share must be 0 to 1, not {share}", share=f"{clue_share:g}")
            raise PuzzleError(reason)
        return cls(grid_of(columns, rows), difficulty, clue_share)

    @property
    def fewest_numbers(self) -> int:
        return ceil(self.clue_share * self.grid.point_count - 1e-9)

    @property
    def tries_at_the_share(self) -> int:
        """How many puzzles may fall short of it."""
        points = self.grid.point_count
        if self.tier != "easy" and points - self.fewest_numbers < 4 + points // 100:
            return 0  # so few blank points hardly ever stop the easy techniques
        return min(30, max(3, 1500 // self.grid.cell_count))

    def not_found(self) -> PuzzleError:
        if self.clue_share:
            message = phrase(
                "no {tier} puzzle of size {columns}x{rows} was found with a clue share of {share}; "
                "ask for less"
            )
        else:
            message = phrase(
                "no {tier} puzzle of size {columns}x{rows} was found; "
                "try another seed or a bigger board"
            )
        tier, share = tier_word(self.tier), f"{self.clue_share:g}"
        columns, rows = self.grid.columns, self.grid.rows
        return PuzzleError(tr(message, tier=tier, columns=columns, rows=rows, share=share))
