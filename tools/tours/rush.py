"""Every screen of Rush."""

from collections.abc import Iterator

from game.core.grid import EMPTY, opposite
from game.core.hints.lessons import simplest_step
from game.core.solver.catalogue.lessons import Position
from game.core.solver.deduction import Deduction
from game.core.work import finish
from game.modes.hint import HintStep
from game.modes.rush.numbers import CELEBRATION_SECONDS, LADDER, LAST_SECONDS
from game.profile.scores import Table
from game.ui.framework.routes import To
from tools.driver import Driver


def wait_for_the_board(driver: Driver) -> None:
    """From one board to the next."""
    while not driver.board_screen.mode.takes_moves:
        driver.frame(0.1)
    driver.pause()


def draw_next(driver: Driver, is_right: bool = True) -> int:
    """In the first empty cell, which it gives."""
    cell = driver.board_screen.mode.game.board.index(EMPTY)
    right = driver.solution()[cell]
    driver.draw(cell, right if is_right else opposite(right))
    return int(cell)


def _simplest_step(driver: Driver) -> Deduction:
    game = driver.board_screen.mode.game
    step = finish(simplest_step(Position(game.puzzle, tuple(game.board))))
    assert step
    return step


def rush_tour(driver: Driver) -> Iterator[str]:
    driver.app.scores.add(990, driver.host.today(), "OLD", Table.OLD)
    driver.app.open(To.RUSH_LOBBY)
    yield "rush-lobby"
    driver.press("start")
    yield "rush-first-board"
    rush = driver.board_screen.mode
    draw_next(driver, is_right=False)
    driver.wait(rush.patience + 0.1)
    yield "rush-free-slip"
    for _ in range(2):
        driver.solve()
        wait_for_the_board(driver)
    yield "rush"
    driver.solve()
    yield "rush-ribbon"
    wait_for_the_board(driver)
    draw_next(driver, is_right=False)
    driver.wait(rush.patience + 0.1)
    yield "rush-slip"
    driver.press("hint")
    yield "rush-hint"
    driver.press("back")
    yield "rush-paused"
    driver.press("go-on")
    draw_next(driver)
    rush.pass_time(rush.run.seconds - LAST_SECONDS + 2)
    driver.wait(3, step=0.5)
    yield "rush-last-seconds"
    driver.wait(LAST_SECONDS, step=0.5)
    yield "run-over"
    driver.press("sign", "A", "W")
    yield "initials"
    driver.press("done", "back")
    driver.press("daily-rush")
    yield from _far_into_a_run(driver)
    driver.press("back", "end-run")
    yield "daily-rush-over"
    driver.app.home()
    if driver.app.capabilities.keeps_records:
        driver.app.open(To.RESULTS)
        driver.settle()
        driver.press("old-scores")
        yield "rush-old-scores"
        driver.app.home()


def _far_into_a_run(driver: Driver) -> Iterator[str]:
    rush = driver.board_screen.mode
    while len(rush.run.boards) < len(LADDER):
        wait_for_the_board(driver)
        driver.play(dict(enumerate(rush.board.solution)))
        driver.wait(CELEBRATION_SECONDS + 0.2, step=0.2)
        driver.settle()
    while not HintStep.first(
        rush.game.puzzle, rush.game.board, step := _simplest_step(driver)
    ).later():
        driver.play({step.cell: step.diagonal})
    driver.press("hint")
    driver.settle()
    yield "rush-largest-board"
