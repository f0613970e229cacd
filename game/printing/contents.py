"""What goes into a booklet."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.grid import Board
from game.core.puzzle import Puzzle, tier_title
from game.core.verdict import Verdict
from game.text import tr


class Entry(NamedTuple):
    number: int  # counted through the whole booklet
    puzzle: Puzzle
    solution: Board
    difficulty: str | None
    grading_stopped: bool = False

    @classmethod
    def of(cls, number: int, puzzle: Puzzle, verdict: Verdict) -> "Entry | None":
        """None unless it has exactly one solution."""
        if verdict.solutions != 1 or verdict.solution is None:
            return None
        return cls(number, puzzle, verdict.solution, verdict.difficulty, verdict.grading_stopped)

    @property
    def size(self) -> str:
        return f"{self.puzzle.columns}×{self.puzzle.rows}"

    @property
    def grade(self) -> str:
        if self.difficulty:
            return tier_title(self.difficulty)
        return tr("Not graded") if self.grading_stopped else tr("Beyond expert")


class Booklet(NamedTuple):
    sections: Sequence[Sequence[Entry]]  # each starts a page
    title: str = "Slant"
    paper: str = "a4"
    per_page: int | None = None  # None leaves it to each section's size
    has_rules_page: bool = True
