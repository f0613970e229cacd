"""The Windows game in a real window. Linux's Python runs these, and drives it with xdotool."""

import json
import re
import subprocess
from contextlib import ExitStack

import pytest

from tests.waiting import PATIENCE_SECONDS, eventually
from tools.driver import Driver
from tools.wine import fresh_windows
from tools.xvfb import virtual_display

TITLE_BAR, TASKBAR = 31, 48  # in points, on Windows 11


@pytest.fixture
def desk():
    with ExitStack() as afterwards:

        def desk(screen, scale):
            display = afterwards.enter_context(virtual_display(*screen))
            return Desk(afterwards.enter_context(fresh_windows(display, scale)))

        yield desk


class Desk:
    def __init__(self, wine):
        self.wine = wine
        wine.environment["SDL_AUDIODRIVER"] = "dummy"

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=self.wine.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        ).stdout

    def saved_cells(self):
        show = self.wine.start_python("main.py", "show", "--json", stderr=subprocess.DEVNULL)
        output, _ = show.communicate(timeout=PATIENCE_SECONDS)
        return "".join(json.loads(output)["rows"]) if output else ""

    def open(self, *arguments):
        self.game = self.wine.start_python("main.py", *arguments, stderr=subprocess.STDOUT)

        def window():
            assert self.game.poll() is None, self.game.stdout.read()
            return self.xdotool("search", "--onlyvisible", "--name", "^Slant$").strip()

        self.window = eventually(window)

    def box(self):
        """Left, top, width and height, in pixels."""
        geometry = self.xdotool("getwindowgeometry", "--shell", self.window)
        found = dict(re.findall(r"(\w+)=(-?\d+)", geometry))
        return tuple(int(found[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def click(self, spot, scale, button):
        x, y = (round(each * scale) for each in spot)
        self.xdotool("windowfocus", "--sync", self.window)
        self.xdotool("mousemove", "--window", self.window, x, y, "click", button)

    def quit(self):
        self.xdotool("key", "ctrl+q")
        output, _ = self.game.communicate(timeout=PATIENCE_SECONDS)
        return self.game.returncode, output


@pytest.mark.parametrize(("screen", "scale"), [((1280, 1024), 1), ((2560, 1700), 2)])
def test_a_move_is_there_after_quitting_and_starting_again(desk, screen, scale):
    twin = Driver((1000, 720))  # the same layout, to say where the cells are
    first, last = twin.at(0, 0), twin.at(4, 4)
    twin.close()

    desk = desk(screen, scale)
    desk.open()
    assert eventually(desk.saved_cells) == "." * 25
    assert desk.box()[2:] == (1000 * scale, 720 * scale)
    desk.click(first, scale, button=1)
    eventually(lambda: desk.saved_cells() == "\\" + "." * 24)
    assert desk.quit() == (0, b"")

    desk.open()
    desk.click(last, scale, button=3)
    eventually(lambda: desk.saved_cells().endswith("/"))
    assert desk.quit() == (0, b"")
    assert desk.saved_cells() == "\\" + "." * 23 + "/"


@pytest.mark.parametrize(("screen", "scale"), [((2560, 1600), 2), ((1920, 1080), 1.5)])
def test_the_window_fits_a_scaled_screen_with_its_title_bar_and_the_taskbar(desk, screen, scale):
    desk = desk(screen, scale)
    desk.open()
    eventually(desk.saved_cells)
    left, top, width, height = desk.box()
    assert (left, width) == ((screen[0] - 1000 * scale) / 2, 1000 * scale)
    assert top >= TITLE_BAR * scale
    assert top + height <= screen[1] - TASKBAR * scale


@pytest.mark.parametrize("size", [(1920, 1080), (240, 240)])
def test_a_size_that_is_asked_for_is_in_pixels(desk, size):
    desk = desk((2560, 1600), 2)
    desk.open("--window", "{}x{}".format(*size))
    eventually(desk.saved_cells)
    assert desk.box()[2:] == size


def test_a_kiosk_fills_a_scaled_screen(desk):
    desk = desk((1920, 1080), 1.75)
    desk.open("--kiosk")
    assert eventually(lambda: desk.box() == (0, 0, 1920, 1080))
