"""Every screen of Rush, and the attract screen."""

from collections.abc import Iterator

from game.ui.framework.routes import To
from tools.driver import Driver


def rush_tour(driver: Driver) -> Iterator[str]:
    driver.app.open(To.RUSH_LOBBY)
    driver.press("start")
    yield "rush"
    driver.solve()
    yield "rush-solved"
    driver.press("back")
    yield "rush-paused"
    driver.press("end-run")
    driver.wait(1)
    driver.press("A", "W")
    yield "initials"
    driver.press("done")
    driver.app.home()


def attract_tour(driver: Driver) -> Iterator[str]:
    driver.wait(20, step=0.5)
    yield "attract"
