"""Chooses which deduction comes next: the lowest rank, then the cell nearest the last move."""

from collections.abc import Callable, Iterator
from typing import Final

from game.core.grid import BACKSLASH, SLASH, Cell, Grid
from game.core.solver.catalogue import BELOW_WHAT_IF, CATALOGUE, SWEEPS
from game.core.solver.catalogue.technique import SWEPT_RANKS, Rank
from game.core.solver.deduction import Deduction
from game.core.solver.sweeps import CELLS_PER_SLICE, affected_since
from game.core.solver.techniques.completions import enumerate_at
from game.core.solver.techniques.counting import count_at
from game.core.solver.techniques.what_if import SHORT_CHAIN, short_what_if, what_if
from game.core.solver.worksheet import LOOP, Worksheet
from game.core.work import Work

# Once a short what-if is in hand, only this many of the nearest cells are tried for a shorter.
WHAT_IF_NEIGHBOURHOOD: Final = 120
_FEW_ENOUGH_TO_SORT: Final = 100


def distance_key(grid: Grid, origin: Cell | None) -> Callable[[Cell], tuple[int, Cell]]:
    """Orders cells by straight distance from an origin (by default the first), then as read."""
    columns = grid.columns
    x, y = grid.cell_xy(origin or 0)
    return lambda cell: ((cell % columns - x) ** 2 + (cell // columns - y) ** 2, cell)


def nearest_first(grid: Grid, cells: set[Cell], origin: Cell | None) -> Iterator[Cell]:
    """A big set is sorted ring by ring, since the caller seldom reads far."""
    key = distance_key(grid, origin)
    x, y = grid.cell_xy(origin or 0)
    inner, radius = -1, 2
    while len(cells) > max(_FEW_ENOUGH_TO_SORT, radius * radius):
        left, right = max(x - radius, 0), min(x + radius + 1, grid.columns)
        near: list[Cell] = []
        for row in range(max(y - radius, 0), min(y + radius + 1, grid.rows)):
            near += cells.intersection(range(row * grid.columns + left, row * grid.columns + right))
        outer = radius * radius
        yield from (cell for far, cell in sorted(map(key, near)) if inner < far <= outer)
        inner, radius = outer, radius + radius // 2
    yield from (cell for far, cell in sorted(map(key, cells)) if far > inner)


class StepChooser:
    """Remembers where each rank found nothing, so that a whole walkthrough stays near-linear."""

    def __init__(self, worksheet: Worksheet) -> None:
        self.worksheet = worksheet
        self._empty = set(worksheet.empty_cells())
        self._drawn = len(worksheet.trail)
        self._countable: set[Cell] = set()
        self._looping: set[Cell] = set()
        self._what_ifs_seen = 0  # in the latest search for one
        # For each higher rank: the cells still worth asking, as of a count of drawn cells.
        self._hopeful = {rank: (self._empty.copy(), self._drawn) for rank in SWEPT_RANKS}

    def next_step(self, near: Cell | None, previous: Deduction | None) -> Work[Deduction | None]:
        worksheet = self.worksheet
        self._catch_up()
        if previous and (found := self._finish_number(previous, near)):
            return found
        if found := (yield from self._nearest(Rank.COUNTING, self._countable, near)):
            return found
        if found := (yield from self._nearest(Rank.LOOP, self._looping, near)):
            return found
        for rank, (cells, drawn) in self._hopeful.items():
            cells |= yield from affected_since(worksheet, SWEEPS[rank], drawn)
            cells &= self._empty
            self._hopeful[rank] = cells, len(worksheet.trail)
            if found := (yield from self._nearest(rank, cells, near)):
                return found
        return (yield from self._shortest_what_if(near))

    def moves_open(self, step: Deduction, most: int) -> Work[int]:
        """How many cells, up to `most`, have a move of the rank of the step just chosen."""
        rank = CATALOGUE[step.technique].rank
        if rank == Rank.WHAT_IF:
            return min(most, self._what_ifs_seen)
        if rank not in self._hopeful:
            return min(most, len(self._countable if rank == Rank.COUNTING else self._looping))
        cells, _ = self._hopeful[rank]
        found: set[Cell] = set()
        while len(found) < most and (move := (yield from self._nearest(rank, cells, step.cell))):
            cells.remove(move.cell)
            found.add(move.cell)
        cells |= found
        return len(found)

    def _catch_up(self) -> None:
        worksheet = self.worksheet
        for cells in (self._empty, self._countable, self._looping):
            cells.difference_update(worksheet.trail[self._drawn :])
        self._drawn = len(worksheet.trail)
        for cell, _, cause in worksheet.forced:
            if not worksheet.board[cell]:
                (self._looping if cause == LOOP else self._countable).add(cell)
        worksheet.forced.clear()

    def _finish_number(self, previous: Deduction, near: Cell | None) -> Deduction | None:
        worksheet = self.worksheet
        if len(previous.points) != 1 or previous.ghosts:
            return None
        (point,) = previous.points
        is_by_completions = previous.technique == "vertex-enum"
        cells = [cell for cell, _ in worksheet.grid.around[point] if not worksheet.board[cell]]
        for cell in sorted(cells, key=distance_key(worksheet.grid, near)):
            if found := count_at(worksheet, cell, point):
                return found
            if is_by_completions and (found := enumerate_at(worksheet, cell, point)):
                return found
        return None

    def _nearest(self, rank: Rank, cells: set[Cell], near: Cell | None) -> Work[Deduction | None]:
        """Drops from `cells` those where the rank finds nothing."""
        for tried, cell in enumerate(nearest_first(self.worksheet.grid, cells, near), 1):
            if found := SWEEPS[rank].deduce(self.worksheet, cell):
                return found
            cells.remove(cell)
            if tried % CELLS_PER_SLICE == 0:
                yield self.worksheet.progress
        return None

    def _shortest_what_if(self, near: Cell | None) -> Work[Deduction | None]:
        """Chains of plain counting and loops come first, since their ghosts explain themselves."""
        worksheet = self.worksheet
        best, self._what_ifs_seen = None, 0
        for chain in ("short", "long", "deep"):
            for tried, cell in enumerate(nearest_first(worksheet.grid, self._empty, near), 1):
                if chain == "short":
                    found = [short_what_if(worksheet, cell, each) for each in (BACKSLASH, SLASH)]
                else:
                    lower = BELOW_WHAT_IF if chain == "deep" else None
                    found = [(yield from what_if(worksheet, cell, lower))]
                self._what_ifs_seen += any(found)
                best = min(filter(None, (best, *found)), key=_chain_length, default=None)
                good_enough = best and (chain != "short" or _chain_length(best) <= SHORT_CHAIN)
                if good_enough and tried >= WHAT_IF_NEIGHBOURHOOD:
                    break
                yield worksheet.progress
            if best:
                break
        return best


def _chain_length(deduction: Deduction) -> int:
    return len(deduction.ghosts)
