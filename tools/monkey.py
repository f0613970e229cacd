"""Seeded random input through the real loop, checking what must always hold."""

import random
from collections import Counter

import pygame

from game.core.clashes import find_clashes
from game.core.grid import EMPTY
from game.host.base import Incoming
from game.modes.duel.match import Phase
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.routes import To
from game.ui.input.keys import KEYPAD_ARROWS, NAMED
from game.ui.kiosk.app import STAFF_HOLD_SECONDS, KioskApp
from game.ui.kiosk.log import LOG_NAME
from game.ui.kiosk.staff import PinPad
from game.ui.screens.duel.match import DuelScreen
from game.ui.screens.exchange.opening import FileChooser
from game.ui.toolkit import sprites
from game.ui.toolkit.box import Spot
from tools.driver import Driver
from tools.tours.duel import fill

CHARACTERS = "\\/\\/12hhhcurpkbndmsw+-0?zyvoa é"
MODIFIERS = (0,) * 8 + (pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_RALT)
WINDOW_EVENTS = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWEXPOSED,
)
TEXTS = ("3x2:b0f2a0", "2:i", "2x2:d0d", "1x1:1c", "9x9:zz", "daily", "{}", "2:i\n" * 40, "\0")
TILTS = (0, 0, 0, -1, 1)
CHECK_EVERY = 400
JUMPED_TO = [each for each in To if each not in (To.PHONE, FileChooser)]


class MonkeyError(Exception):
    pass


