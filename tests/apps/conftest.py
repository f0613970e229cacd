"""Each system's app is built once, unpacked, and run where no Python can be found."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pygame
import pytest

from tests.waiting import PATIENCE_SECONDS, eventually
from tools.wine import PROJECT, fresh_windows, windows_path
from tools.xvfb import virtual_display

SITE_URL = "https://example.org/slant/"
SCREEN = 1000, 720
BUILD_SECONDS = 900  # only so that a stuck build ends
BUILD = "-m", "tools.build_app", "--site-url", SITE_URL.rstrip("/"), "--into"


class Desk:
    """A screen with one system's app on it."""

    site_url, size = SITE_URL, SCREEN

    def __init__(self, scratch, display):
        self.scratch, self.display, self.game = scratch, display, None

    def unpack(self):
        (self.archive,) = (self.scratch / "dist").iterdir()
        place = self.scratch / "Zoë’s $5 games, 100%"
        shutil.unpack_archive(self.archive, place)
        (self.folder,) = place.iterdir()

    def run(self, command):
        return subprocess.run(
            command,
            env=self.environment,
            cwd=self.scratch,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )

    def slant(self, *arguments):
        return self.run([*self.command, *arguments])

    def saved(self):
        """The game in hand, as a Slant that runs from source reads it."""
        return json.loads(self.from_source("show", "--json") or "{}")

    def x11(self, *command):
        words, environment = map(str, command), os.environ | {"DISPLAY": self.display}
        done = subprocess.run(
            [*words], env=environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        return done.stdout

    def open(self, *arguments):
        self.game = subprocess.Popen(
            [*self.program, *arguments],
            env=self.environment,
            cwd=self.scratch,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self.wait_for_window()

    def wait_for_window(self):
        def window():
            assert not self.game or self.game.poll() is None, self.game.stdout.read()
            return self.x11("xdotool", "search", "--onlyvisible", "--class", "slant").strip()

        self.window = eventually(window)
        self.x11("xdotool", "windowfocus", "--sync", self.window)

    def click(self, spot, button=1):
        self.x11(
            "xdotool", "mousemove", "--window", self.window, *map(round, spot), "click", button
        )

    def picture(self):
        pixels = (self.scratch / "Xvfb_screen0").read_bytes()[-4 * SCREEN[0] * SCREEN[1] :]
        return pygame.image.frombytes(pixels, SCREEN, "BGRA")

    def quit(self):
        self.x11("xdotool", "key", "ctrl+q")
        output, _ = self.game.communicate(timeout=PATIENCE_SECONDS)
        return self.game.returncode, output

    def close(self):
        if self.game:
            self.game.kill()
            self.game.wait()
            self.game.stdout.close()
        self.game = None


class LinuxDesk(Desk):
    def __init__(self, scratch, display):
        super().__init__(scratch, display)
        subprocess.run([sys.executable, *BUILD, scratch / "dist"], cwd=PROJECT, check=True)
        self.unpack()
        self.program = self.command = [self.folder / "slant"]
        self.environment = {
            "PATH": str(scratch / "nothing"),
            "HOME": str(scratch / "home"),
            "DISPLAY": display,
            "SDL_AUDIODRIVER": "dummy",
        }

    def from_source(self, *arguments):
        return self.run([sys.executable, PROJECT / "main.py", *arguments]).stdout


class WindowsDesk(Desk):
    def __init__(self, scratch, display, wine):
        super().__init__(scratch, display)
        self.wine = wine
        build = wine.start_python(*BUILD, windows_path(scratch / "dist"), stderr=subprocess.STDOUT)
        output, _ = build.communicate(timeout=BUILD_SECONDS)
        assert build.returncode == 0, output
        self.unpack()
        self.program = ["wine", self.folder / "Slant.exe"]
        self.command = ["wine", "cmd", "/c", "slant"]  # as typed, so that Windows picks the file
        self.environment = wine.environment | {
            "WINEPATH": windows_path(self.folder),  # in place of Python's libraries
            "SDL_AUDIODRIVER": "dummy",
        }

    def from_source(self, *arguments):
        python = self.wine.start_python("main.py", *arguments, stderr=subprocess.DEVNULL)
        return python.communicate(timeout=PATIENCE_SECONDS)[0]


@pytest.fixture(scope="session")
def desks(tmp_path_factory):
    with ExitStack() as afterwards:
        made = {}

        def desk_of(system):
            if system not in made:
                scratch = tmp_path_factory.mktemp(system)
                display = afterwards.enter_context(virtual_display(*SCREEN, scratch))
                if system == "linux":
                    made[system] = LinuxDesk(scratch, display)
                else:
                    wine = afterwards.enter_context(fresh_windows(display))
                    made[system] = WindowsDesk(scratch, display, wine)
            return made[system]

        yield desk_of


@pytest.fixture(params=["linux", "windows"])
def desk(request, desks):
    yield (desk := desks(request.param))
    desk.close()
