"""Which moves a lesson lets stand."""

import random
from itertools import permutations

import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH, opposite
from game.core.hints.lessons import COURSE, IDEAS, LESSONS, move_at, pattern_of, techniques_in
from game.modes.lesson import Asked, LessonMode, Reply


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("idea", IDEAS)
def test_the_pattern_can_be_finished_in_any_order_and_no_wrong_move_stands(idea, seed):
    mode, moves = LessonMode(idea), list(pattern_of(LESSONS[idea]).values())
    random.Random(seed).shuffle(moves)
    for move in moves:
        mode.play({move.cell: opposite(move.diagonal)})
        assert (mode.news, mode.marks.shaded) == (Asked(Reply.WRONG_WAY), (move.cell,))
        mode.play({move.cell: move.diagonal})
    assert mode.is_done


@pytest.mark.parametrize("idea", IDEAS)
def test_a_lesson_opens_with_a_cell_of_its_pattern_marked(idea):
    (cell,) = LessonMode(idea).marks.shaded
    assert cell in pattern_of(LESSONS[idea])


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.title)
def test_a_lesson_ends_only_when_no_cell_of_its_board_is_forced(lesson):
    mode = LessonMode(techniques_in(lesson)[0])
    while not mode.is_done:
        mode.show_move()
    empty = [cell for cell, own in enumerate(mode.game.board) if own == EMPTY]
    assert not [cell for cell in empty for idea in COURSE if move_at(idea, mode.position, cell)]


def test_runs_explains_every_move_by_runs_in_any_order():
    moves = {0: SLASH, 3: BACKSLASH, 4: BACKSLASH, 7: SLASH}
    for order in permutations(moves):
        mode = LessonMode("v-shape")
        for cell in order:
            mode.play({cell: moves[cell]})
            assert LESSONS[mode.news.step.deduction.technique] is mode.lesson, (order, cell)
        assert mode.is_done


def test_filling_the_board_in_one_drag_is_no_answer():
    mode = LessonMode("diagonal-pair")
    mode.play(dict.fromkeys(range(9), SLASH))
    assert (mode.news, mode.is_done) == (Asked(Reply.OTHER_CELL), False)
    assert mode.game.board == [SLASH] + [EMPTY] * 8
