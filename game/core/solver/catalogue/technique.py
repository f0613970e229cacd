"""All that the game knows of one technique."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Final

from game.core.puzzle import TIERS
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
    title: str  # a phrase
    in_a_list: str  # a phrase for the list of what a puzzle needed; techniques may share one
    tier: str
    rank: Rank
    priority: int  # where several of a rank force one cell, the lowest names the step
    find: Finder
    revisit: tuple[Revisit, ...] = ()  # between them, every cell where a move can make it apply
    explain: Callable[[StepOnBoard], Explanation]
    show: Callable[[StepOnBoard], list[Slide]] | None = None  # unless `explain` says it all
    thin_lines: ThinLines = ThinLines.NEVER
    lesson: Lesson
    practice_band: tuple[int, str]  # the side and tier of the boards where it turns up soonest
    hinted_as: str | None = None  # a simpler technique that makes all its moves, if there is one

    def __post_init__(self) -> None:
        if self.tier not in TIERS:
            raise ValueError(f"{self.name} has no known tier")
        if (self.tier == TIERS[-1]) != (self.rank == Rank.WHAT_IF):
            raise ValueError(f"{self.name}: the solver takes expert to mean what-ifs")
        if bool(self.revisit) != self.is_swept:
            raise ValueError(f"{self.name} must say what to revisit if it is swept, and only then")

    @property
    def is_swept(self) -> bool:
        return self.rank in SWEPT_RANKS and self.hinted_as is None

    def slides(self, step: StepOnBoard) -> list[Slide]:
        if self.show:
            return self.show(step)
        return [Slide(self.explain(step).why, Marks((step.move.cell,), step.move.points))]
