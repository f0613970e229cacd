"""The loop as a kiosk needs it: it forgets each visitor, lets staff in, and outlives errors."""

import traceback
from contextlib import suppress
from datetime import datetime
from typing import Final

from game.host.base import Host, Incoming
from game.host.storage import MemoryStorage, StorageError
from game.profile.kiosk_config import KioskConfig
from game.profile.player import Player
from game.profile.trouble import Trouble
from game.ui.app import App
from game.ui.input.contacts import RESTED_SECONDS
from game.ui.input.pointer import Pointer
from game.ui.input.router import Router
from game.ui.kiosk.attract import Attract, StillPlaying
from game.ui.kiosk.staff import PinLock, PinPad, StaffPage
from game.ui.launch import resume_or_begin

LOG_NAME: Final = "kiosk.log"
MOST_LOG_CHARACTERS: Final = 64_000
CORNER: Final = 64
STAFF_HOLD_SECONDS: Final = 4.0


class KioskApp(App):
    kiosk: KioskConfig

    def __init__(self, host: Host, config: KioskConfig, rotate: int = 0) -> None:
        super().__init__(host, MemoryStorage(), rotate, config.volume)
        self.kiosk = config
        self._lock = PinLock(config.pin) if config.pin else None
        self._last_error = ""
        self._corner_press: tuple[object, float] | None = None  # which contact, and since when
        self.chores.append(self.sounds.load)
        self.forget_visitor()

    def forget_visitor(self) -> None:
        self.input = Router(self, by_touch=True)  # drops a gesture without finishing it
        self.player = Player(MemoryStorage(), self.report)
        self._last_input = self.now
        resume_or_begin(self, self.kiosk.bands[0])
        self.scores.latest = None
        self.open(Attract(self))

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

    def receive(self, incoming: Incoming) -> None:
        """Nothing comes in from outside."""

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
        left = pointer.phase == "up" or not self._in_a_corner(pointer)
        if left and self._corner_press and self._corner_press[0] == pointer.contact:
            self._corner_press = None

    def _in_a_corner(self, pointer: Pointer) -> bool:
        whole = self.stage.whole
        x, y = pointer.spot
        return min(x, whole.w - x) < CORNER and min(y, whole.h - y) < CORNER

    def _watch_corner(self) -> None:
        if self._corner_press and self.now - self._corner_press[1] >= STAFF_HOLD_SECONDS:
            self._corner_press, self._last_input = None, self.now
            if self._lock and not any(isinstance(scene, PinPad) for scene in self.stack):
                self.open(PinPad(self, self._lock))

    def _watch_idle(self) -> None:
        idle = self.now - self._last_input
        if idle >= self.kiosk.idle_seconds and not isinstance(self.scene, Attract | StillPlaying):
            if isinstance(self.scene, PinPad | StaffPage):  # not for whoever comes next
                self.close(self.scene)
            self.open(StillPlaying(self))
