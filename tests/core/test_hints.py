import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.generator import generate
from game.core.grid import BACKSLASH, EMPTY, SLASH, grid_of, opposite
from game.core.hints.finder import Finished, HintFinder, Mistake, Stuck, find_hint
from game.core.hints.lessons import moves_by
from game.core.pictures import board_from, puzzle_from
from game.core.puzzle import TIERS, PuzzleError
from game.core.solver.assessment import (
    Count,
    Grade,
    count_solutions,
    draw_what_techniques_force,
    grade,
)
from game.core.solver.catalogue import TECHNIQUES
from game.core.solver.catalogue.lessons import Position
from game.core.solver.deduction import Deduction
from game.core.solver.step_choice import distance_key, nearest_first
from game.core.solver.walkthrough import rate, walkthrough
from game.core.solver.worksheet import load
from game.core.work import finish
from tests.core import reference

ROWS = list(TECHNIQUES)
RANKS = [ROWS[:9], ["loop-cell"], ["vertex-enum"], ROWS[11:13], ROWS[13:18]]


@cache
def solved(tier, seed, side=7):
    puzzle = finish(generate(side, side, tier, seed))
    return puzzle, finish(grade(puzzle)).board


def knowing(puzzle, solution):
    return HintFinder(puzzle, Count(1, tuple(solution)))


def hint(numbers, diagonals, *more):
    return finish(HintFinder(puzzle_from(numbers)).find(board_from(diagonals), *more))


def assert_is_the_simplest_and_nearest(puzzle, board, last_cell, found):
    for rank in RANKS:
        moves = [move for name in rank for move in moves_by(name, Position(puzzle, tuple(board)))]
        if moves:
            key = distance_key(puzzle.grid, last_cell)
            best = min(moves, key=lambda move: key(move.cell))
            assert (found.technique, found.cell) == (best.technique, best.cell)
            return
    assert found.technique == "what-if"


@given(st.sampled_from(TIERS), st.integers(0, 2), st.randoms(use_true_random=True))
def test_from_any_right_board_the_hint_is_right_simplest_and_nearest(tier, seed, random):
    puzzle, solution = solved(tier, seed)
    board = [EMPTY, *reference.thinned(solution[1:], EMPTY, random.random() ** 2, random)]
    last_cell = random.randrange(len(board))
    found = finish(find_hint(puzzle, board, last_cell))
    assert (board[found.cell], found.diagonal) == (EMPTY, solution[found.cell])
    assert TIERS.index(TECHNIQUES[found.technique]) <= TIERS.index(tier)
    assert_is_the_simplest_and_nearest(puzzle, board, last_cell, found)


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize(("seed", "side"), [(0, 7), (1, 7), (2, 7), (0, 13)])
def test_the_walkthrough_is_the_hints_from_an_empty_board(tier, seed, side):
    puzzle, solution = solved(tier, seed, side)
    board, previous, used = [EMPTY] * len(solution), None, set()
    for step in walkthrough(puzzle):
        last_cell = previous and previous.cell
        assert step == finish(knowing(puzzle, solution).find(board, last_cell, previous))
        if step.technique not in ROWS[:11]:
            assert_is_the_simplest_and_nearest(puzzle, board, last_cell, step)
        assert all(board[cell] for cell in step.cells)
        assert all(solution[first] == solution[second] for first, second in step.links)
        assert all(puzzle.clues[point] >= 0 for point in step.points)
        board[step.cell], previous = step.diagonal, step
        used.add(step.technique)
    assert tuple(board) == solution
    assert finish(find_hint(puzzle, board)) == Finished()
    needed = finish(rate(puzzle)).techniques
    assert needed == tuple(name for name in ROWS if name in used)
    assert TECHNIQUES[needed[-1]] == tier


@pytest.mark.parametrize("seed", range(3))
def test_ghosts_lead_step_by_step_to_the_clash_that_is_shown(seed):
    puzzle, _ = solved("expert", seed)
    board = [EMPTY] * 49
    for step in walkthrough(puzzle):
        trial = list(board)
        for number, (cell, diagonal) in enumerate(step.ghosts):
            assert trial[cell] == EMPTY
            if number == 0:
                assert (cell, diagonal) == (step.cell, opposite(step.diagonal))
            else:
                trial[cell] = opposite(diagonal)
                assert reference.broken_numbers(puzzle, trial) or reference.cells_on_loops(7, trial)
            trial[cell] = diagonal
        if step.ghosts:
            assert step.clash_points or step.clash_cells
            assert set(step.clash_points) <= reference.broken_numbers(puzzle, trial)
            assert set(step.clash_cells) <= reference.cells_on_loops(7, trial)
        board[step.cell] = step.diagonal


