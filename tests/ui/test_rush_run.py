import pygame
import pytest
from game.modes.rush_scoring import START_SECONDS


@pytest.fixture
def run(game):
    game.press("Menu", "Rush", "Start")
    return game.app.screen


def test_boards_grow_and_clean_solves_multiply(game, run):
    for side in (4, 5, 5, 6):
        assert len(game.rows) == side
        game.solve()
        game.wait(1.3)
    assert run.mode.standing.score == 160 + 2 * 250 + 3 * 250 + 4 * 360


def test_a_hint_costs_time_and_cannot_be_bought_without_it(game, run):
    for _ in range(12):
        game.type("h")
    assert run.mode.standing.seconds == pytest.approx(START_SECONDS - 80, abs=0.5)


def test_the_clock_stops_only_with_the_board_hidden(game, run):
    game.send(pygame.WINDOWFOCUSLOST)
    game.send(pygame.WINDOWFOCUSGAINED)
    game.wait(20, step=1)
    assert run.mode.standing.seconds == pytest.approx(START_SECONDS, abs=0.5)
    assert (game.app.screen.title, game.app.screen.covers) == ("Paused", True)


def test_moves_meant_for_the_board_do_not_answer_for_initials(game, run):
    game.solve()
    game.key(pygame.K_UP)
    while game.app.screen is run:
        game.frame(0.5)
    game.type("h")
    game.key(pygame.K_RETURN)
    game.wait(1)
    game.key(pygame.K_SPACE)
    game.type("zoey")
    game.key(pygame.K_RETURN)
    assert [score[:2] for score in game.app.scores.all()] == [("ZOE", 160)]


def test_a_score_outlives_closing_the_window(game, run):
    game.solve()
    game.send(pygame.QUIT)
    assert [score.points for score in game.app.scores.all()] == [160]
