"""A walk through every screen, pausing at each, for the screenshots and the layout test."""

import itertools
from collections.abc import Iterator
from datetime import timedelta

from game.core.game import game_with
from game.core.grid import BACKSLASH, SLASH
from game.core.hints.lessons import LESSONS
from game.core.solver.assessment import grade
from game.core.solver.catalogue import TECHNIQUES
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.modes.dealing import daily_attempt, new_attempt
from game.modes.hint import HintStep
from game.modes.tutorial import STAGES
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.profile.importing import BACKUP
from game.profile.settings import SETTINGS, Choices
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.framework.screen import Destination
from game.ui.screens.exchange.export import ExportPage
from game.ui.screens.exchange.opening import FileChooser
from game.ui.screens.play.bands import CustomSize
from game.ui.screens.play.result import END
from game.ui.screens.play.tools import Pause, Tools
from tools.driver import Driver
from tools.tours.days import days_tour, race_tour
from tools.tours.duel import duel_tour
from tools.tours.editor import editor_tour
from tools.tours.learning import drill_tour, lessons_tour
from tools.tours.progress import journey_tour, review_tour
from tools.tours.rush import rush_tour

SIZES = ((320, 480), (360, 720), (640, 360), (1000, 720), (1920, 1080))
PAGES: dict[str, Destination] = {
    "pause": Pause,
    "custom": CustomSize,
    "help": To.HELP,
    "lessons": To.LESSONS,
    "tools": Tools,
    "settings": To.SETTINGS,
    "results": To.RESULTS,
    "today": To.TODAY,
    "unfinished": To.UNFINISHED,
    "open": To.OPEN,
    "files": FileChooser,
    "share": To.SHARE,
    "export": ExportPage,
}


def deal(driver: Driver, columns: int, rows: int, tier: str, seed: int = 3) -> None:
    driver.app.home().switch_to(finish(new_attempt(Band(columns, rows, tier), seed=seed)))
    driver.frame()


def hint_until(driver: Driver, tier: str) -> None:
    """Take hints until one from this tier is showing."""
    while not driver.app.free_play.won:
        driver.press("hint")
        step = driver.app.free_play.hints.advice
        if isinstance(step, HintStep) and TECHNIQUES[step.deduction.technique] == tier:
            return


def play_tour(driver: Driver) -> Iterator[str]:
    yield "first-start"
    yield from _board_states(driver)
    _fill_the_records(driver)
    for button, name in (("band", "bands"), ("menu", "home")):
        driver.press(button)
        yield name
        driver.app.home()
    for name, route in PAGES.items():
        yield from _page(driver, name, route)
    driver.bring("3x2:b0f2a0\n" * 40)
    yield "choose-a-puzzle"
    driver.app.home()
    yield from journey_tour(driver)
    yield from review_tour(driver)
    yield from days_tour(driver)
    yield from race_tour(driver)
    yield from _on_an_iphone(driver)
    yield from _keeping(driver)
    yield from _learning(driver)
    yield from editor_tour(driver)
    yield from rush_tour(driver)
    yield from duel_tour(driver)


