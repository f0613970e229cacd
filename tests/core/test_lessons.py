import pytest
from hypothesis import given

from game.core.hints.finder import find_hint
from game.core.hints.lessons import COURSE, LESSONS, moves_by, practice_position, techniques_in
from game.core.pictures import board_from, puzzle_from
from game.core.solver.assessment import count_solutions
from game.core.solver.catalogue import TECHNIQUES
from game.core.solver.catalogue.lessons import Position
from game.core.wording import explain
from game.core.work import finish
from tests.core import reference


def assert_fits_a_card(text, most):
    assert 0 < len(text) <= most, text
    assert all(mark.isascii() or mark in "×·’…" for mark in text), text
    assert "/" not in text
    assert "\\" not in text


def assert_is_explained(position, move):
    told = explain(position.puzzle, position.board, move)
    assert_fits_a_card(told.title, 24)
    assert_fits_a_card(told.why, 160)
    assert_fits_a_card(told.where, 80)
    sentences = told.why.count(".")
    assert sentences == 1 or (sentences == 2 and TECHNIQUES[move.technique] in ("hard", "expert"))
    if len(move.points) <= 2 and not move.ghosts and not move.links and not move.group:
        assert all(str(position.puzzle.clues[point]) in told.why for point in move.points)
    assert not any(word in told.where for word in ("touch", "avoid", "slant"))


def test_every_technique_has_a_lesson_and_a_name():
    assert list(LESSONS) == list(TECHNIQUES)


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.title)
def test_a_lesson_is_small_solvable_and_about_its_idea(lesson):
    position = lesson.position
    assert_fits_a_card(lesson.idea, 90)
    assert lesson.idea.count(".") == 1
    assert max(position.puzzle.columns, position.puzzle.rows) <= 5
    assert finish(count_solutions(position.puzzle, position.board)).solutions
    simplest = finish(find_hint(position.puzzle, position.board))
    assert simplest.technique in techniques_in(lesson)
    assert len({TECHNIQUES[name] for name in techniques_in(lesson)}) == 1


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_practice_comes_from_the_generator_and_suits_the_technique(technique):
    positions = [finish(practice_position(technique, seed)) for seed in (1, 2, 1)]
    assert positions[0] == positions[2] != positions[1]
    for position in positions[:2]:
        assert max(position.puzzle.columns, position.puzzle.rows) <= 7
        assert finish(count_solutions(position.puzzle)).solutions == 1
        solution = finish(count_solutions(position.puzzle, position.board)).solution
        moves = moves_by(technique, position)
        assert moves
        for move in moves:
            assert move.diagonal == solution[move.cell]
            assert_is_explained(position, move)


@given(reference.small_positions())
def test_any_move_can_be_explained(position):
    for technique in TECHNIQUES:
        for move in moves_by(technique, Position(*position)):
            assert_is_explained(Position(*position), move)


@pytest.mark.parametrize(
    ("numbers", "diagonals", "words"),
    [
        ("... .2. ...", r"\/ ..", "This 2 already has its two diagonals"),
        ("... .3. ...", r"\\ ..", "One of this 3’s cells avoids it, so the other three"),
        (".... .11. ....", "... ...", "The right 1 takes only one diagonal"),
        ("... .3. .3. ...", ".. .. ..", "The bottom 3 needs at least one"),
        (".... .3.. .... ....", r"... ... \/.", "If this cell avoided the 3"),
        ("..... .323. .....", ".... ....", "leaving the right 3 short"),
        (".2.. ..3. .3.. ..2.", r"/\/ ... /\/", "leave a 3 too few"),
    ],
)
def test_the_sentence_fits_the_board(numbers, diagonals, words):
    puzzle, board = puzzle_from(numbers), board_from(diagonals)
    assert words in explain(puzzle, board, finish(find_hint(puzzle, board))).why
