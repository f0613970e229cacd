"""What a crafted puzzle promises, as a test of its walkthrough."""

from collections.abc import Sequence
from math import isqrt
from typing import Final

from game.core.grid import Grid
from game.core.puzzle import TIERS
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import cruxes

MOST_GHOSTS: Final = 6

# By a puzzle's tier, its least cruxes of each tier on 10×10.
_LEAST_ON_TEN: Final[dict[str, dict[str, int]]] = {
    "easy": {},
    "medium": {"medium": 5},
    "hard": {"hard": 4},
    "expert": {"expert": 3, "hard": 2},
}
_FEWEST_CELLS: Final = 25  # a smaller board has no room to spread cruxes over
_FEWEST_CELLS_FOR_A_LOOP: Final = 36
_HIGHEST_SHARE: Final = 0.5  # more numbers than this give cruxes away
_ROOM_FOR_ALL_CRUXES: Final = 0.8  # the share of the board that they take between them


def least_cruxes(grid: Grid, tier: str) -> dict[str, int]:
    """In proportion to the side of a square board of the same area."""
    side = isqrt(grid.cell_count)
    return {name: max(1, (least * side + 2) // 10) for name, least in _LEAST_ON_TEN[tier].items()}


class Brief:
    def __init__(self, grid: Grid, tier: str, clue_share: float) -> None:
        self.grid, self.tier = grid, tier
        self._tier_only = grid.cell_count < _FEWEST_CELLS or clue_share > _HIGHEST_SHARE
        self._least = least_cruxes(grid, tier)

    def admits(self, steps: Sequence[Deduction]) -> bool:
        """What is never given up: a whole solve, the exact tier and short what-ifs."""
        if len(steps) < self.grid.cell_count:
            return False
        highest = max((CATALOGUE[step.technique].tier for step in steps), key=TIERS.index)
        return highest == self.tier and all(len(step.ghosts) <= MOST_GHOSTS for step in steps)

    def shortfall(self, steps: Sequence[Deduction]) -> float:
        """How far an admitted walkthrough is from the brief; 0 if it meets it."""
        cells = self.grid.cell_count
        if self._tier_only:
            return 0
        if self.tier == "easy":
            looped = any(step.technique == "loop-cell" for step in steps)
            return cells >= _FEWEST_CELLS_FOR_A_LOOP and not looped
        places = cruxes(steps, self.tier)
        starts_late = max(0, 2 * places[0] + 1 - cells) / cells
        return sum(self._lacking(steps).values()) + starts_late + (3 * places[-1] <= cells)

    def is_worth_building_on(self, steps: Sequence[Deduction]) -> bool:
        """Whether all that it lacks could be added before its first crux."""
        cells, places = self.grid.cell_count, cruxes(steps, self.tier)
        return 3 * places[-1] > cells and all(
            places[0] * self._least[tier] >= _ROOM_FOR_ALL_CRUXES * cells * lacking
            for tier, lacking in self._lacking(steps).items()
        )

    def _lacking(self, steps: Sequence[Deduction]) -> dict[str, int]:
        return {
            tier: max(0, least - len(cruxes(steps, tier))) for tier, least in self._least.items()
        }
