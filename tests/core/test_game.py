import random

import pytest

from game.core import game as game_module
from game.core.game import Game
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.pictures import board_from, puzzle_from


@pytest.fixture
def game():
    return Game(puzzle_from(".... .... ...."))


def test_many_cells_are_one_step(game):
    assert game.play({0: SLASH, 1: SLASH, 4: BACKSLASH})
    assert game.board == board_from(r"//. .\.")
    assert game.last_cell == 4
    assert game.undo()
    assert not any(game.board)
    assert game.last_cell is None
    assert not game.undo()
    assert game.redo()
    assert game.board == board_from(r"//. .\.")
    assert not game.redo()


def test_a_move_that_changes_nothing_adds_no_step_and_keeps_redo(game):
    game.play({0: SLASH})
    game.play({1: SLASH})
    game.undo()
    assert not game.play({0: SLASH, 2: EMPTY})
    assert game.redo()


def test_a_new_move_drops_the_redo_steps(game):
    game.play({0: SLASH})
    game.undo()
    game.play({1: SLASH})
    assert not game.redo()
    assert game.board == board_from("./. ...")


def test_reset_clears_diagonals_and_marks_as_one_step(game):
    assert not game.reset()
    game.play({0: SLASH})
    game.play({1: SLASH}, [(3, 4)])
    assert game.reset()
    assert (any(game.board), game.marks) == (False, set())
    game.undo()
    assert (game.board, game.marks) == (board_from("//. ..."), {(3, 4)})


def test_marks_toggle_and_undo(game):
    game.play({}, [(0, 1)])
    game.play({}, [(0, 1), (1, 2)])
    assert game.marks == {(1, 2)}
    game.undo()
    assert game.marks == {(0, 1)}


def test_checkpoints_nest(game):
    game.play({0: SLASH})
    game.set_checkpoint()
    game.set_checkpoint()
    game.play({1: SLASH})
    game.set_checkpoint()
    game.play({2: SLASH})
    assert game.checkpoints == [1, 2]
    assert game.tentative_cells() == {1, 2}
    game.return_to_checkpoint()
    assert (game.board, game.tentative_cells()) == (board_from("//. ..."), {1})
    game.keep_since_checkpoint()
    assert (game.board, game.tentative_cells()) == (board_from("//. ..."), set())


def test_a_cell_put_back_is_not_tentative(game):
    game.play({0: SLASH})
    game.set_checkpoint()
    game.play({0: BACKSLASH})
    game.play({0: SLASH})
    assert game.tentative_cells() == set()


def test_undoing_past_a_checkpoint_drops_it(game):
    game.play({0: SLASH})
    game.set_checkpoint()
    game.undo()
    assert game.checkpoints == []


def test_going_back_stops_at_the_latest_right_board(game):
    for edits in ({0: BACKSLASH}, {0: SLASH}, {1: SLASH}, {2: BACKSLASH}, {3: SLASH}):
        game.play(edits)
    game.go_back_to_agree_with([SLASH] * 6)
    assert game.board == board_from("//. ...")


def test_a_capped_history_still_spans_from_empty_to_now(game, monkeypatch):
    monkeypatch.setattr(game_module, "SPARE_HISTORY", 20)
    chance = random.Random(1)
    board, marks = [EMPTY] * 6, set()
    for move in range(1000):
        cell, diagonal = chance.randrange(6), chance.randrange(3)
        toggled = {(0, chance.choice((1, 3)))} if move % 7 == 0 else set()
        game.play({cell: diagonal}, toggled)
        board[cell], marks = diagonal, marks ^ toggled
        if move % 100 == 0:
            game.set_checkpoint()
        assert sum(step.weight for step in game.steps) <= 20 + 8 * 6
        assert all(0 <= position <= game.position for position in game.checkpoints)
    game.go_to(0)
    assert (any(game.board), game.marks) == (False, set())
    game.go_to(10_000)
    assert (game.board, game.marks) == (board, marks)
