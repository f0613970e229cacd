import pytest

from game.core.deduction import TECHNIQUES
from game.core.grid import EMPTY, opposite
from game.core.hints.lessons import LESSONS, Position, moves_by
from game.modes.tutorial import STAGES
from game.ui.framework.routes import ToLesson


def test_the_tutorial_is_played_through_by_hand(start):
    game = start((360, 640))
    game.finger = True
    game.press("Learn in a minute")
    for stage in STAGES:
        assert game.card.startswith(stage.title)
        game.solve()
        assert game.card.startswith(stage.moral_title)
        game.press("next")
    assert game.app.screen is game.app.play


def offers_tutorial(game):
    return "tutorial" in [control.id for control in game.app.controls()]


@pytest.mark.parametrize("link", ["3x2:b0f2a0", "daily", "2:i", "9x9:zz"])
def test_it_is_offered_on_a_first_visit_by_any_link(start, link):
    game = start()
    game.wait(2)
    game.bring(link, "address")
    assert offers_tutorial(game)


def test_it_is_offered_at_each_start_until_a_move_is_made(start):
    storage = start().host.storage
    second = start(storage=storage)
    assert offers_tutorial(second)
    second.tap(second.at(0, 0))
    second.press("new")
    second.wait(0.5)
    assert not offers_tutorial(start(storage=storage))


def test_it_is_not_offered_to_someone_who_has_been_through_it(start):
    game = start()
    game.press("tutorial", *["skip"] * len(STAGES))
    assert not offers_tutorial(game)
    assert not offers_tutorial(start(storage=game.host.storage))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_lesson_and_its_practice_accept_the_techniques_move(game, technique):
    game.app.open(ToLesson(technique))
    for _ in ("the lesson", "a practice position"):
        game.frame()
        shown = game.board_screen.mode.game
        move = moves_by(technique, Position(shown.puzzle, tuple(shown.board)))[-1]
        game.draw(move.cell, move.diagonal)
        assert game.card.startswith("That is it")
        game.press("Practise")


def test_a_lesson_does_not_accept_other_moves(game):
    position = LESSONS["pair"].position
    moves = moves_by("pair", position)
    game.app.open(ToLesson("pair"))
    game.frame()
    decided = {move.cell for move in moves}
    other = next(c for c, own in enumerate(position.board) if own == EMPTY and c not in decided)
    game.draw(other, 1)
    assert "another cell" in game.card
    game.play({moves[0].cell: opposite(moves[0].diagonal)})
    game.app.stack.invalidate()
    assert "turn it" in game.card


def test_a_hint_links_to_its_lesson_and_back(game):
    game.press("Hint")
    technique, rows = game.app.play.editor.view.spotlight.deduction.technique, game.rows
    game.press("Lesson")
    assert game.board_screen.mode.game.puzzle == LESSONS[technique].position.puzzle
    game.press("Back")
    assert game.rows == rows
