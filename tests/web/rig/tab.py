"""One tab with the game in it, played by real input events. Places are CSS pixels."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from fnmatch import fnmatch
from types import SimpleNamespace
from typing import Any, Final, TypeAlias
from urllib.parse import urljoin

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Dialog, Request, Route

from game.core.grid import BACKSLASH
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.formats.tatham import read_id
from tests.web.rig.stand_in import HERE, USUAL_RUNTIME, stand_in_file

Spot: TypeAlias = tuple[float, float]

PATIENCE_SECONDS: Final = 90  # only so that a broken game ends its test
# Chromium's remark when SDL handles a cancelled touch.
HARMLESS: Final = "Ignored attempt to cancel a touch"
NOT_FOUND: Final = "Failed to load resource: the server responded with a status of 404"
# A headless browser has no screen to keep on, so the requests are counted instead.
COUNT_WAKE_LOCKS: Final = """window.locksHeld = 0;
navigator.wakeLock.request = async () => {
    locksHeld += 1;
    return { released: false, release() { this.released = true; locksHeld -= 1 } };
}"""


class PageError(AssertionError):
    """The page reported an error, or did not get as far as it should."""


def watching_script() -> str:
    probe, watch = ((HERE / name).read_text(encoding="utf-8") for name in ("probe.py", "watch.js"))
    return f"(() => {{ const PROBE = {json.dumps(probe)};\n{watch} }})()"


def new_profile(
    browser: Browser,
    size: tuple[int, int],
    ratio: float = 1,
    touch: bool = True,
    locale: str = "en-GB",
) -> BrowserContext:
    """A visitor with empty storage."""
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=ratio,
        has_touch=touch,
        is_mobile=touch,
        locale=locale,
    )


class Tab:
    def __init__(self, profile: BrowserContext, site: str) -> None:
        self.page = page = profile.new_page()
        self.site = site
        self.errors: list[str] = []  # console errors, Python's stderr, alerts, stray requests
        self.may_be_missing = ""  # a pattern for the files whose 404 is no error
        self.devtools = profile.new_cdp_session(page)
        self._allowed: tuple[str, ...] = (urljoin(site, "/"), "blob:", "data:")
        page.add_init_script(watching_script())
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("console", self._on_console)
        page.on("dialog", self._on_alert)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("request", self._on_request)

    def _on_console(self, message: ConsoleMessage) -> None:
        is_error = message.type == "error" or message.text.startswith("Traceback")
        if not is_error or message.text.startswith(HARMLESS):
            return
        url = message.location["url"]
        is_excused = self.may_be_missing and fnmatch(url, f"*/{self.may_be_missing}")
        if not (message.text.startswith(NOT_FOUND) and is_excused):
            self.errors.append(f"{message.text} ({url})")

    def _on_alert(self, dialog: Dialog) -> None:
        self.errors.append(f"an alert: {dialog.message}")
        dialog.dismiss()

    def _on_request(self, request: Request) -> None:
        if not request.url.startswith(self._allowed):
            self.errors.append(f"a request for {request.url}")

    def stand_in_for_cdn(self) -> "Tab":
        def answer(route: Route) -> None:
            headers = {"Access-Control-Allow-Origin": "*"}
            route.fulfill(path=stand_in_file(route.request.url), headers=headers)

        self._allowed += (USUAL_RUNTIME,)
        self.page.route(lambda url: url.startswith(USUAL_RUNTIME), answer)
        return self

    # --- Loading and waiting ---

    def open(self, ending: str = "") -> "Tab":
        self.page.goto(self.site + ending)
        return self.wait_for_game()

    def reload(self) -> None:
        self.page.reload()
        self.wait_for_game()

    def wait_for_game(self) -> "Tab":
        self.wait_for(lambda: self.page.evaluate("document.getElementById('cover')?.hidden"))
        self.settle()
        return self

    def wait_until_kept(self) -> None:
        """For playing offline."""
        is_active = "navigator.serviceWorker.getRegistration().then((it) => it?.active?.state)"
        self.wait_for(lambda: self.page.evaluate(is_active) == "activated")

    def failure(self) -> str:
        """What the page says beside its Retry button. The errors behind it are expected."""
        self.page.get_by_role("button", name="Retry").wait_for()
        self.errors[:] = [error for error in self.errors if error.startswith("an alert")]
        self.check()
        return self.page.inner_text("#cover")

    def retry(self) -> None:
        with self.page.expect_navigation(wait_until="commit"):
            self.page.get_by_role("button", name="Retry").click()
        self.errors.clear()
        self.wait_for_game()

    def check(self) -> None:
        if self.errors:
            self.page.wait_for_timeout(200)  # let the rest of a traceback arrive
            raise PageError("\n".join(self.errors))

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.check()
            if time.monotonic() > deadline:
                raise PageError(f"gave up waiting for {condition}")
            self.page.wait_for_timeout(10)

    def frames(self, count: int = 2) -> None:
        self.page.evaluate(
            "async (count) => { while (count--) await new Promise(requestAnimationFrame) }", count
        )
        self.check()

    def settle(self) -> None:
        """Until the game has taken its input, finished the work that came of it, and listens."""
        self.frames()
        self.wait_for(lambda: self.python("is_ready()"))
        self.python("app().input.forget_taps()")
        self.wait_for(lambda: self.python("app().stack.depth") >= self._history_depth())

    def _history_depth(self) -> int:
        """The page walks back through its history for some time after a screen has closed."""
        depth: int = self.page.evaluate("history.state?.depth - slant.isKiosk() || 0")
        return depth

    # --- Looking ---

    def python(self, expression: str) -> Any:
        """Evaluated between frames, among the names of probe.py."""
        return json.loads(
            self.page.evaluate("(text) => (slant.wake(), rig.evaluate(text))", expression)
        )

    @property
    def state(self) -> SimpleNamespace:
        return SimpleNamespace(**self.python("state()"))

    def heard(self) -> str:
        """What a screen reader would have read out since the last press."""
        return " ".join(self.page.locator("[aria-live=polite] > *").all_text_contents())

    def cell(self, x: float, y: float) -> Spot:
        """The middle of a cell."""
        left, top, side, _ = self.state.first_cell
        return left + (x + 0.5) * side, top + (y + 0.5) * side

    def control(self, key: str) -> Spot:
        """The middle of a control, known by its ID or by what it reads, scrolled into view."""
        key = self.state.ids.get(key, key)
        if key not in (controls := self.state.controls):
            raise PageError(f"no {key} among {list(controls)}")
        self.python(f"scroll_to({key!r})")
        left, top, width, height = self.state.controls[key]
        return left + width / 2, top + height / 2

    # --- Acting ---

    @contextmanager
    def clock_stepping(self, seconds: float = 0.006) -> Iterator[None]:
        """The game's clock moves this far each time it is read, however fast the machine is."""
        self.python(f"step_clock({seconds})")
        try:
            yield
        finally:
            self.python("start_clock()")

    def clock_stopped(self) -> AbstractContextManager[None]:
        """So that a busy machine cannot turn a tap into a hold."""
        return self.clock_stepping(0)

    def touch(self, phase: str, *spots: Spot) -> None:
        """One event: "Start" or "Move" with every finger that is down, or "End" or "Cancel"."""
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(spots)]
        event = {"type": f"touch{phase}", "touchPoints": fingers}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def drag(self, first: Spot, *others: Spot) -> None:
        """One motion event for each place after the first."""
        with self.clock_stopped():
            self.touch("Start", first)
            for spot in others:
                self.touch("Move", spot)
            self.touch("End")
            self.frames()

    def tap(self, spot: Spot) -> None:
        self.drag(spot)

    def press(self, *keys: str) -> None:
        """Tap controls in turn."""
        for key in keys:
            self.touch("Start", self.control(key))
            self.touch("End")
            self.settle()

    def keys(self, *names: str) -> None:
        with self.clock_stopped():  # nor a key press into a repeat
            for name in names:
                self.page.keyboard.press(name)
                self.frames()

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.wait_for(lambda: self.page.evaluate("[innerWidth, innerHeight]") == [width, height])
        self.frames()

    def follow(self, fragment: str) -> None:
        """Follow a link within the page."""
        self.page.evaluate(
            """(fragment) => new Promise((arrived) => {
                addEventListener("hashchange", () => arrived(), { once: true });
                location.hash = fragment;
            })""",
            fragment,
        )
        self.settle()

    def go_back(self) -> None:
        """As the browser's own button does."""
        self.page.evaluate(
            """() => new Promise((arrived) => {
                addEventListener("popstate", () => arrived(), { once: true });
                history.back();
            })"""
        )
        self.settle()

    def solve(self) -> None:
        """Tap an empty board full of its solution."""
        puzzle = read_id(self.state.puzzle)
        for cell, diagonal in enumerate(finish(count_solutions(puzzle)).solution or ()):
            spot = self.cell(*puzzle.grid.cell_xy(cell))
            for _ in range(1 if diagonal == BACKSLASH else 2):
                self.tap(spot)
        self.settle()
