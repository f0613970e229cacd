"""Which numbers a tier's techniques can do without.

A number is spare if the others give every cell round it. Testing each in turn would solve the
board once a number; here one half is put on the board while the other is tested, and so on down,
so that the tests share most of their reasoning.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Final, TypeAlias

from game.core.generator.answer import Answer
from game.core.grid import Cell, Point, opposite
from game.core.puzzle import TIERS
from game.core.solver.assessment import exhaust_plain_what_ifs
from game.core.solver.catalogue import BELOW_WHAT_IF, THROUGH
from game.core.solver.step_choice import nearest_first
from game.core.solver.sweeps import advance
from game.core.solver.techniques.what_if import SHORT_CHAIN, short_what_if
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work, batches

Group: TypeAlias = tuple[Point, ...]  # numbers that stay or go together

_CELLS_TRIED_BY_WHAT_IF: Final = 40  # the nearest to a number
_NUMBERS_PER_SLICE: Final = 100
_BLOCK_SIDE: Final = 11  # in points; tests that lie close together share more


def needed_numbers(
    answer: Answer, tier: str, fixed: Sequence[Point], groups: Sequence[Group]
) -> Work[list[Point]]:
    """Tries to drop each group in turn, a block of the board at a time.

    With the fixed numbers, all of the groups must solve it.
    """
    place = answer.grid.point_xy
    groups = sorted(groups, key=lambda group: [each // _BLOCK_SIDE for each in place(group[0])])
    thinner = _Thinner((yield from load(answer.puzzle(fixed))), answer, tier)
    work = thinner.worksheet.budget.paced(thinner.thin(groups))
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return [point for group in stop.value for point in group]
        yield thinner.decided / max(len(groups), 1)


class _Thinner:
    def __init__(self, worksheet: Worksheet, answer: Answer, tier: str) -> None:
        self.worksheet, self._answer = worksheet, answer
        self._sweep = THROUGH.get(tier, BELOW_WHAT_IF)
        self._uses_what_ifs = tier == TIERS[-1]
        self.decided = 0

    def thin(self, groups: Sequence[Group]) -> Work[list[Group]]:
        yield from advance(self.worksheet, self._sweep)
        if self._uses_what_ifs:
            yield from exhaust_plain_what_ifs(self.worksheet)
        return (yield from self._needed(groups))

    def _needed(self, groups: Sequence[Group]) -> Work[list[Group]]:
        """Every other number that is still in the puzzle is on the worksheet."""
        useful = [group for group in groups if self._empty_round(group)]
        self.worksheet.budget.spent += 2 * len(groups)
        self.decided += len(groups) - len(useful)
        if len(useful) > 1:
            earlier, later = useful[: len(useful) // 2], useful[len(useful) // 2 :]
            kept = yield from self._needed_beside(earlier, later)
            return kept + (yield from self._needed_beside(later, kept))
        self.decided += len(useful)
        if useful and self._uses_what_ifs and (yield from self._what_ifs_fill(useful[0])):
            return []
        return useful

    def _needed_beside(self, groups: Sequence[Group], others: Sequence[Group]) -> Work[list[Group]]:
        worksheet, drawn = self.worksheet, len(self.worksheet.trail)
        points = tuple(point for group in others for point in group)
        for batch in batches(points, _NUMBERS_PER_SLICE):
            for point in batch:
                worksheet.add_number(point, self._answer.counts[point])
            worksheet.budget.spent += 2 * len(batch)
            yield 0.0
        yield from advance(worksheet, self._sweep, drawn, new_numbers=points)
        kept = yield from self._needed(groups)
        yield from worksheet.rewind_slowly(drawn)
        for point in points:
            worksheet.remove_number(point)
        return kept

    def _empty_round(self, group: Group) -> list[Cell]:
        around, board = self.worksheet.grid.around, self.worksheet.board
        return [cell for point in group for cell, _ in around[point] if not board[cell]]

    def _what_ifs_fill(self, group: Group) -> Work[bool]:
        """Short ones nearby, which are all that a generated puzzle asks of a player."""
        while empty := self._empty_round(group):
            if not (yield from self._draw_a_what_if(near=empty[0])):
                return False
        return True

    def _draw_a_what_if(self, near: Cell) -> Work[bool]:
        worksheet, drawn = self.worksheet, len(self.worksheet.trail)
        cells = nearest_first(worksheet.grid, set(worksheet.empty_cells()), near)
        for cell in islice(cells, _CELLS_TRIED_BY_WHAT_IF):
            found = short_what_if(worksheet, cell, opposite(self._answer.board[cell]))
            if found and len(found.ghosts) <= SHORT_CHAIN:
                worksheet.draw(cell, found.diagonal)
                yield from advance(worksheet, self._sweep, drawn)
                return True
            yield 0.0
        return False
