import pytest

from game.core.clashes import find_clashes
from game.core.generator import generate
from game.core.hints.thin_lines import supposed_diagonals
from game.core.pictures import board_rows, puzzle_from
from game.core.solver.walkthrough import walkthrough
from game.core.wording import explain
from game.core.work import finish


def laid_over(board, supposed):
    return [supposed.get(cell, own) for cell, own in enumerate(board)]


def test_joining_two_1s_is_shown_as_the_loop_that_it_closes():
    puzzle, board = puzzle_from(".... .1.. ..1. ...."), [0] * 9
    supposed = supposed_diagonals(puzzle, board, next(walkthrough(puzzle)))
    assert board_rows(laid_over(board, supposed), 3) == ["/\\.", "\\\\\\", ".\\/"]


@pytest.mark.parametrize("seed", range(12))
def test_the_thin_lines_bear_out_the_sentence(seed):
    puzzle = finish(generate(9, 9, "hard", seed))
    board = [0] * 81
    for step in walkthrough(puzzle):
        supposed, why = supposed_diagonals(puzzle, board, step), explain(puzzle, board, step).why
        assert "thin line" not in why or supposed
        if step.technique == "v-shape":
            assert find_clashes(puzzle, laid_over(board, supposed)).points >= {step.points[-1]}
        if step.technique == "pair" and "takes only one" in why:
            far = next(p for p in step.points if p not in puzzle.grid.corners(step.cell))
            touching = sum(board[cell] == toward for cell, toward in puzzle.grid.around[far])
            assert puzzle.clues[far] - touching == 1
        board[step.cell] = step.diagonal
