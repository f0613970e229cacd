"""The kiosk, from its attract screen to the staff's page."""

from collections.abc import Iterator

from game.profile.kiosk_config import KioskConfig
from game.ui.kiosk.app import STAFF_HOLD_SECONDS
from tools.driver import Driver
from tools.tours.duel import duel_tour
from tools.tours.learning import drill_tour
from tools.tours.progress import journey_tour, review_tour
from tools.tours.rush import attract_tour, rush_tour

KIOSK_SIZES = ((800, 480), (1920, 1080), (1080, 1920), (3840, 2160))
KIOSK = KioskConfig(
    pin="2468",
    address="https://example.org/slant/",
    idle_seconds=30,
    title="Harbour Science Museum",
)


def kiosk_tour(driver: Driver, is_lowered: bool = False) -> Iterator[str]:
    yield from attract_tour(driver)
    driver.tap(driver.app.renderer.area.centre)
    if is_lowered:
        driver.press("reach")
    yield "home"
    driver.press("today")
    yield "today"
    for page in ("lessons", "settings"):
        driver.press("back", page)
        yield page
    driver.press("back", "play", "hint")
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
    driver.press("ok", "clear-scores")
    yield "staff"
    driver.press("remove-score", f"remove:{driver.app.scores.all()[-1].key}")
    yield "staff-scores"
