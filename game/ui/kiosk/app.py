"""The loop as a kiosk needs it: it forgets each visitor, lets staff in, and outlives errors."""

import traceback
from contextlib import suppress
from datetime import datetime
from typing import Final

from game.host.base import Host
from game.host.storage import MemoryStorage, StorageError
from game.modes.installation import Installation
from game.modes.pin_lock import PinLock
from game.profile.kiosk_config import KioskConfig
from game.profile.trouble import Trouble
from game.ui.framework.routes import To
from game.ui.input import double_taps
from game.ui.input.contacts import RESTED_SECONDS
from game.ui.input.pointer import Pointer
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.idle import StillPlaying
from game.ui.kiosk.staff import PinPad, StaffPage
from game.ui.shell.app import App

LOG_NAME: Final = "kiosk.log"
MOST_LOG_CHARACTERS: Final = 64_000
CORNER: Final = 64
STAFF_HOLD_SECONDS: Final = 4.0
STAFF_IDLE_SECONDS: Final = 60.0  # at most, however long visitors may stay idle


def _installation(config: KioskConfig) -> Installation:
    return Installation(
        only_bands=config.bands,
        reaches_outside=False,
        keeps_records=False,
        has_keyboard=False,
        can_lose_focus=False,
        offers_tutorial=False,
        phone_address=config.address,
        volume=config.volume,
    )


class KioskApp(App):
    def __init__(self, host: Host, config: KioskConfig, rotate: int = 0) -> None:
        self.config = config
        self._lock = PinLock(config.pin) if config.pin else None
        self._last_error = ""
        self._corner_press: tuple[object, float] | None = None  # which contact, and since when
        super().__init__(host, MemoryStorage(), _installation(config), rotate)
        self._await_visitor()

    def forget_visitor(self) -> None:
        self.begin(MemoryStorage())
        self._await_visitor()

    def _await_visitor(self) -> None:
        self._last_input, self.scores.latest = self.now, None
        self.push(Attract(self, self._welcome))

    def _welcome(self) -> None:
        self.home()
        self.open(To.HOME)
        # A palm that wakes the screen lands in many places, and chooses nothing.
        self.screen.ignores_input_until = self.now + double_taps.SECONDS

    def frame(self) -> None:
        try:
            super().frame()
            self._watch_corner()
            self._watch_idle()
        except Exception:
            self.log(traceback.format_exc())
            self.forget_visitor()

    def log(self, text: str) -> None:
        if text == self._last_error:  # one fault at 60 frames a second would wear out an SD card
            return
        self._last_error, storage = text, self.host.storage
        with suppress(StorageError), storage.locked():
            entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {text.rstrip()}\n"
            storage.write(LOG_NAME, ((storage.read(LOG_NAME) or "") + entry)[-MOST_LOG_CHARACTERS:])

    def report(self, trouble: Trouble) -> None:
        """Trouble with files is for staff, not visitors."""
        self.log(". ".join(trouble.words()))

    def notice_input(self, pointer: Pointer | None) -> None:
        if pointer is None or pointer.phase == "down":
            self._last_input = self.now
            # Any later touch shows that what is in the corner is a resting hand.
            in_corner = pointer and self._in_a_corner(pointer)
            self._corner_press = (pointer.contact, self.now) if pointer and in_corner else None
            return
        contact = self.input.contacts.down.get(pointer.contact)
        # Something left lying on the glass trembles, but is no visitor.
        if contact and self.now - contact.still_since < RESTED_SECONDS:
            self._last_input = self.now
        left = pointer.phase != "move" or not self._in_a_corner(pointer)
        if left and self._corner_press and self._corner_press[0] == pointer.contact:
            self._corner_press = None

    def _in_a_corner(self, pointer: Pointer) -> bool:
        x, y = pointer.spot
        return min(x, self.whole.w - x) < CORNER and min(y, self.whole.h - y) < CORNER

    def _watch_corner(self) -> None:
        if self._corner_press and self.now - self._corner_press[1] >= STAFF_HOLD_SECONDS:
            self._corner_press, self._last_input = None, self.now
            if self._lock:
                self._close_staff_screens()
                self.push(PinPad(self, self._lock, lambda: self.push(StaffPage(self, self.quit))))

    def _watch_idle(self) -> None:
        idle, most = self.now - self._last_input, self.config.idle_seconds
        if idle >= min(most, STAFF_IDLE_SECONDS):
            self._close_staff_screens()
        if idle >= most and not isinstance(self.screen, Attract | StillPlaying):
            self.push(StillPlaying(self, self.forget_visitor))

    def _close_staff_screens(self) -> None:
        """Wherever they are in the stack: none may wait under another for whoever comes next."""
        for screen in self.stack.screens:
            if isinstance(screen, PinPad | StaffPage):
                self.close(screen)