def _board_states(driver: Driver) -> Iterator[str]:
    app = driver.app
    deal(driver, 7, 7, "medium")
    hint_until(driver, "medium")
    yield "hint-medium"
    for cell, diagonal in ((4, SLASH), (5, BACKSLASH), (11, BACKSLASH), (12, SLASH)):
        driver.draw(cell, diagonal)
    driver.press("check")
    yield "clash"
    driver.press("hint")
    yield "wrong"
    driver.solve()
    yield "solved"
    driver.wait(END)
    yield "result"
    driver.press("share")
    yield "share-a-mosaic"
    app.home()
    deal(driver, 7, 7, "easy", seed=5)
    for step in itertools.islice(walkthrough(app.free_play.game.puzzle), 32):
        driver.play({step.cell: step.diagonal})
    yield "ribbons"
    for tier in ("hard", "expert"):
        deal(driver, 10, 10, tier)
        hint_until(driver, tier)
        yield f"hint-{tier}"
    app.player.change_settings(colour_chains=True, dim_finished=True)
    driver.type("k")
    driver.drag(driver.at(0, 9), driver.at(3, 9))
    driver.type("p")
    driver.drag(driver.at(5, 5), driver.at(7, 5))
    yield "tools-in-use"
    app.player.change_settings(colour_chains=False, dim_finished=False)
    deal(driver, 30, 30, "easy")
    yield "large"
    driver.type("+++")
    yield "zoomed"
    driver.press("pan")
    yield "panning"
    driver.host.cost_of_a_look = 0.004
    app.free_play.new_puzzle(Band(30, 30, "hard"))
    driver.wait(0.3)
    yield "progress"
    driver.press("cancel")
    driver.host.cost_of_a_look = 0
    driver.bring("https://puzz.link/p?gokigen/10/10/haj7a")
    yield "failed-import"


def _fill_the_records(driver: Driver) -> None:
    app, today = driver.app, driver.host.today()
    for back in range(1, 13):
        attempt = finish(daily_attempt(today - timedelta(back + (back > 3))))
        attempt.game.play(dict(enumerate(finish(grade(attempt.game.puzzle)).board)))
        attempt.seconds, attempt.hints = 70 + back * 37 % 90, int(back % 3 == 0)
        app.player.record(attempt, today if back == 12 else attempt.day or today)
    for place in range(1, 9):
        app.scores.add(1730 * place, today, "WMA"[place % 3] * 3)
    deal(driver, 7, 7, "easy")


def _on_an_iphone(driver: Driver) -> Iterator[str]:
    host = driver.host
    host.has_share_sheet, host.erases_saves = True, "after a week"
    driver.app.play.resume()
    driver.wait(0.6)
    yield "keep-your-saves"
    yield from _page(driver, "share-by-sheet", To.SHARE)
    host.has_share_sheet, host.erases_saves = False, None


def _keeping(driver: Driver) -> Iterator[str]:
    app = driver.app
    driver.bring(BACKUP.to_text([(SETTINGS, Choices({"sound": False}))]))
    yield "backup-settings"
    driver.press("keep-settings")
    for seed in range(100, 132):
        driver.play({0: SLASH})
        deal(driver, 5, 5, "easy", seed)
    app.open(To.UNFINISHED)
    driver.press(f"remove:{app.player.shelf.kept()[0].key}")
    yield "removed"
    app.home()


def _page(driver: Driver, name: str, route: Destination) -> Iterator[str]:
    driver.app.open(route)
    page, part = driver.app.screen, 1
    while isinstance(page, Page):
        yield name if part == 1 else f"{name}-{part}"
        before, part = page.scroll, part + 1
        page.scroll_by(driver.app.renderer.area.h - 90)
        driver.app.stack.invalidate()
        if page.scroll == before or route is FileChooser:
            break
    driver.app.home()


def _learning(driver: Driver) -> Iterator[str]:
    driver.app.open(To.TUTORIAL)
    for stage in range(1, len(STAGES) + 1):
        yield f"tutorial-{stage}"
        driver.solve()
        yield f"tutorial-{stage}-done"
        driver.press("next")
    yield from lessons_tour(driver)
    yield from drill_tour(driver)
    for technique in ("pair", "linked-pair", "dead-end", "what-if"):
        position = LESSONS[technique].position
        game = game_with(position.puzzle, position.board)
        driver.app.home().switch_to(Attempt(game, None))
        driver.press("hint")
        for link in itertools.count(1):
            yield f"links-{technique}-{link}"
            if not driver.app.free_play.hints.later():
                break
            driver.press("later")
    deal(driver, 5, 5, "easy")
    driver.play(dict(enumerate(driver.solution()[1:], 1)))
    driver.press("hint")
    yield "hint-on-the-last-cell"
