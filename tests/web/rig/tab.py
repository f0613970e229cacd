"""One tab with the game in it, played by real input events. Places are CSS pixels."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import SimpleNamespace
from typing import Any, Final, TypeAlias
from urllib.parse import urljoin

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Dialog, Route

from game.core.counter import count_solutions
from game.core.grid import BACKSLASH
from game.core.work import finish
from game.formats.tatham import read_id
from tests.web.rig.browser import HERE, runtime_folder

Spot: TypeAlias = tuple[float, float]

USUAL_RUNTIME: Final = "https://pygame-web.github.io/cdn/"  # answered here, never contacted
PATIENCE_SECONDS: Final = 90  # only so that a broken game ends its test
# Chromium's remark when SDL handles a cancelled touch.
HARMLESS: Final = "Ignored attempt to cancel a touch"


class PageError(AssertionError):
    """The page reported an error, or did not get as far as it should."""


def new_profile(
    browser: Browser, size: tuple[int, int], ratio: float = 1, touch: bool = True
) -> BrowserContext:
    """A visitor with empty storage."""
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=ratio,
        has_touch=touch,
        is_mobile=touch,
    )


class Tab:
    def __init__(self, profile: BrowserContext, site: str, runtime: str = USUAL_RUNTIME) -> None:
        self.page = page = profile.new_page()
        self.site = site
        self.errors: list[str] = []  # console errors, Python's stderr, alerts, stray requests
        self.devtools = profile.new_cdp_session(page)
        self._runtime = runtime
        origin = urljoin(site, "/")
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("console", self._on_console)
        page.on("dialog", self._on_alert)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.route(lambda url: url.startswith(runtime) or not url.startswith(origin), self._answer)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith(HARMLESS):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _on_alert(self, dialog: Dialog) -> None:
        self.errors.append(f"an alert: {dialog.message}")
        dialog.dismiss()

    def _answer(self, route: Route) -> None:
        """Stand in for the runtime's site, and refuse every other."""
        name = route.request.url.removeprefix(self._runtime)
        wheel = next(runtime_folder().glob("pygame_ce-*.whl"))
        headers = {"Access-Control-Allow-Origin": "*"}
        if name == "0.9.3/pythons.js":
            route.fulfill(path=HERE / "loader.js", headers=headers)
        elif name == "index-0.9.3-cp312.json":
            index = {"-CDN-": USUAL_RUNTIME, "pygame": f"cp312/{wheel.name}"}
            route.fulfill(json=index, headers=headers)
        elif name.rstrip("#") == f"cp312/{wheel.name}":
            route.fulfill(path=wheel, headers=headers)
        else:
            self.errors.append(f"refused a request for {route.request.url}")
            route.abort()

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

    # --- Looking ---

    def python(self, expression: str) -> Any:
        """Evaluated between frames, among the names of probe.py."""
        return json.loads(self.page.evaluate("(text) => rig.evaluate(text)", expression))

    @property
    def state(self) -> SimpleNamespace:
        return SimpleNamespace(**self.python("state()"))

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

    def solve(self) -> None:
        """Tap an empty board full of its solution."""
        puzzle = read_id(self.state.puzzle)
        for cell, diagonal in enumerate(finish(count_solutions(puzzle)).solution or ()):
            spot = self.cell(*puzzle.grid.cell_xy(cell))
            for _ in range(1 if diagonal == BACKSLASH else 2):
                self.tap(spot)
        self.settle()
