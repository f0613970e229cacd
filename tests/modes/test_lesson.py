"""Which moves a lesson lets stand."""

import random
from itertools import permutations
from types import SimpleNamespace

import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.hints.lessons import COURSE, LESSONS, move_at, techniques_in
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.modes.lesson import Asked, Credit, Explained, LessonMode, Reply
from tests.core import reference


def practice(technique, seed):
    mode = LessonMode(technique, SimpleNamespace(fresh_seed=lambda: seed))
    mode.practise()
    while mode.deal.running:
        mode.deal.step()
    return mode


def forced_by_counting(puzzle, board):
    return {
        (cell, diagonal)
        for cell, own in enumerate(board)
        for diagonal in (BACKSLASH, SLASH)
        if own == EMPTY
        and reference.broken_numbers(
            puzzle, [*board[:cell], opposite(diagonal), *board[cell + 1 :]]
        )
    }


@pytest.mark.parametrize("seed", range(6))
def test_counting_accepts_every_move_that_counting_forces_and_no_other(seed):
    mode = practice("vertex-need", seed)
    puzzle, board = mode.position.puzzle, mode.position.board
    accepted = set()
    for cell in (cell for cell, own in enumerate(board) if own == EMPTY):
        for diagonal in (BACKSLASH, SLASH):
            mode = practice("vertex-need", seed)
            mode.play({cell: diagonal})
            if isinstance(mode.news, Explained):
                accepted.add((cell, diagonal))
    assert accepted == forced_by_counting(puzzle, board)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.title)
def test_the_pattern_can_be_finished_in_any_order_and_no_wrong_move_stands(lesson, seed):
    mode = practice(techniques_in(lesson)[0], seed)
    answer = finish(count_solutions(mode.game.puzzle)).solution
    cells = [cell for cell, own in enumerate(mode.game.board) if own == EMPTY]
    random.Random(seed).shuffle(cells)
    for cell in cells:
        mode.play({cell: opposite(answer[cell])})
        assert isinstance(mode.news, Asked)
        mode.play({cell: answer[cell]})
    assert mode.is_done
    assert reference.contains(answer, mode.position.board)


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.title)
def test_a_lesson_ends_only_when_no_cell_of_its_board_is_forced(lesson):
    mode = LessonMode(techniques_in(lesson)[0], None)
    while not mode.is_done:
        mode.show_move()
    empty = [cell for cell, own in enumerate(mode.game.board) if own == EMPTY]
    assert not [cell for cell in empty for idea in COURSE if move_at(idea, mode.position, cell)]


def test_runs_explains_every_move_by_runs_in_any_order():
    moves = {0: SLASH, 3: BACKSLASH, 4: BACKSLASH, 7: SLASH}
    for order in permutations(moves):
        mode = LessonMode("v-shape", None)
        for cell in order:
            mode.play({cell: moves[cell]})
            assert LESSONS[mode.news.step.deduction.technique] is mode.lesson, (order, cell)
        assert mode.is_done


def test_a_move_by_a_simpler_idea_stands_too():
    mode = practice("loop-cell", 0)
    mode.show_move()
    cell, diagonal = min(forced_by_counting(mode.game.puzzle, mode.game.board))
    mode.play({cell: diagonal})
    assert (mode.news.credit, cell in mode.fixed) == (Credit.ANOTHER_IDEA, True)


def test_filling_the_board_in_one_drag_is_no_answer():
    mode = LessonMode("diagonal-pair", None)
    mode.play(dict.fromkeys(range(9), SLASH))
    assert (mode.news, mode.is_done) == (Asked(Reply.OTHER_CELL), False)
    assert mode.game.board == [SLASH] + [EMPTY] * 8


@pytest.mark.parametrize("seed", range(8))
def test_counting_is_not_done_while_its_number_has_an_empty_cell(seed):
    first = practice("vertex-sat", seed)
    for cell, diagonal in forced_by_counting(first.game.puzzle, first.game.board):
        mode = practice("vertex-sat", seed)
        mode.play({cell: diagonal})
        (point,) = mode.news.step.deduction.points
        is_full = all(mode.game.board[each] for each, _ in mode.game.puzzle.grid.around[point])
        assert is_full or not mode.is_done
