"""Every screen of a duel, and the moves that tests and the benchmark play one with."""

from collections.abc import Iterator

from game.core.grid import BACKSLASH, SLASH, Cell
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.modes.duel.match import Phase
from game.ui.framework.routes import To
from game.ui.screens.duel.match import DuelScreen
from game.ui.toolkit.box import Spot
from tools.driver import Driver


def duel_screen(driver: Driver) -> DuelScreen:
    driver.app.stack.widgets()  # brings the screen up to date with its duel
    screen = driver.app.screen
    if not isinstance(screen, DuelScreen):
        raise LookupError(f"{type(screen).__name__} is no duel")
    return screen


def wait_for(driver: Driver, phase: Phase) -> None:
    for _ in range(1000):
        if duel_screen(driver).duel.phase is phase:
            return
        driver.frame(0.25)
    raise LookupError(f"the duel never came to {phase.name}")


def spot_of(driver: Driver, side: int, cell: Cell) -> Spot:
    return duel_screen(driver).lanes[side].controller.view.viewport.box_of_cell(cell).centre


def fill(driver: Driver, side: int, share: float = 1) -> None:
    """Draws this share of a side's solution, as one move with no gesture."""
    editor = duel_screen(driver).lanes[side].controller
    solution = finish(count_solutions(editor.game.puzzle)).solution or ()
    editor.play(dict(enumerate(solution[: round(len(solution) * share)])))
    driver.app.stack.invalidate()
    driver.frame()


def duel_tour(driver: Driver) -> Iterator[str]:
    driver.app.open(To.DUEL_LOBBY)
    driver.press("side-0:rookie")
    yield "duel-lobby"
    driver.press("band")
    yield "duel-boards"
    driver.press("done")
    driver.press("start")
    yield "duel-count-in"
    wait_for(driver, Phase.RACING)
    fill(driver, 0, 0.3)
    fill(driver, 1, 0.6)
    duel_screen(driver).lanes[1].controller.play(
        {18: SLASH, 19: BACKSLASH, 23: BACKSLASH, 24: SLASH}
    )
    driver.app.stack.invalidate()
    yield "duel"
    driver.press("back")
    yield "duel-paused"
    driver.press("go-on")
    for winner in (1, 0):
        wait_for(driver, Phase.RACING)
        driver.wait(12, step=1)
        fill(driver, winner)
        yield f"duel-round-to-{winner + 1}"
        driver.press("next")
    wait_for(driver, Phase.RACING)
    fill(driver, 1)
    wait_for(driver, Phase.MATCH_OVER)
    yield "duel-won"
    yield from _against_the_computer(driver)
    driver.app.home()


def _against_the_computer(driver: Driver) -> Iterator[str]:
    driver.press("back", "alone", "side-0:casual", "side-1:fierce")
    yield "duel-lobby-alone"
    driver.press("start")
    yield "duel-count-in-alone"
    wait_for(driver, Phase.RACING)
    driver.wait(9, step=0.5)
    fill(driver, 0, 0.4)
    yield "duel-alone"
    fill(driver, 1)
    yield "duel-round-lost"
    driver.press("next")
    wait_for(driver, Phase.RACING)
    fill(driver, 1)
    wait_for(driver, Phase.MATCH_OVER)
    yield "duel-lost"
