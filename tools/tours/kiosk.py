"""The kiosk, from its attract screen to the staff's page."""

from collections.abc import Iterator

from game.core.generator.answer import random_filling
from game.core.grid import grid_of
from game.core.ribbons import Mosaic
from game.core.rng import Rng
from game.core.work import finish
from game.profile.kiosk_config import KioskConfig
from game.profile.venue.display import hang
from game.ui.kiosk.app import STAFF_HOLD_SECONDS
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.welcome import HUNG_AT
from game.ui.screens.learning.hand import Hand
from tools.driver import Driver
from tools.tours.duel import duel_tour
from tools.tours.learning import drill_tour
from tools.tours.progress import journey_tour, review_tour
from tools.tours.rush import rush_tour

KIOSK_SIZES = ((800, 480), (1920, 1080), (1080, 1920), (3840, 2160))
KIOSK = KioskConfig(
    pin="2468",
    address="https://example.org/slant/",
    idle_seconds=30,
    title="Harbour Science Museum",
)


def wait_for_scene(driver: Driver, scene: str) -> None:
    attract = driver.app.screen
    if not isinstance(attract, Attract):
        raise LookupError("the kiosk is not waiting for a visitor")
    while attract.scene != scene:
        driver.frame(0.5)


def fill_the_wall(driver: Driver, count: int) -> None:
    for seed in range(count):
        board = finish(random_filling(grid_of(3, 3), Rng(seed)))
        hang(driver.app.store, driver.host.today(), Mosaic.of(3, board, seed * 4))


def follow_the_hand(driver: Driver, most: int = 9) -> int:
    """Taps where it points while there is one, and gives the number of taps."""
    for taps in range(most):
        hands = [each for each in driver.app.stack.widgets() if isinstance(each, Hand)]
        if not hands:
            return taps
        driver.pause()
        driver.tap(hands[0].start)
    return most


def _attract_tour(driver: Driver) -> Iterator[str]:
    for points, initials in ((12_110, "KIT"), (10_380, "OWL"), (860, "")):
        driver.app.scores.add(points, driver.host.today(), initials)
    fill_the_wall(driver, 20)
    for scene in ("mosaic", "rush", "wall", "scores"):
        wait_for_scene(driver, scene)
        driver.wait(5, step=0.5)
        yield f"attract-{scene}"


def kiosk_tour(driver: Driver, is_lowered: bool = False) -> Iterator[str]:
    yield from _attract_tour(driver)
    driver.tap(driver.app.renderer.area.centre)
    if is_lowered:
        driver.press("reach")
    follow_the_hand(driver, 3)
    yield "welcome"
    follow_the_hand(driver)
    driver.wait(HUNG_AT + 0.2, step=0.2)
    yield "welcome-done"
    driver.press("next")
    yield "home"
    driver.press("more")
    yield "more"
    driver.press("today")
    yield "today"
    for page in ("lessons", "settings"):
        driver.press("back", page)
        yield page
    driver.press("back", "back", "play", "hint")
    yield "play"
    driver.press("menu", "leave")
    yield "leaving"
    driver.press("stay")
    driver.press("tools")
    yield "tools"
    driver.press("phone")
    yield "phone"
    driver.press("back", "close")
    yield from journey_tour(driver)
    yield from review_tour(driver)
    yield from drill_tour(driver)
    yield from rush_tour(driver)
    yield from duel_tour(driver)
    driver.wait(KIOSK.idle_seconds + 2, step=0.5)
    yield "still-playing"
    driver.press("still-here", "menu")
    driver.drag((2, 2), hold=STAFF_HOLD_SECONDS + 0.2)
    driver.press(*"2468")
    yield "pin"
    driver.press("ok", "touch-test")
    driver.drag(*((x, driver.app.whole.h - 5 - x / 3) for x in range(5, 300, 15)))
    yield "touch-test"
    driver.press("back", "clear-scores")
    yield "staff"
    driver.press("keep-them", "remove-score", f"remove:{driver.app.scores.all()[-1].key}")
    yield "staff-scores"