def insist(holds: object, what: str) -> None:
    if not holds:
        raise MonkeyError(what)


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver = driver
        self.app = driver.app
        self.random = random.Random(seed)
        self.events = 0
        self.screens: Counter[str] = Counter()
        self._has_entered_pin = False
        self._down: dict[int | None, tuple[Spot, int]] = {}  # by finger; None is the mouse
        driver.host.cost_of_a_look = 0.0005  # so that long work spans frames

    def run(self, events: int, checked: bool = True) -> None:
        acts = {
            self._pointer: 55,
            self._press_a_control: 8,
            self._key: 28,
            self._pad: 8,
            self._wheel: 2,
            self._right_move: 3,
            self._window: 1,
            self._resize: 0.15,
            self._leap: 0.5,
            self._browsers_back: 0.4,
        }
        end, next_check = self.events + events, self.events + CHECK_EVERY
        while self.events < end:
            for act in self.random.choices(
                list(acts), list(acts.values()), k=self.random.randint(1, 5)
            ):
                act()
                self.events += 1
            self.driver.frame(self.random.choice((0.016, 0.016, 0.016, 0.1, 0.5)))
            self._check_running()
            self.screens[type(self.app.screen).__name__] += 1
            if checked and self.events >= min(next_check, end):
                next_check += CHECK_EVERY
                self.check()

    def _check_running(self) -> None:
        if self._has_entered_pin and not self.app.running:  # staff may quit
            self.app.running, self._has_entered_pin = True, False
        insist(self.app.running, "the game has stopped")

    def _spot(self) -> Spot:
        whole = self.app.renderer.whole
        return self.random.uniform(-20, whole.w + 20), self.random.uniform(-20, whole.h + 20)

    def _pointer(self) -> None:
        """Mostly in order, but with lost and stray presses and releases too."""
        finger = self.random.choice((None, None, 0, 0, 0, 1, 2))
        stray = self.random.random() < 0.03
        if (finger in self._down) == stray:
            spot, button = self._spot(), self.random.choice((1, 1, 1, 1, 2, 3, 4))
            self._down[finger] = spot, button
            self.driver.post_pointer("down", spot, finger, button if finger is None else 1)
            return
        (x, y), button = self._down.get(finger, (self._spot(), 1))
        reach = self.random.choice((2, 2, 40, 300))
        spot = x + self.random.uniform(-reach, reach), y + self.random.uniform(-reach, reach)
        phase = self.random.choice(("move", "up", "up"))
        self._down[finger] = spot, button
        if phase == "up":
            del self._down[finger]
        self.driver.post_pointer(phase, spot, finger, button if finger is None else 1)

    def _lift_all(self) -> None:
        for finger, (spot, button) in self._down.items():
            self.driver.post_pointer("up", spot, finger, button if finger is None else 1)
        self._down.clear()

    def _press_a_control(self) -> None:
        self._lift_all()
        if controls := self.app.controls():
            spot = self.random.choice(controls).box.centre
            for phase in ("down", "up"):
                self.driver.post_pointer(phase, spot, 0)

    def _key(self) -> None:
        modifier = self.random.choice(MODIFIERS)
        if self.random.random() < 0.5:
            self.driver.post_key(self.random.choice([*NAMED, *KEYPAD_ARROWS]), "", modifier)
        else:
            character = self.random.choice(CHARACTERS)
            self.driver.post_key(ord(character), character, modifier)

    def _pad(self) -> None:
        choose, post, pad = self.random.choice, self.driver.post, self.random.randrange(3)
        part = self.random.random()
        if part < 0.6:
            button = self.random.randrange(17)
            for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
                post(kind, instance_id=pad, button=button)
        elif part < 0.8:
            post(pygame.JOYHATMOTION, instance_id=pad, value=(choose(TILTS), choose(TILTS)))
        elif part < 0.97:
            post(pygame.JOYAXISMOTION, instance_id=pad, axis=choose((0, 1, 4)), value=choose(TILTS))
        else:
            post(pygame.JOYDEVICEREMOVED, instance_id=pad)

    def _wheel(self) -> None:
        notches = self.random.randint(-4, 4)
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0, precise_y=notches)

    def _right_move(self) -> None:
        """Chance alone would never reach a win."""
        screen = self.app.screen
        if (
            isinstance(screen, BoardScreen)
            and len(screen.mode.game.board) <= 49
            and screen.mode.takes_moves
        ):
            self.app.input.interrupt()
            solution = list(enumerate(self.driver.solution()))
            self.driver.play(dict(solution[self.random.randint(0, 12) :]))
        elif isinstance(screen, DuelScreen) and screen.duel.phase is Phase.RACING:
            self.app.input.interrupt()
            fill(self.driver, self.random.randrange(2))

    def _window(self) -> None:
        self.driver.post(self.random.choice(WINDOW_EVENTS))

    def _resize(self) -> None:
        self.driver.host.window.size = self.random.randint(40, 1100), self.random.randint(40, 800)

    def _browsers_back(self) -> None:
        self.driver.host.incoming.append(Incoming("back", ""))

    def _leap(self) -> None:
        if not isinstance(self.app, KioskApp):
            if self.random.random() < 0.5:
                self.driver.host.incoming.append(Incoming("content", self.random.choice(TEXTS)))
            else:
                self.app.home()
                self.app.open(self.random.choice(JUMPED_TO))
        elif self.random.random() < 0.2:
            self._lift_all()
            self.driver.post_pointer("down", (1, 1), 0)
            self.driver.wait(STAFF_HOLD_SECONDS + 1, step=0.5)
            self.driver.post_pointer("up", (1, 1), 0)
            if isinstance(self.app.screen, PinPad) and self.random.random() < 0.7:
                self._enter_the_pin(self.app.config.pin or "")
        elif self.random.random() < 0.3:
            self._lift_all()
            self.driver.wait(self.app.config.idle_seconds + self.random.randint(0, 25), step=1)

    def _enter_the_pin(self, pin: str) -> None:
        self._has_entered_pin = True
        for id in (*pin, "ok"):
            for control in self.app.controls():
                if control.id == id:
                    self.app.input.activate(control)

    def check(self) -> None:
        app, driver = self.app, self.driver
        self._lift_all()
        driver.frame()
        self._check_running()
        insist(driver.host.storage.read(LOG_NAME) is None, f"{driver.host.storage.read(LOG_NAME)}")
        # A mouse button whose release was dropped on purpose is still rightly down.
        insist(set(app.input.contacts.down) <= {"mouse"}, "a finger is stuck")
        driver.send(pygame.WINDOWFOCUSLOST)
        driver.send(pygame.WINDOWFOCUSGAINED)
        insist(not (app.input.contacts.down or app.input.pressed), "a gesture is stuck")
        insist(sprites.cached.bytes <= sprites.BUDGET_BYTES, "the sprite cache is over budget")
        self._check_board()
        if oldest := app.player.shelf.kept()[40:]:  # or they would pass for a leak
            app.player.shelf.remove(oldest)
        if self.random.random() < 0.3:
            self._check_way_back()

    def _check_board(self) -> None:
        editor = self.app.play.controller
        game, view = editor.game, editor.view
        insist(list(view.board) == game.board, "the board on screen is not the game's")
        insist(view.clashes == find_clashes(game.puzzle, game.board), "the clashes are stale")
        position, board = game.position, list(game.board)
        game.go_to(0)
        insist(set(game.board) == {EMPTY} and not game.marks, "undoing everything leaves marks")
        game.go_to(position)
        insist(game.board == board, "redoing everything gives another board")

    def _check_way_back(self) -> None:
        """By touch alone, from wherever we are to the play screen."""
        ways = ("end-run", "wake", "still-here", "close", "back", "play", "skip", "next")
        self.driver.finger = True
        for _ in range(3 * len(self.app.stack.screens) + 6):
            if self.app.screen is self.app.play:
                return
            offered = [each.id for each in self.app.controls()]
            way = next((way for way in ways if way in offered), None)
            insist(way, f"no way back from {type(self.app.screen).__name__}")
            self.driver.press(way or "")
        raise MonkeyError(f"the way back from {type(self.app.screen).__name__} never ends")
