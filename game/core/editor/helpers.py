"""Complete, which adds numbers to a draft, and Trim, which takes them away."""

from collections.abc import Collection
from contextlib import suppress
from typing import Final

from game.core.editor.symmetry import Symmetry
from game.core.editor.thinning import Group, needed_numbers
from game.core.generator.answer import Answer, random_filling
from game.core.generator.removal_order import removal_order
from game.core.grid import Board, Point
from game.core.puzzle import TIERS, Puzzle, PuzzleError
from game.core.rng import Rng
from game.core.solver.assessment import any_solution, grade
from game.core.solver.budget import Budget, LimitReachedError
from game.core.solver.worksheet import load
from game.core.verdict import Verdict, judge, why_unsolvable
from game.core.work import Work, batches, scaled
from game.text import tr

# The order of removal decides how well it goes, so a small job is tried in several.
_MOST_TRIES: Final = 24
_NUMBERS_IN_ALL_TRIES: Final = 800
_MANY_ADDED: Final = 6  # from here, needing the tier matters more than one number fewer


def is_within(verdict: Verdict, tier: str) -> bool:
    """Whether it has one solution, which this tier's techniques reach."""
    return verdict.difficulty in TIERS[: TIERS.index(tier) + 1]


def complete(
    puzzle: Puzzle, tier: str, seed: int, symmetry: Symmetry = Symmetry.NONE, drawing: Board = ()
) -> Work[Puzzle]:
    """Keeps every number. The solution holds the `drawing`, if the numbers allow that."""
    verdict = yield from scaled(judge(puzzle), 0, 0)
    if verdict.solutions == 0:
        raise PuzzleError(why_unsolvable(puzzle))
    if verdict.solution is None:
        raise PuzzleError(tr("the search stopped at its limit before it found a solution"))
    if is_within(verdict, tier):
        return puzzle
    grid, rng = puzzle.grid, Rng(seed)
    fixed = {each for point in puzzle.numbered for each in symmetry.partners(grid, point)}
    blank = set(range(grid.point_count)) - fixed
    results, tries = [], _tries(len(blank))
    for done in range(tries):
        start, end = done / tries, (done + 1) / tries
        solution = yield from scaled(_some_solution(puzzle, drawing, rng), start, start)
        answer = Answer(grid, solution or verdict.solution)
        thinning = _thinned(answer, tier, fixed, blank, symmetry, rng)
        result = yield from scaled(thinning, start, end)
        results.append(result)
        adds_many = min(len(set(each.numbered) - fixed) for each in results) >= _MANY_ADDED
        if tries > 1 and adds_many and (yield from scaled(_needs(result, tier), end, end)):
            return result
    return min(results, key=lambda result: result.clue_share)


def trim(puzzle: Puzzle, tier: str, seed: int, symmetry: Symmetry = Symmetry.NONE) -> Work[Puzzle]:
    """Keeps the solution. The result needs this tier if a try finds such a one, and no higher."""
    verdict = yield from scaled(judge(puzzle), 0, 0)
    if verdict.solutions != 1 or verdict.solution is None:
        raise PuzzleError(tr("this needs a puzzle with exactly one solution"))
    if not is_within(verdict, tier):
        raise PuzzleError(tr("this puzzle is already harder than that"))
    numbered, rng = set(puzzle.numbered), Rng(seed)
    results, tries = [], _tries(len(numbered))
    for done in range(tries):
        start, end = done / tries, (done + 1) / tries
        answer = Answer(puzzle.grid, verdict.solution)
        result = yield from scaled(_thinned(answer, tier, (), numbered, symmetry, rng), start, end)
        if tries == 1 or (yield from scaled(_needs(result, tier), end, end)):
            return result
        results.append(result)
    return min(results, key=lambda result: result.clue_share)


def _needs(puzzle: Puzzle, tier: str) -> Work[bool]:
    return (yield from grade(puzzle)).difficulty == tier


def _tries(numbers: int) -> int:
    return max(1, min(_NUMBERS_IN_ALL_TRIES // (numbers + 1), _MOST_TRIES))


def _some_solution(puzzle: Puzzle, drawing: Board, rng: Rng) -> Work[Board | None]:
    """A random one, since a search left to itself draws stripes. None at the limit."""
    liked = yield from random_filling(puzzle.grid, rng, wished=drawing)
    budget = Budget.standard(0.25)
    with suppress(LimitReachedError):
        for board in (drawing, None) if any(drawing) else (None,):
            worksheet = yield from load(puzzle, board, budget)
            if solution := (yield from budget.paced(any_solution(worksheet, liked))):
                return solution
    return None


def _thinned(
    answer: Answer,
    tier: str,
    fixed: Collection[Point],
    loose: Collection[Point],
    symmetry: Symmetry,
    rng: Rng,
) -> Work[Puzzle]:
    """The answer's counts at the fixed points, and at those loose ones that the tier needs."""
    yield from answer.survey()
    groups: dict[Group, None] = {}
    for points in batches((yield from removal_order(answer, tier, rng)), 100):
        for point in points:
            partners = symmetry.partners(answer.grid, point)
            groups[tuple(each for each in partners if each in loose)] = None
        yield 0.0
    needed = yield from needed_numbers(answer, tier, sorted(fixed), list(filter(None, groups)))
    return answer.puzzle([*fixed, *needed])
