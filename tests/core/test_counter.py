import random
from itertools import product

import pytest
from hypothesis import given

from game.core.clashes import is_solved
from game.core.generator import generate
from game.core.grid import BACKSLASH, SLASH
from game.core.pictures import puzzle_from
from game.core.puzzle import NO_CLUE, TIERS, Puzzle
from game.core.solver import assessment
from game.core.solver.assessment import Count, count_solutions, grade
from game.core.solver.search import Search
from game.core.solver.worksheet import load
from game.core.verdict import simple_flaw
from game.core.work import finish
from tests.core import reference


def assert_counts_like_brute_force(puzzle, board=None):
    expected = reference.solutions(puzzle, board or ())
    count = finish(count_solutions(puzzle, board))
    assert count.solutions == min(len(expected), 2)
    assert count.solution in (expected or [None])


@pytest.mark.parametrize(("columns", "rows"), [(2, 3), (3, 3)])
def test_against_brute_force_on_every_filling(columns, rows):
    chance = random.Random(1)
    points = range((columns + 1) * (rows + 1))
    for filling in product((BACKSLASH, SLASH), repeat=columns * rows):
        counts = [reference.touches(columns, filling, point) for point in points]
        for keep in (1, 0.55, 0.3):
            clues = reference.thinned(counts, NO_CLUE, keep, chance)
            assert_counts_like_brute_force(Puzzle(columns, rows, clues))


@given(reference.small_positions())
def test_only_solutions_that_contain_the_board_count(position):
    puzzle, board = position
    assert_counts_like_brute_force(puzzle, board)
    assert_counts_like_brute_force(puzzle, board[::-1])


@given(reference.small_positions(sizes=((3, 3), (4, 2))))
def test_the_search_lists_every_solution_once(position):
    puzzle, _ = position
    worksheet = finish(load(puzzle))
    finish(worksheet.settle())
    search = Search(worksheet, 10_000)
    found = list(iter(lambda: finish(search.next_solution()), None))
    assert sorted(found) == reference.solutions(puzzle)


@pytest.mark.parametrize("tier", TIERS)
def test_search_alone_and_techniques_first_agree(tier, monkeypatch):
    puzzle = finish(generate(14, 14, tier, 1))
    for quick_limit in (0, 10_000):
        monkeypatch.setattr(assessment, "QUICK_DEAD_END_LIMIT", quick_limit)
        assert finish(count_solutions(puzzle)) == Count(1, finish(grade(puzzle)).board)


@pytest.mark.parametrize("keep", [0, 0.1, 0.35])
def test_a_big_board_with_few_numbers_has_several(keep):
    counts = finish(generate(50, 50, "easy", 1, clue_share=1)).clues
    puzzle = Puzzle(50, 50, reference.thinned(counts, NO_CLUE, keep, random.Random(1)))
    count = finish(count_solutions(puzzle))
    assert count.solutions == 2
    assert is_solved(puzzle, count.solution)


def test_the_search_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(assessment, "QUICK_DEAD_END_LIMIT", 0)
    monkeypatch.setattr(assessment, "DEAD_END_LIMIT", 0)
    count = finish(count_solutions(puzzle_from("... ... ...")))
    assert count.solutions is None


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        (".... ..0. ....", "the 0 at point 3 of row 2 is not on the border"),
        ("..4 ... ...", "the 4 at point 3 of row 1 is in a corner"),
        ("... 3.. ...", "the 3 at point 1 of row 2 is on an edge"),
        (".... .44. ....", "the 4 at point 2 of row 2 and the 4 at point 3 of row 2 need opposite"),
        ("0.. .4. ...", "the 0 at point 1 of row 1 and the 4 at point 2 of row 2 need opposite"),
    ],
)
def test_simple_flaws_are_named(picture, words):
    assert words in simple_flaw(puzzle_from(picture))
    assert finish(count_solutions(puzzle_from(picture))) == Count(0, None)


@given(reference.small_positions())
def test_a_solvable_puzzle_has_no_flaw(position):
    assert simple_flaw(position[0]) is None
