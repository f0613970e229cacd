"""The editor's verdict and helpers, against brute force on small boards."""

import random

import pytest

from game.core.editor.findings import conflict, examine, open_cells
from game.core.editor.helpers import complete, is_within, trim
from game.core.editor.symmetry import Symmetry
from game.core.generator import generate
from game.core.grid import BACKSLASH, EMPTY, SLASH, grid_of
from game.core.puzzle import NO_CLUE, TIERS, Puzzle, PuzzleError
from game.core.solver import assessment
from game.core.solver.budget import Budget
from game.core.verdict import judge
from game.core.work import finish
from game.formats.tatham import read_id
from tests.core import reference

SIZES = ((2, 2), (2, 3), (3, 3), (4, 2), (4, 3))


def drafts(count, changed):
    """Some of a filling's counts, with a few then changed at random."""
    chance = random.Random(changed)
    for _ in range(count):
        size = chance.choice(SIZES)
        counts = chance.choice(list(reference.fillings(*size).values()))
        clues = list(reference.thinned(counts, NO_CLUE, chance.uniform(0.1, 0.7), chance))
        for point in chance.sample(range(len(clues)), changed):
            clues[point] = chance.randint(1, min(len(grid_of(*size).around[point]), 3))
        yield Puzzle(*size, tuple(clues))


def numbered(puzzle):
    return {point for point, clue in enumerate(puzzle.clues) if clue != NO_CLUE}


def only(puzzle, points):
    clues = (clue if point in points else NO_CLUE for point, clue in enumerate(puzzle.clues))
    return Puzzle(puzzle.columns, puzzle.rows, tuple(clues))


def differing(solutions):
    return {cell for cell, own in enumerate(zip(*solutions, strict=True)) if len(set(own)) > 1}


@pytest.fixture(params=["search first", "techniques first"])
def either_way(request, monkeypatch):
    if request.param == "techniques first":
        monkeypatch.setattr(assessment, "_DEAD_ENDS_BEFORE_TECHNIQUES", 0)


def test_the_open_cells_are_exactly_those_where_solutions_differ(either_way):
    several = 0
    for puzzle in drafts(300, changed=0):
        solutions, found = reference.solutions(puzzle), finish(examine(puzzle))
        assert found.verdict.solutions == min(len(solutions), 2)
        assert (found.openness is None) == (len(solutions) == 1) == (found.effort is not None)
        if found.openness:
            several += 1
            cells = differing(solutions)
            forced = tuple(EMPTY if cell in cells else own for cell, own in enumerate(solutions[0]))
            assert found.openness == (cells, forced, False)
    assert several > 150


def test_a_conflict_has_no_solution_and_no_number_to_spare(either_way):
    sizes = []
    for puzzle in drafts(300, changed=2):
        found = finish(examine(puzzle))
        assert (found.conflict is None) == bool(reference.solutions(puzzle))
        if found.conflict:
            points = found.conflict.points
            sizes.append(len(points))
            assert points <= numbered(puzzle) and not found.stopped
            assert not reference.solutions(only(puzzle, points))
            assert all(reference.solutions(only(puzzle, points - {each})) for each in points)
    assert len(sizes) > 80 and max(sizes) >= 4


@pytest.mark.parametrize(("id", "point"), [("2x2:a3g", 1), ("2x2:1c0c1", 4)])
def test_one_number_can_be_a_conflict(id, point):
    assert finish(examine(read_id(id))).conflict == ({point}, False)


@pytest.mark.parametrize("limit", [0, 150, 600])
def test_what_is_found_before_the_limit_is_still_true(limit):
    stopped = set()
    for puzzle in drafts(150, changed=1):
        if solutions := reference.solutions(puzzle):
            found = finish(open_cells(puzzle, solutions[0], Budget(limit)))
            assert found.cells <= differing(solutions)
            assert found.stopped or found.cells == differing(solutions)
            assert all(reference.contains(each, found.forced) for each in solutions)
        else:
            found = finish(conflict(puzzle, Budget(limit)))
            assert not reference.solutions(only(puzzle, found.points))
        if found.stopped:
            stopped.add(type(found))
    assert len(stopped) == 2


