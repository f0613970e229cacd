"""The game in a browser window, played through the X server: mouse, keys and clipboard."""

import json
import subprocess
from types import SimpleNamespace

from tests.waiting import eventually
from tests.web.rig.tab import watching_script

WATCH_INPUT = """window.seen = { errors: [], releases: 0 };
addEventListener("mousemove", ({ screenX, screenY, clientX, clientY }) => {
    seen.corner = [screenX - clientX, screenY - clientY];
}, true);
for (const type of ["mouseup", "keyup"]) addEventListener(type, () => (seen.releases += 1), true);
console.error = (...words) => seen.errors.push(words.join(" "));"""


class Window:
    def __init__(self, browser, environment, site):
        self.browser, self.site, self._environment = browser, site, environment

    def x(self, *command, **options):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self._environment, text=True, timeout=30, **options)

    def js(self, expression, *values):
        return self.browser.run(f"return {expression}", *values)

    def python(self, expression):
        return json.loads(self.js("window.rig.evaluate(arguments[0])", expression))

    @property
    def state(self):
        return SimpleNamespace(**self.python("state()"))

    def open(self, ending=""):
        self.browser.open("about:blank")
        self.browser.open(self.site + ending)
        eventually(self._is_playing)
        self.js("void window.eval(arguments[0])", watching_script() + ";" + WATCH_INPUT)
        self._corner = eventually(self._feel_for_the_page)
        self.settle()
        return self

    def _is_playing(self):
        cover = "document.getElementById('cover')"
        assert self.js("document.getElementById('retry').hidden"), self.js(f"{cover}.innerText")
        return self.js(f"{cover}.hidden")

    def _feel_for_the_page(self):
        """Where the page is on the screen. With no window manager, nothing else gives it focus."""
        self.x("xdotool", "mousemove", 400, 400, "sleep", 0.1, "mousemove", 500, 500)
        self.x("xdotool", "getmouselocation", "windowfocus", capture_output=True)
        return self.js("window.seen.corner")

    def settle(self):
        began = self.python("app().now")
        eventually(lambda: self.python(f"app().last_frame > {began} and is_ready()"))
        self.python("app().input.forget_taps()")
        assert not self.js("window.seen.errors")

    def _act(self, *command):
        before = self.js("window.seen.releases")
        self.x("xdotool", *command)
        eventually(lambda: self.js("window.seen.releases") > before)
        self.settle()

    def click(self, box, button=1):
        left, top, width, height = box
        x, y = self._corner[0] + left + width / 2, self._corner[1] + top + height / 2
        self._act("mousemove", round(x), round(y), "click", button)

    def click_cell(self, cell, button=1):
        state = self.state
        left, top, side, _ = state.first_cell
        y, x = divmod(cell, state.columns)
        self.click((left + x * side, top + y * side, side, side), button)

    def click_element(self, selector):
        box = "document.querySelector(arguments[0]).getBoundingClientRect()"
        self.click(self.js(f"((it) => [it.x, it.y, it.width, it.height])({box})", selector))

    def press(self, *keys):
        for key in keys:
            key = self.state.ids.get(key, key)
            self.python(f"scroll_to({key!r})")
            self.click(self.state.controls[key])

    def key(self, name):
        self._act("key", name)

    def clipboard(self):
        return self.x("xclip", "-selection", "clipboard", "-out", capture_output=True).stdout

    def put_on_clipboard(self, text):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.x("xclip", "-selection", "clipboard", input=text, **quiet)
        eventually(lambda: self.clipboard() == text)
