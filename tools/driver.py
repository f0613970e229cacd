"""Plays the game through its real loop with posted events and a clock of our own.

Shared by the tests, the soak and the screenshots. Places are in layout units.
"""

import itertools
import time
from collections import deque
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import pygame

from game.core.grid import BACKSLASH, SLASH, Board, Cell, Diagonal
from game.core.pictures import board_rows
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.host.base import Incoming, IncomingKind, Metrics, Preferences
from game.host.desktop import DesktopHost
from game.host.storage import MemoryStorage, Storage
from game.modes.capabilities import Capabilities
from game.modes.task import is_busy
from game.profile.kiosk_config import KioskConfig
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.page import Page
from game.ui.kiosk.app import KioskApp
from game.ui.screens.play.result import END
from game.ui.shell.app import App
from game.ui.toolkit.box import Spot
from game.ui.toolkit.card import Card
from game.ui.toolkit.widgets import Control, Label

FRAME = 1 / 60


class ScriptedHost(DesktopHost):
    """A real window, with time, date and the outside world under control."""

    def __init__(self, storage: Storage, size: tuple[int, int], density: float = 1) -> None:
        super().__init__(storage, size)
        self.window.minimum_size = (1, 1)
        self.density = density
        self.time = 1000.0
        self.cost_of_a_look = 0.0  # how far the clock moves each time that it is read
        self._in_real_time = False
        self.day = date(2026, 3, 14)
        self.minute = 12 * 60
        self.spoken: deque[str] = deque(maxlen=200)
        self.system = Preferences()
        self.presented = 0
        self._seeds = itertools.count(1000)
        self.files: dict[str, str] = {}
        self.binary_files: dict[str, bytes] = {}

    def now(self) -> float:
        self.time += self.cost_of_a_look
        return self.time + (time.perf_counter() if self._in_real_time else 0)

    def run_in_real_time(self) -> None:
        """From now on real time passes too, so that long work keeps to its budget."""
        self.time -= time.perf_counter()
        self._in_real_time = True

    def fresh_seed(self) -> int:
        return next(self._seeds)

    def today(self) -> date:
        return self.day

    def minute_of_day(self) -> int:
        return self.minute

    def announce(self, text: str) -> None:
        self.spoken.append(text)

    def open_pads(self) -> None:
        """A pad on the developer's desk must not play."""

    def metrics(self) -> Metrics:
        return Metrics(self.density, self.density)

    def preferences(self) -> Preferences:
        return self.system

    def present(self) -> None:
        self.presented += 1
        super().present()

    def present_parts(self, parts: Sequence[pygame.Rect]) -> None:
        self.presented += 1
        super().present_parts(parts)

    def save_file(self, name: str, content: str | bytes) -> str:
        if isinstance(content, str):
            self.files[name] = content
        else:
            self.binary_files[name] = content
        return name

    def toggle_fullscreen(self) -> None:
        self.window.size = (1280, 720) if self.window.size != (1280, 720) else (1000, 720)


