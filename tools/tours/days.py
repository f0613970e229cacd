"""After the daily and the challenge, and a race by link."""

from collections.abc import Iterator

from game.core.generator.attempts import generate
from game.core.work import finish
from game.formats.ghost import SAMPLES, Ghost, race_code
from game.profile.band import Band
from tools.driver import Driver
from tools.tours.progress import solve_slowly


def days_tour(driver: Driver) -> Iterator[str]:
    driver.app.home().open_daily()
    driver.settle()
    solve_slowly(driver, {4: 6, 20: 28, 30: 9})
    yield "daily-result"
    driver.press("share")
    yield "daily-share"
    driver.press("back", "next")
    driver.settle()
    driver.press("hint")
    solve_slowly(driver, {})
    yield "challenge-result"
    driver.press("next")
    driver.settle()
    yield "today-done"
    driver.app.home()


def race_tour(driver: Driver) -> Iterator[str]:
    ghost = Ghost("WWW", True, 108, tuple((place + 1) / (SAMPLES + 1) for place in range(SAMPLES)))
    code = race_code(ghost, finish(generate(6, 6, "medium", seed=9)))
    driver.bring(code[:-9], "address")
    driver.settle()
    yield "race-damaged"
    driver.bring(code, "address")
    driver.settle()
    yield "race-start"
    driver.app.free_play.pass_time(40)
    driver.play(dict(enumerate(driver.solution()[:20])))
    yield "race"
    solve_slowly(driver, {})
    yield "race-won"
    driver.press("race", "initials", "K", "I", "M")
    yield "race-initials"
    driver.press("done")
    yield "race-link"
    driver.app.home().new_puzzle(Band(5, 5, "easy"))
    driver.settle()
