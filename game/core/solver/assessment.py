"""What can be asked of a puzzle: how many solutions it has, its tier, or any one solution."""

from typing import Final, NamedTuple

from game.core.grid import Board, Diagonal
from game.core.puzzle import TIERS, Puzzle
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.catalogue import BELOW_WHAT_IF, THROUGH
from game.core.solver.search import Search
from game.core.solver.sweeps import Sweep, advance
from game.core.solver.techniques.what_if import what_if
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work, scaled

DEAD_END_LIMIT: Final = 20_000  # the search stops after backing out of this many clashes
QUICK_DEAD_END_LIMIT: Final = 20
_DEAD_ENDS_BEFORE_TECHNIQUES: Final = 200


class Count(NamedTuple):
    solutions: int | None  # 0, 1, 2 for several, or None if the search stopped at its limit
    solution: tuple[Diagonal, ...] | None  # one of them, if any was found


class Assessment:
    """Counting and grading both need the techniques, which run once, on one budget."""

    def __init__(self, worksheet: Worksheet) -> None:
        self._worksheet = worksheet
        self._techniques_ran = False
        self._tier: str | None = None
        self._solution: tuple[Diagonal, ...] | None = None

    def count(self) -> Work[Count]:
        try:
            return (yield from self._worksheet.budget.paced(self._count()))
        except LimitReachedError:
            return Count(None, self._solution)

    def tier(self) -> Work[str | None]:
        """The lowest whose techniques fill the board. May raise LimitReachedError."""
        return self._worksheet.budget.paced(self._find_tier())

    def _count(self) -> Work[Count]:
        yield from self._worksheet.settle()
        # A short search settles small boards and nearly bare ones sooner than the techniques would.
        count = yield from self._search(QUICK_DEAD_END_LIMIT)
        if count.solutions is not None:
            return count
        yield from self._run_techniques()
        return (yield from self._search(DEAD_END_LIMIT))

    def _find_tier(self) -> Work[str | None]:
        yield from self._run_techniques()
        if self._tier is None:
            yield from exhaust_deep_what_ifs(self._worksheet)
            self._note_if_solved(TIERS[-1])
        return self._tier

    def _run_techniques(self) -> Work[None]:
        """All but deep what-ifs, which take longer than a search."""
        if self._techniques_ran:
            return
        for tier in TIERS:
            if tier == TIERS[-1]:
                yield from exhaust_plain_what_ifs(self._worksheet)
            else:
                yield from advance(self._worksheet, THROUGH[tier])
            if self._note_if_solved(tier):
                break
        self._techniques_ran = True

    def _note_if_solved(self, tier: str) -> bool:
        if self._worksheet.is_full and self._worksheet.clash is None:
            self._tier = tier
        return self._tier is not None

    def _search(self, dead_end_limit: int) -> Work[Count]:
        worksheet = self._worksheet
        if worksheet.clash is not None:
            return Count(0, None)
        drawn, progress = len(worksheet.trail), worksheet.progress
        search = Search(worksheet, dead_end_limit)
        # How full a trial board is says little of how long the search will take.
        first = yield from scaled(search.next_solution(), progress, progress)
        self._solution = first or self._solution
        second = first and (yield from scaled(search.next_solution(), progress, progress))
        yield from scaled(worksheet.rewind_slowly(drawn), progress, progress)
        if search.gave_up:
            return Count(None, self._solution)
        return Count(2 if second else 1 if first else 0, first)


def count_solutions(puzzle: Puzzle, board: Board | None = None) -> Work[Count]:
    """With a board, only the solutions that contain it count."""
    worksheet = yield from load(puzzle, board, Budget.standard())
    return (yield from Assessment(worksheet).count())


class Grade(NamedTuple):
    difficulty: str | None  # the lowest tier whose techniques fill the board
    board: tuple[Diagonal, ...]  # as far as the techniques got


def grade(puzzle: Puzzle) -> Work[Grade]:
    """No difficulty if the techniques stop short, or the limit on effort stops them."""
    worksheet = yield from load(puzzle, budget=Budget.standard())
    try:
        tier = yield from Assessment(worksheet).tier()
    except LimitReachedError:
        tier = None
    return Grade(tier, tuple(worksheet.board))


def any_solution(worksheet: Worksheet, liked: Board | None = None) -> Work[Board | None]:
    """None if there is none. It draws on the worksheet, and may raise LimitReachedError."""
    yield from worksheet.settle()
    for limit in (_DEAD_ENDS_BEFORE_TECHNIQUES, DEAD_END_LIMIT):
        if limit == DEAD_END_LIMIT:
            yield from draw_what_techniques_force(worksheet)
        if worksheet.clash is not None:
            return None
        drawn, search = len(worksheet.trail), Search(worksheet, limit, liked)
        solution = yield from search.next_solution()
        if not search.gave_up:
            return solution
        yield from worksheet.rewind_slowly(drawn)
    raise LimitReachedError


def draw_what_techniques_force(worksheet: Worksheet) -> Work[None]:
    """All but deep what-ifs, which take longer than a search."""
    yield from advance(worksheet, BELOW_WHAT_IF)
    yield from exhaust_plain_what_ifs(worksheet)


def exhaust_deep_what_ifs(worksheet: Worksheet) -> Work[None]:
    """Plain what-ifs must have had their turn."""
    while (yield from _sweep_what_ifs(worksheet, BELOW_WHAT_IF)):
        yield from exhaust_plain_what_ifs(worksheet)


def exhaust_plain_what_ifs(worksheet: Worksheet) -> Work[None]:
    while (yield from _sweep_what_ifs(worksheet, lower=None)):
        pass


def _sweep_what_ifs(worksheet: Worksheet, lower: Sweep | None) -> Work[bool]:
    """Try every empty cell once. True if another sweep could find more."""
    at_start = len(worksheet.trail)
    for cell in worksheet.empty_cells():
        if worksheet.clash is not None:
            return False
        if not worksheet.board[cell] and (found := (yield from what_if(worksheet, cell, lower))):
            drawn = len(worksheet.trail)
            worksheet.draw(cell, found.diagonal)
            yield from advance(worksheet, BELOW_WHAT_IF, drawn)
        yield worksheet.progress
    return worksheet.clash is None and len(worksheet.trail) > at_start
