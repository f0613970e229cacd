"""All that the game knows of one technique."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Final

from game.core.solver.catalogue.explaining import Explanation, Marks, Slide, StepOnBoard
from game.core.solver.catalogue.lessons import Lesson
from game.core.solver.sweeps import Finder, Revisit


class Rank(IntEnum):
    """A hint comes from the lowest rank that applies anywhere on the board."""

    COUNTING = 1
    LOOP = 2
    NUMBER_AND_LOOP = 3
    MEDIUM = 4
    HARD = 5
    WHAT_IF = 6


_TIERS_ABOVE_EASY: Final = {Rank.MEDIUM: "medium", Rank.HARD: "hard", Rank.WHAT_IF: "expert"}
# The worksheet itself notices counting and loops, and what-ifs are tried on every cell.
SWEPT_RANKS: Final = tuple(rank for rank in Rank if Rank.LOOP < rank < Rank.WHAT_IF)


class ThinLines(Enum):
    """When `slant solve --explain` lists the wrong diagonal and what it would force."""

    NEVER = auto()
    WITH_A_LOOP = auto()
    ALWAYS = auto()


@dataclass(frozen=True, kw_only=True)
class Technique:
    name: str  # as in a Deduction, and in the output of `slant solve`
    in_a_list: str  # a phrase for the list of what a puzzle needed; techniques may share one
    rank: Rank
    find: Finder
    revisit: tuple[Revisit, ...] = ()  # between them, every cell where a move can make it apply
    explain: Callable[[StepOnBoard], Explanation]
    show: Callable[[StepOnBoard], list[Slide]] | None = None  # unless `explain` says it all
    thin_lines: ThinLines = ThinLines.NEVER
    lesson: Lesson
    practice_band: tuple[int, str]  # the side and tier of the boards where it turns up soonest
    hinted_as: str | None = None  # a simpler technique that makes all its moves, if there is one

    @property
    def tier(self) -> str:
        return _TIERS_ABOVE_EASY.get(self.rank, "easy")

    @property
    def is_swept(self) -> bool:
        return self.rank in SWEPT_RANKS and self.hinted_as is None

    def slides(self, step: StepOnBoard) -> list[Slide]:
        if self.show:
            return self.show(step)
        return [Slide(self.explain(step).why, Marks((step.move.cell,), step.move.points))]
