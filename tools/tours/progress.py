"""The Journey, and the review of a solve."""

from collections.abc import Iterable, Iterator

from game.core.grid import opposite
from game.modes.free_play.journey import Level
from game.profile.band import Band
from game.profile.results import RESULTS
from game.ui.framework.routes import ToJourney
from tools.driver import Driver


def solve_slowly(driver: Driver, stalls: dict[int, float]) -> None:
    """A cell every half second, but for the seconds given before some cells."""
    for cell, diagonal in enumerate(driver.solution()):
        driver.app.free_play.pass_time(stalls.get(cell, 0.5))
        driver.play({cell: diagonal})
    driver.wait(3, step=0.1)


def earn_stars(driver: Driver, levels: Iterable[Level], stars: int = 3) -> None:
    """As if they had been played, but with no solve among the results."""
    earned = {level.checksum: stars for level in levels}
    driver.app.player.store.change(RESULTS, lambda old: old._replace(stars={**old.stars, **earned}))


def journey_tour(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.home()
    app.open(ToJourney(4))
    yield "journey"
    driver.press("level:22")
    yield "level"
    for stall in (1, 400):
        solve_slowly(driver, {5: stall})
        driver.press("next")
    driver.press("menu", *["more"] * bool(app.end_visit), "journey")
    driver.settle()
    yield "journey-under-way"
    driver.press("finale")
    yield "finale"
    levels = app.free_play.journey.levels
    earn_stars(driver, levels[24:31])
    driver.solve()
    driver.wait(3, step=0.1)
    driver.press("next")
    driver.settle()
    driver.wait(2, step=0.2)
    yield "chapter-complete"
    earn_stars(driver, levels)
    app.home()
    app.open(ToJourney(9))
    driver.settle()
    yield "journey-complete"
    driver.press("picture")
    driver.wait(5.5, step=0.5)
    driver.settle()
    yield "journey-ending"
    app.home()


def review_tour(driver: Driver) -> Iterator[str]:
    for _ in range(3):
        driver.app.home().new_puzzle(Band(7, 7, "easy"))
        driver.settle()
        driver.play({3: opposite(driver.solution()[3])})
        solve_slowly(driver, {})
    yield "step-up"
    driver.press("review")
    yield "review-of-a-slip"
    driver.press("revisit")
    driver.settle()
    yield "review-slip-position"
    driver.app.home().new_puzzle(Band(7, 7, "medium"))
    driver.settle()
    solve_slowly(driver, {4: 6, 9: 7, 20: 48, 30: 16})
    yield "flawless"
    driver.press("review")
    yield "review"
    driver.press("revisit")
    driver.settle()
    yield "review-position"
    driver.app.home().new_puzzle(Band(5, 5, "easy"))
    driver.settle()