@pytest.mark.parametrize("tier", TIERS)
def test_complete_keeps_the_numbers_and_leaves_one_solution(tier):
    for seed, puzzle in enumerate(drafts(30, changed=0)):
        result = finish(complete(puzzle, tier, seed))
        assert only(result, numbered(puzzle)) == puzzle
        assert len(reference.solutions(result)) == 1
        assert is_within(finish(judge(result)), tier)
        for point in numbered(result) - numbered(puzzle):
            assert not is_within(finish(judge(only(result, numbered(result) - {point}))), tier)


def test_complete_mends_a_missing_number_with_few():
    for seed in range(8):
        puzzle = finish(generate(7, 7, "medium", seed))
        draft = only(puzzle, sorted(numbered(puzzle))[1:])
        assert len(numbered(finish(complete(draft, "medium", seed))) - numbered(draft)) <= 2


def test_complete_follows_a_drawing_if_the_numbers_allow_it():
    blank, drawing = read_id("4x4:y"), (SLASH, BACKSLASH, EMPTY, EMPTY) * 4
    for seed in range(5):
        result = finish(complete(blank, "easy", seed, drawing=drawing))
        assert reference.contains(finish(judge(result)).solution, drawing)
    result = finish(complete(read_id("4x4:1x"), "easy", 1, drawing=drawing))
    assert finish(judge(result)).solution[0] == BACKSLASH


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("seed", range(3))
def test_trim_keeps_the_solution_and_only_what_the_tier_needs(tier, seed):
    full = finish(generate(6, 6, "easy", seed, 1.0))
    result = finish(trim(full, tier, seed))
    verdict = finish(judge(result))
    assert only(full, numbered(result)) == result
    assert is_within(verdict, tier) and verdict.solution == finish(judge(full)).solution
    needs = min(tier, "hard", key=TIERS.index)  # for expert it uses only short what-ifs
    for point in numbered(result):
        assert not is_within(finish(judge(only(result, numbered(result) - {point}))), needs)


@pytest.mark.parametrize("tier", TIERS)
def test_with_room_to_choose_both_helpers_reach_their_tier(tier):
    trimmed = finish(trim(finish(generate(8, 8, "easy", 1, 1.0)), tier, 1))
    completed = finish(complete(read_id("8x8:zzzc"), tier, 1))
    assert [finish(judge(each)).difficulty for each in (trimmed, completed)] == [tier, tier]


@pytest.mark.parametrize("symmetry", list(Symmetry)[1:])
def test_the_helpers_keep_a_symmetry(symmetry):
    completed = finish(complete(read_id("6x5:a1zn"), "medium", 1, symmetry))
    trimmed = finish(trim(finish(generate(6, 5, "easy", 1, 1.0)), "medium", 1, symmetry))
    for result in (completed, trimmed):
        points = numbered(result)
        assert {each for p in points for each in symmetry.partners(result.grid, p)} == points
        assert result.clue_share < 0.8 and is_within(finish(judge(result)), "medium")


def test_the_partners_of_a_point():
    partners = [each.partners(grid_of(3, 2), 1) for each in Symmetry]
    assert partners == [(1,), (1, 10), (1, 2), (1, 2, 9, 10)]


def test_the_helpers_say_why_they_cannot():
    with pytest.raises(PuzzleError, match="no solution"):
        finish(complete(read_id("2x2:4h"), "easy", 1))
    with pytest.raises(PuzzleError, match="exactly one solution"):
        finish(trim(read_id("2x2:i"), "easy", 1))
    with pytest.raises(PuzzleError, match="already harder"):
        finish(trim(finish(generate(6, 6, "hard", 1)), "medium", 1))
