"""Judging and hinting stop at a count of effort, and do nothing twice."""

from itertools import islice
from pathlib import Path

import pytest

from game.core.clashes import is_solved
from game.core.generator import generate
from game.core.grid import EMPTY, opposite
from game.core.hints.finder import HintFinder, Mistake, StoppedAtLimit, Stuck, find_hint
from game.core.pictures import puzzle_from
from game.core.puzzle import NO_CLUE, TIERS, Puzzle, PuzzleError
from game.core.solver import budget
from game.core.solver.assessment import Count, count_solutions, grade
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import walkthrough
from game.core.verdict import Verdict, judge, summary
from game.core.work import finish
from game.formats.tatham import read_id
from tests.core import reference

BEYOND_EXPERT = puzzle_from(
    "....2.... .4.3..220 ...2..2.. .23..2..2 22..2..20 .2.222... 1.4....2. ..2.222.. 1..2.2.0."
)


def slow_search(side):
    return read_id((Path(__file__).parent / f"puzzles/slow-search-{side}.txt").read_text().strip())


def all_twos(side):
    """Every pair of cells is linked, so chains bend back on themselves everywhere."""
    edges = [(x in (0, side)) + (y in (0, side)) for y in range(side + 1) for x in range(side + 1)]
    return Puzzle(side, side, tuple((2, 1, NO_CLUE)[count] for count in edges))


@pytest.fixture
def effort(monkeypatch):
    """Runs work, and gives its result and all the effort that it spent."""
    budgets, begin = [], budget.Budget.__init__

    def noted(self, *limit):
        begin(self, *limit)
        budgets.append(self)

    def run(work):
        budgets.clear()
        return finish(work), sum(each.spent for each in budgets)

    monkeypatch.setattr(budget.Budget, "__init__", noted)
    return run


@pytest.fixture
def limit(monkeypatch):
    return lambda effort: monkeypatch.setattr(budget, "EFFORT_LIMIT", effort)


def test_a_hard_search_stops_at_the_limit_with_steady_progress():
    seen = []

    def judging():
        seen.append((yield from judge(slow_search(100))))

    progress = list(judging())
    assert seen == [Verdict(None, None, None)]
    assert progress == sorted(progress)
    assert 0.9 < progress[-1] <= 1
    assert len(set(progress[len(progress) // 2 :])) > 1000
    assert 10_000 < len(progress) < 40_000


def test_only_the_first_hint_after_a_hard_search_is_slow(effort):
    puzzle = slow_search(70)
    finder, board = HintFinder(puzzle), [EMPTY] * 4900
    step, first = effort(finder.find(board))
    count, again = effort(finder.count())
    assert (count.solutions, again) == (2, 0)
    assert is_solved(puzzle, count.solution)
    for _ in range(5):
        board[step.cell] = step.diagonal
        step, spent = effort(finder.find(board, step.cell, step))
        assert spent < first / 100
    board[step.cell] = opposite(step.diagonal)
    hint, spent = effort(finder.find(board))
    assert hint == Mistake((step.cell,))
    assert spent < first / 10


@pytest.mark.parametrize("work", [judge, grade, count_solutions])
def test_each_kind_of_work_keeps_to_the_limit(work, effort, limit):
    limit(100_000)
    assert 100_000 < effort(work(slow_search(70)))[1] < 120_000
    assert effort(work(all_twos(60)))[1] < 120_000


def test_a_grade_that_stops_keeps_no_assumed_diagonal(limit):
    solution = finish(count_solutions(BEYOND_EXPERT)).solution
    for most in range(0, 60_000, 1500):
        limit(most)
        assert reference.contains(solution, finish(grade(BEYOND_EXPERT)).board)


def test_grading_that_stops_is_not_called_beyond_expert(effort, limit):
    assert summary(BEYOND_EXPERT, finish(judge(BEYOND_EXPERT))) == "one solution, beyond expert"
    limit(effort(count_solutions(BEYOND_EXPERT))[1] + 100)
    verdict = finish(judge(BEYOND_EXPERT))
    assert (verdict.solutions, verdict.difficulty) == (1, None)
    assert "stopped at its limit" in summary(BEYOND_EXPERT, verdict)


@pytest.mark.parametrize("tier", TIERS[1:])
def test_judging_solves_once(tier, effort):
    puzzle = finish(generate(25, 25, tier, 1))
    (verdict, judging), (_, counting) = effort(judge(puzzle)), effort(count_solutions(puzzle))
    graded, grading = effort(grade(puzzle))
    assert verdict == Verdict(1, graded.board, tier)
    assert judging < counting + grading / 10


def test_a_hint_or_walkthrough_that_finds_no_step_stops_at_the_limit(effort, limit):
    bare, board = Puzzle(30, 30, (NO_CLUE,) * 31**2), [EMPTY] * 900
    finder = HintFinder(bare, finish(count_solutions(bare)))
    expert = finish(generate(20, 20, "expert", 1))
    limit(20_000)
    hint, spent = effort(finder.find(board))
    assert isinstance(hint, StoppedAtLimit)
    assert spent < 20_000
    assert effort(finder.find(board)) == (hint, 0)
    assert 0 < len(list(walkthrough(expert))) < 400


def test_a_count_that_found_nothing_is_not_tried_again(effort):
    finder = HintFinder(slow_search(100), Count(None, None))

    def refused():
        with pytest.raises(PuzzleError, match="search limit"):
            yield from finder.find([EMPTY] * 10_000)

    assert effort(refused())[1] < budget.EFFORT_LIMIT / 20


def test_a_solution_found_for_the_players_board_is_kept(effort):
    puzzle = Puzzle(4, 4, (NO_CLUE,) * 25)
    finder = HintFinder(puzzle)
    first = finish(finder.count()).solution
    board = [opposite(first[0]), *[EMPTY] * 15]
    hint = finish(finder.find(board))
    assert type(hint) is Stuck
    board[hint.cell] = hint.diagonal
    knowing = HintFinder(puzzle, Count(1, (*board[:2], *first[2:])))
    only_choosing = effort(knowing.find(board))[1]
    assert effort(finder.find(board))[1] == only_choosing


def test_work_dropped_half_way_leaves_the_finder_sound():
    puzzle = finish(generate(16, 16, "expert", 1))
    board = [EMPTY] * 256
    for step in walkthrough(puzzle):
        if step.ghosts:
            break
        board[step.cell] = step.diagonal
    expected, pauses = finish(find_hint(puzzle, board)), len(list(find_hint(puzzle, board)))
    assert isinstance(expected, Deduction)
    for stop in range(1, pauses, pauses // 6):
        finder = HintFinder(puzzle)
        list(islice(finder.find(board), stop))
        assert finish(finder.find(board)) == expected
