import pytest

from game.core.deduction import TECHNIQUES
from game.core.grid import EMPTY, opposite
from game.core.hints.lessons import LESSONS, Position, moves_by
from game.ui.scenes import visit
from game.ui.scenes.tutorial import STAGES


def test_the_tutorial_is_played_through_by_hand(start):
    game = start((360, 640))
    game.finger = True
    game.press("Learn in a minute")
    for stage in STAGES:
        assert game.card.startswith(stage.title)
        game.solve()
        assert game.card.startswith(stage.moral_title)
        game.press("next")
    assert game.app.scene is game.app.play


def test_it_is_not_offered_on_a_given_puzzle_or_a_second_start(start):
    game = start()
    game.bring("3x2:b0f2a0", "address")
    assert "Learn in a minute" not in [control.label for control in game.app.controls()]
    again = start(storage=start().host.storage)
    assert "Learn in a minute" not in [control.label for control in again.app.controls()]


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_lesson_and_its_practice_accept_the_techniques_move(game, technique):
    visit(game.app, "lesson", technique)
    for _ in ("the lesson", "a practice position"):
        game.frame()
        shown = game.board_scene.game
        move = moves_by(technique, Position(shown.puzzle, tuple(shown.board)))[-1]
        game.draw(move.cell, move.diagonal)
        assert game.card.startswith("That is it")
        game.press("Practise")


def test_a_lesson_does_not_accept_other_moves(game):
    position = LESSONS["pair"].position
    moves = moves_by("pair", position)
    visit(game.app, "lesson", "pair")
    game.frame()
    decided = {move.cell for move in moves}
    other = next(c for c, own in enumerate(position.board) if own == EMPTY and c not in decided)
    game.draw(other, 1)
    assert "another cell" in game.card
    game.board_scene.editor.play({moves[0].cell: opposite(moves[0].diagonal)})
    game.app.invalidate()
    assert "turn it" in game.card


def test_a_hint_links_to_its_lesson_and_back(game):
    game.press("Hint")
    technique, rows = game.app.play.editor.view.spotlight.deduction.technique, game.rows
    game.press("Lesson")
    assert game.board_scene.game.puzzle == LESSONS[technique].position.puzzle
    game.press("Back")
    assert game.rows == rows