def test_it_first_finishes_the_number_that_it_hinted_last():
    numbers, board = "0.... ..... ...4. .....", r".... ..\. ...."
    assert hint(numbers, board, 0).technique == "corner-0"
    previous = Deduction("clue-4", 6, BACKSLASH, (13,))
    assert hint(numbers, board, 0, previous).points == (13,)


def test_a_loop_hint_shows_the_chain():
    found = hint(".... .... ....", r"/\/ \.\ ")
    assert (found.technique, found.cell, set(found.cells)) == ("loop-cell", 4, {0, 1, 3})


@pytest.mark.parametrize("known", [True, False])
def test_a_wrong_diagonal_is_shown_rather_than_reasoned_from(known):
    puzzle, solution = solved("medium", 0)
    board = [EMPTY] * 49
    board[3], board[20], board[40] = solution[3], opposite(solution[20]), opposite(solution[40])
    found = finish((knowing(puzzle, solution) if known else HintFinder(puzzle)).find(board))
    assert isinstance(found, Mistake)
    assert set(found.cells) == {20, 40}


def test_the_plainly_refuted_mistake_comes_first():
    puzzle, solution = solved("easy", 0)
    plain = {
        move.cell for name in ROWS[:9] for move in moves_by(name, Position(puzzle, (EMPTY,) * 49))
    }
    subtle = min(set(range(49)) - plain)
    board = [EMPTY] * 49
    for cell in (subtle, max(plain)):
        board[cell] = opposite(solution[cell])
    assert finish(find_hint(puzzle, board, subtle)) == Mistake((max(plain), subtle))


@settings(max_examples=150)
@given(reference.small_positions(), st.booleans())
def test_with_several_solutions_wrong_means_that_none_contains_the_board(position, scramble):
    puzzle, board = position
    board = board[::-1] if scramble else board
    fitting = reference.solutions(puzzle, board)
    found = finish(find_hint(puzzle, board))
    if not fitting:
        assert isinstance(found, Mistake)
        rest = [EMPTY if cell in found.cells else own for cell, own in enumerate(board)]
        assert reference.solutions(puzzle, rest)
        for cell in found.cells:
            assert not reference.solutions(puzzle, [*rest[:cell], board[cell], *rest[cell + 1 :]])
    elif isinstance(found, Deduction):
        assert {solution[found.cell] for solution in fitting} == {found.diagonal}
    elif isinstance(found, Stuck):
        assert board[found.cell] == EMPTY
        assert found.diagonal in {solution[found.cell] for solution in fitting}
    else:
        assert found == Finished()
        assert fitting == [board]


def test_a_look_at_the_solution_is_never_called_a_deduction():
    puzzle = puzzle_from("... ... ...")
    assert finish(knowing(puzzle, [SLASH] * 4).find([EMPTY] * 4, 3)) == Stuck(3, SLASH)
    assert list(walkthrough(puzzle)) == []


def test_a_puzzle_without_a_solution_has_no_hint():
    with pytest.raises(PuzzleError, match="no solution"):
        hint("... .0. ...", ".. ..")


def test_ring_by_ring_order_is_plain_distance_order():
    grid, chance = grid_of(40, 25), random.Random(1)
    for count in (50, 300, 1000):
        cells, origin = set(chance.sample(range(1000), count)), chance.randrange(1000)
        expected = sorted(cells, key=distance_key(grid, origin))
        assert list(nearest_first(grid, cells, origin)) == expected


def test_a_what_if_may_follow_more_than_counting_and_loops():
    puzzle = puzzle_from("...2.0 ..3.2. 0.22.. .1..3. .223.. ..0...")
    worksheet = finish(load(puzzle))
    finish(draw_what_techniques_force(worksheet))
    solution = finish(count_solutions(puzzle)).solution
    found = finish(find_hint(puzzle, worksheet.board))
    assert (found.technique, found.diagonal) == ("what-if", solution[found.cell])
    assert finish(grade(puzzle)) == Grade("expert", solution)


def test_a_unique_puzzle_beyond_expert_ends_in_a_reveal():
    puzzle = puzzle_from(
        "....2.... .4.3..220 ...2..2.. .23..2..2 22..2..20 .2.222... 1.4....2. ..2.222.. 1..2.2.0."
    )
    count, result = finish(count_solutions(puzzle)), finish(grade(puzzle))
    assert (count.solutions, result.difficulty) == (1, None)
    found = finish(find_hint(puzzle, result.board))
    assert found == Stuck(found.cell, count.solution[found.cell])
    assert result.board[found.cell] == EMPTY