class Driver:
    def __init__(
        self,
        size: tuple[int, int] = (1000, 720),
        storage: Storage | None = None,
        kiosk: KioskConfig | None = None,
        rotate: int = 0,
        density: float = 1,
        language: str = "en",
        logo: pygame.Surface | None = None,
    ) -> None:
        """`language` is the system's."""
        self.host = ScriptedHost(storage or MemoryStorage(), size, density)
        self.host.system = Preferences(languages=(language,))
        pygame.event.clear()
        self.rotate = rotate
        self.finger = kiosk is not None  # what `tap`, `drag` and `press` use
        self.app: App = (
            KioskApp(self.host, kiosk, logo, rotate)
            if kiosk
            else App(self.host, self.host.storage, Capabilities(), rotate)
        )
        self.frame()

    def close(self) -> None:
        self.host.window.destroy()

    def frame(self, seconds: float = FRAME) -> None:
        self.host.time += seconds
        self.app.frame()

    def wait(self, seconds: float, step: float = 0.05) -> None:
        for _ in range(round(seconds / step)):
            self.frame(step)

    def settle(self) -> None:
        """Until the top screen's slow work is done."""
        self.frame()
        while is_busy(self.app.screen.tasks) or self.app.free_play.gallery.is_busy:
            self.frame()

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.event.Event(kind, **fields))

    def send(self, kind: int, **fields: Any) -> None:
        self.post(kind, **fields)
        self.frame()

    def resize(self, size: tuple[int, int]) -> None:
        self.host.window.size = size
        self.frame()

    # --- Pointers ---

    def post_pointer(
        self, phase: str, spot: Spot, finger: int | None, button: int = 1, **extra: Any
    ) -> None:
        """A finger comes as SDL sends it: the first also as a mouse event marked `touch`."""
        whole = self.app.renderer.whole
        x, y = spot[0] / whole.w, spot[1] / whole.h
        for _ in range(self.rotate // 90):
            x, y = 1 - y, x
        width, height = (side / self.host.density for side in self.host.window.size)
        mouse = {"pos": (round(x * width), round(y * height)), "touch": finger is not None}
        if finger in (None, 0) and phase == "move":
            self.post(pygame.MOUSEMOTION, rel=(0, 0), buttons=(0, 0, 0), **mouse)
        elif finger in (None, 0):
            kind = pygame.MOUSEBUTTONDOWN if phase == "down" else pygame.MOUSEBUTTONUP
            self.post(kind, button=button, **mouse)
        if finger is not None:
            kind = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}[
                phase
            ]
            self.post(kind, touch_id=7, finger_id=finger, x=x, y=y, dx=0, dy=0, pressure=1, **extra)

    def point(self, phase: str, spot: Spot, button: int = 1, finger: int = 0) -> None:
        self.post_pointer(phase, spot, finger if self.finger else None, button)
        self.frame()

    def drag(self, *spots: Spot, button: int = 1, hold: float = 0) -> None:
        self.point("down", spots[0], button)
        self.wait(hold)
        for spot in spots[1:]:
            self.point("move", spot)
        self.point("up", spots[-1], button)

    def tap(self, spot: Spot, button: int = 1) -> None:
        self.drag(spot, button=button)

    def control(self, key: str) -> Control:
        """By its ID, or by what it reads."""
        self.app.stack.handle_events()
        found = [each for each in self.app.controls() if key in (each.id, each.label)]
        if not found:
            raise LookupError(f"no {key} among {[each.id for each in self.app.controls()]}")
        return found[0]

    def pause(self) -> None:
        """As if a person's moment had passed, so that the next press is no double tap."""
        self.app.stack.handle_events()
        screen = self.app.screen
        while self.app.now < screen.ignores_input_until or (
            screen is self.app.play and self.app.play.is_celebrating
        ):
            self.frame(0.1)
        self.app.input.forget_taps()

    def press(self, *keys: str) -> None:
        """Tap controls in turn, scrolling to each as need be."""
        for key in keys:
            self.pause()
            if isinstance(self.app.screen, Page):
                self.app.screen.reveal(self.control(key))
                self.app.stack.invalidate()
            self.tap(self.control(key).box.centre)
            self.app.input.forget_taps()

    def new_puzzle(self) -> None:
        """A level and a day's puzzle have no such button."""
        self.press("tools", "new")

    def choose_band(self, size: str, tier: str | None = None) -> None:
        self.press("band", size, *([f"tier:{tier}"] if tier else []), "play")

    # --- Keys ---

    def post_key(self, key: int, text: str = "", mod: int = 0, scancode: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, unicode=text, mod=mod, scancode=scancode)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=key, unicode=text, mod=mod, scancode=scancode)

    def key(self, key: int, text: str = "", mod: int = 0, scancode: int = 0) -> None:
        self.post_key(key, text, mod, scancode)
        self.frame()

    def type(self, text: str) -> None:
        for character in text:
            self.key(ord(character.lower()), character)

    def pad(self, *buttons: int, pad: int = 0) -> None:
        for button in buttons:
            self.pause()
            self.post(pygame.JOYBUTTONDOWN, instance_id=pad, button=button)
            self.send(pygame.JOYBUTTONUP, instance_id=pad, button=button)

    # --- The board on screen ---

    @property
    def board_screen(self) -> BoardScreen[Any]:
        self.app.stack.handle_events()
        self.app.stack.widgets()  # lays the board out
        screen = self.app.screen
        if not isinstance(screen, BoardScreen):
            raise LookupError(f"{type(screen).__name__} has no board")
        return screen

    @property
    def card(self) -> str:
        self.app.stack.handle_events()
        cards = [each for each in self.app.stack.widgets() if isinstance(each, Card)]
        return " ".join(f"{card.title}: {card.text}" for card in cards)

    def result(self) -> str:
        """Waits for a win's result, and gives its words, a line for each label."""
        self.wait(END + 0.2, step=0.2)
        self.control("review")  # which only a result has
        return "\n".join(each.text for each in self.app.stack.widgets() if type(each) is Label)

    @property
    def rows(self) -> list[str]:
        """The diagonals on screen."""
        view = self.board_screen.controller.view
        return board_rows(view.board, view.puzzle.columns)

    def play(self, edits: Mapping[Cell, Diagonal]) -> None:
        """One move, with no gesture."""
        self.board_screen.controller.play(edits)
        self.app.stack.invalidate()

    def bring(self, text: str, kind: IncomingKind = "content") -> None:
        self.host.incoming.append(Incoming(kind, text))
        self.frame()

    def at(self, x: float, y: float) -> Spot:
        """Measured in cells from the middle of the top left cell."""
        first = self.board_screen.controller.view.viewport.box_of(0, 0)
        return first.centre[0] + x * first.w, first.centre[1] + y * first.h

    def solution(self) -> Board:
        return finish(count_solutions(self.board_screen.mode.game.puzzle)).solution or ()

    def draw(self, cell: int, diagonal: int) -> None:
        game = self.board_screen.mode.game
        for _ in (BACKSLASH, SLASH):
            if game.board[cell] != diagonal:
                self.tap(self.at(*game.puzzle.grid.cell_xy(cell)))

    def solve(self) -> None:
        for cell, diagonal in enumerate(self.solution()):
            self.draw(cell, diagonal)

    def picture(self) -> pygame.Surface:
        while self.app.renderer.is_wiping:
            self.frame()
        return self.host.surface().copy()
