"""A whole run, for tests that need a score."""

from game.ui.screens.rush.ending import RunOver
from tools.tours.rush import wait_for_the_board


def run_a_rush(game, initials):
    """From the lobby, and back to it."""
    game.press("start")
    wait_for_the_board(game)
    game.solve()
    while not isinstance(game.app.screen, RunOver):
        game.drag((1, 100), hold=0)  # still there, but too slow
        game.wait(10, step=1)
    game.press("sign", *initials, "done", "back")
