"""The loop as a kiosk needs it: it forgets each visitor, lets staff in, and outlives errors."""

import traceback
from typing import Final

import pygame

from game.host.base import Host
from game.host.storage import MemoryStorage
from game.modes.capabilities import Capabilities
from game.modes.pin_lock import PinLock
from game.profile.kiosk_config import KioskConfig
from game.profile.scores import Score
from game.profile.trouble import Trouble
from game.profile.venue.counts import Counts
from game.profile.venue.display import hang, volume_of
from game.profile.venue.initials import RUDE_INITIALS
from game.text.languages import ENGLISH, LANGUAGES, speaking
from game.ui.framework.routes import Route, To
from game.ui.framework.screen import Destination, Screen
from game.ui.input.contacts import RESTED_SECONDS
from game.ui.input.pointer import Pointer
from game.ui.input.seats import Shared
from game.ui.input.strays import DOUBLE_TAP_SECONDS
from game.ui.kiosk import reach
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.home import KioskHome
from game.ui.kiosk.idle import Asleep, Leaving, StillPlaying, Waiting
from game.ui.kiosk.log import Log
from game.ui.kiosk.poster import Venue
from game.ui.kiosk.staff import PinPad, StaffPage, TouchTest
from game.ui.kiosk.welcome import Welcome
from game.ui.screens.rush.ending import Initials
from game.ui.shell.app import App
from game.ui.shell.appearance import SYSTEM
from game.ui.toolkit.renderer import Framing
from game.ui.toolkit.widgets import Action, Widget

CORNER: Final = 64
STAFF_HOLD_SECONDS: Final = 4.0
STAFF_IDLE_SECONDS: Final = 60.0  # at most, however long visitors may stay idle
INITIALS_IDLE_SECONDS: Final = 20.0
WALKING_AWAY_SECONDS: Final = 1.0  # a touch this soon after "I'm done" is no new visitor


def _capabilities(config: KioskConfig, language: str | None) -> Capabilities:
    languages = config.languages or LANGUAGES
    return Capabilities(
        only_bands=config.bands,
        reaches_outside=False,
        keeps_records=False,
        has_keyboard=False,
        can_lose_focus=False,
        phone_address=config.address,
        volume=1,  # see `_loudness`
        languages=languages if language in (None, *languages) else (str(language), *languages),
        language=language or next(iter(config.languages), None),
        modes=config.modes,
        has_tools=False,
        fills_pages=True,
        refused_initials=RUDE_INITIALS.union(config.refused_initials),
    )


