"""Every screen of Rush, and the attract screen."""

from collections.abc import Iterator

from game.core.grid import opposite
from game.core.solver.walkthrough import walkthrough
from game.modes.hint import HintStep
from game.modes.rush.numbers import CELEBRATION_SECONDS, LADDER, LAST_SECONDS, PATIENCE_SECONDS
from game.profile.scores import Table
from game.ui.framework.routes import To
from game.ui.kiosk.attract import Attract
from tools.driver import Driver


def wait_for_the_board(driver: Driver) -> None:
    """Through the count-in, or from one board to the next."""
    while not driver.board_screen.mode.takes_moves:
        driver.frame(0.1)
    driver.pause()


def rush_tour(driver: Driver) -> Iterator[str]:
    driver.app.scores.add(990, driver.host.today(), "OLD", Table.OLD)
    driver.app.open(To.RUSH_LOBBY)
    yield "rush-lobby"
    driver.press("start")
    yield "rush-count-in"
    wait_for_the_board(driver)
    driver.solve()
    yield "rush-solved"
    driver.wait(CELEBRATION_SECONDS)
    wait_for_the_board(driver)
    solution, rush = driver.solution(), driver.board_screen.mode
    for cell in range(11):
        driver.draw(cell, solution[cell])
    yield "rush"
    driver.draw(12, opposite(solution[12]))
    driver.wait(PATIENCE_SECONDS + 0.1)
    yield "rush-slip"
    driver.press("hint")
    yield "rush-hint"
    driver.press("back")
    yield "rush-paused"
    driver.press("go-on")
    driver.draw(24, solution[24])
    rush.pass_time(rush.run.seconds - LAST_SECONDS + 2)
    driver.wait(3, step=0.5)
    yield "rush-last-seconds"
    driver.wait(LAST_SECONDS, step=0.5)
    yield "run-over"
    driver.press("sign", "A", "W")
    yield "initials"
    driver.press("done", "back", "table:old")
    yield "rush-old-scores"
    driver.press("daily-rush")
    yield from _far_into_a_run(driver)
    driver.press("back", "end-run")
    yield "daily-rush-over"
    driver.app.home()


def _far_into_a_run(driver: Driver) -> Iterator[str]:
    rush = driver.board_screen.mode
    while len(rush.run.boards) < len(LADDER):
        wait_for_the_board(driver)
        driver.play(dict(enumerate(rush.board.solution)))
        driver.wait(CELEBRATION_SECONDS + 0.2, step=0.2)
        driver.settle()
    for step in walkthrough(rush.game.puzzle):
        if HintStep.first(rush.game.puzzle, rush.game.board, step).later():
            break
        driver.play({step.cell: step.diagonal})
    driver.press("hint")
    driver.settle()
    yield "rush-largest-board"


def attract_tour(driver: Driver) -> Iterator[str]:
    attract = driver.app.screen
    if not isinstance(attract, Attract):
        raise LookupError("the kiosk is not waiting for a visitor")
    for points, initials in ((12_110, "KIT"), (10_380, "OWL"), (860, "")):
        driver.app.scores.add(points, driver.host.today(), initials)
    for scene in ("solve", "rush", "scores"):
        while attract.scene != scene:
            driver.frame(0.5)
        driver.wait(6, step=0.25)
        yield f"attract-{scene}"