class KioskApp(App):
    def __init__(
        self,
        host: Host,
        config: KioskConfig,
        logo: pygame.Surface | None = None,
        rotate: int = 0,
        language: str | None = None,
        heartbeat: Action = lambda: None,
    ) -> None:
        self.config, self._rotate, self._heartbeat = config, rotate, heartbeat
        self._venue = Venue(config.title, logo)
        self._log = Log(host.storage)
        self._lock = PinLock(config.pin) if config.pin else None
        self._corner_press: tuple[object, float] | None = None  # which contact, and since when
        self._is_lowered = config.lowered
        self._banner_scores: list[Score] = []
        super().__init__(host, MemoryStorage(), _capabilities(config, language), rotate)
        self.counts = Counts(self.store)
        self._await_visitor()

    def frame(self) -> None:
        try:
            super().frame()
            self._count()
            self._guard_leave()
            self._watch_corner()
            self._watch_idle()
            self._heartbeat()  # last, so that a fault in every frame ends in a restart
        except Exception:
            self._log.add(traceback.format_exc())
            self.forget_visitor()

    def report(self, trouble: Trouble) -> None:
        """Trouble with files is for staff, not visitors."""
        with speaking(ENGLISH):
            self._log.add(". ".join(trouble.words()))

    # --- A visit ---

    def forget_visitor(self) -> None:
        self._is_lowered = self.config.lowered
        self.begin(MemoryStorage())
        self._await_visitor()

    def _await_visitor(self) -> None:
        self._last_input, self.scores.latest = self.now, None
        self.end_visit: Action | None = None  # until somebody has played
        self._solved: set[str] = set()
        self._offers_leave = False
        self._show_waiting_screen()

    def _show_waiting_screen(self) -> None:
        self.home()
        if self._is_quiet():
            self.push(Asleep(self, self._welcome))
        else:
            self.push(Attract(self, self._welcome, self._venue, self.store))

    def _welcome(self) -> None:
        self.home()
        self.open(To.HOME)
        self.push(Welcome(self, self.store))
        # A palm that wakes the screen lands in many places, and chooses nothing.
        self.screen.ignores_input_until = self.now + DOUBLE_TAP_SECONDS

    def _end_visit(self) -> None:
        if begun := self.player.shelf.find(lambda each: each.unfinished and any(each.game.board)):
            self.push(Leaving(self, begun, self._see_off))
        else:
            self._see_off()

    def _guard_leave(self) -> None:
        """A late tap on the button that "I'm done" has replaced must not end the visit."""
        leave = next((each for each in self.controls() if each.id == "leave"), None)
        if leave and not self._offers_leave:
            self.input.surprises.add(leave.box.holds, self.now)
        self._offers_leave = leave is not None

    def _see_off(self) -> None:
        self.forget_visitor()
        self.screen.ignores_input_until = self.now + WALKING_AWAY_SECONDS

    def open(self, route: Destination) -> None:
        if route in (To.RUSH, To.DAILY_RUSH):
            self.counts.add(self.host.today(), "runs")
        super().open(route)

    def _screen_for(self, route: Route) -> Screen:
        return KioskHome(self, self._venue) if route is To.HOME else super()._screen_for(route)

    def _count(self) -> None:
        """A visit begins with play, so that a passing touch, or the staff's, is none."""
        mode, screen, today = self.free_play, self.screen, self.host.today()
        is_untouched = isinstance(screen, Welcome) and not screen.mode.game.steps
        if screen.is_play and not (self.end_visit or self._is_waiting or is_untouched):
            self.end_visit = self._end_visit
            self.counts.add(today, "visits")
        if mode.won and mode.attempt.key not in self._solved:
            self._solved.add(mode.attempt.key)
            self.counts.add(today, "solves")
            if mode.attempt.day is None:  # the day's puzzles are everybody's, and it is the answer
                hang(self.store, today, mode.gallery.of_attempt(mode.attempt))

    def _is_quiet(self) -> bool:
        hours = self.config.quiet_hours
        return hours is not None and hours.hold(self.host.minute_of_day())

    def _loudness(self) -> float:
        volume = volume_of(self.store, self.config.volume)
        return 0 if self._is_quiet() else super()._loudness() * volume

    @property
    def animates(self) -> bool:
        is_stilled = self.config.reduced_motion and self.settings.motion == "system"
        return super().animates and not is_stilled

    # --- Reach ---

    @property
    def _is_waiting(self) -> bool:
        return bool(self.stack.screens) and isinstance(self.screen, Waiting)

    def _framing(self) -> Framing:
        framing, density = super()._framing()._replace(is_public=True), self.host.metrics().density
        width, height = self.host.surface().get_size()[:: -1 if self._rotate % 180 else 1]
        if height < max(reach.LEAST_HEIGHT * density, 1.2 * width):
            return framing
        # The attract screen's buttons are at its foot anyway.
        is_lowered = self._is_lowered and not self._is_waiting
        return framing._replace(is_lowered=is_lowered, foot=reach.FOOT)

    def _restack(self, screens: list[Screen]) -> None:
        super()._restack(screens)
        self._banner_scores = self.scores.all()

    def _surround(self) -> list[Widget]:
        framing = self.renderer.framing
        if not framing.foot or isinstance(self.screen, Asleep | TouchTest):
            return []
        holds_still = isinstance(self.screen, Shared) and self.screen.must_hold_still
        foot = reach.foot(self, framing.is_lowered, self._toggle_reach, not holds_still)
        above = framing.is_lowered and reach.banner(self, self._venue, self._banner_scores)
        return [*(above or ()), *foot]

    def _toggle_reach(self) -> None:
        self._is_lowered = not self.renderer.framing.is_lowered
        if self._is_waiting:
            self._welcome()
        elif isinstance(self.screen, StillPlaying):
            self.screen.back()
        self.screen.ignores_input_until = self.now + DOUBLE_TAP_SECONDS

    # --- Staff, and idleness ---

    def notice_input(self, pointer: Pointer | None) -> None:
        if pointer and isinstance(self.screen, TouchTest):
            self.screen.follow(pointer)
            self.stack.invalidate()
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
        if self.stack.backmost.is_play and self.end_visit:
            self._corner_press = None  # a player's hand is resting there
        if self._corner_press and self.now - self._corner_press[1] >= STAFF_HOLD_SECONDS:
            self._corner_press, self._last_input = None, self.now
            if self._lock:
                self._close_any(PinPad, StaffPage)
                self.push(PinPad(self, self._lock, self._let_staff_in))

    def _let_staff_in(self) -> None:
        self.choose_language(self.capabilities.language or SYSTEM)  # not the last visitor's
        self.push(StaffPage(self, self.store, self.config.volume, self.quit))

    def _watch_idle(self) -> None:
        idle, most = self.now - self._last_input, self.config.idle_seconds
        if self._is_waiting:
            if isinstance(self.screen, Asleep) != self._is_quiet():
                self._show_waiting_screen()
            return
        if idle >= min(most, STAFF_IDLE_SECONDS):
            self._close_any(PinPad, StaffPage)
        if idle >= min(most, INITIALS_IDLE_SECONDS):
            self._close_any(Initials)
            self.scores.seal_if_signed()
        if idle >= most and not isinstance(self.screen, StillPlaying):
            self.push(StillPlaying(self, self._see_off))

    def _close_any(self, *kinds: type[Screen]) -> None:
        """Wherever they are in the stack: none may wait under another for whoever comes next."""
        for screen in self.stack.screens:
            if isinstance(screen, kinds):
                self.close(screen)
