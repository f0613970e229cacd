"""The one loop: events in, the top screen updated, changes drawn, progress saved."""

from typing import Final

import pygame

from game.host.base import Host, Incoming
from game.host.storage import Storage
from game.modes.capabilities import Capabilities
from game.modes.free_play.mode import FreePlay
from game.profile.duel import waiting_match
from game.profile.importing import import_old_files
from game.profile.player import Player
from game.profile.scores import Scores
from game.profile.store import Store
from game.profile.trouble import Trouble
from game.ui.framework.notices import Notices
from game.ui.framework.routes import To
from game.ui.framework.screen import spoken
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import Command
from game.ui.input.device import Device
from game.ui.input.pads import PadReader
from game.ui.input.pointer import Pointer
from game.ui.input.seats import Shared
from game.ui.screens.play.screen import PlayScreen
from game.ui.shell.appearance import Appearance
from game.ui.shell.context import AppContext
from game.ui.shell.narrator import Narrator
from game.ui.shell.pacing import LIGHT_FRAME_SECONDS, Saver, Stillness, run_tasks, work_ahead
from game.ui.shell.router import Router
from game.ui.toolkit.renderer import Framing
from game.ui.toolkit.sounds import Sounds
from game.ui.toolkit.widgets import Action, Message

LONGEST_STALL: Final = 5.0  # a longer gap may be a sleeping machine, so it counts as this much
LAST_STUDY_SECONDS: Final = 0.5  # for a solve that Learn has not seen yet, as the player leaves
LEAVING: Final = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
RETURNING: Final = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


class App(AppContext):
    def __init__(
        self, host: Host, storage: Storage, capabilities: Capabilities, rotate: int = 0
    ) -> None:
        super().__init__(host, capabilities, rotate)
        self.rest = 0.0  # seconds for which the next frame can wait, unless there is input
        self._stillness = Stillness(self.now)
        self.device = Device(host.preferences().touch)
        self.sounds = Sounds(host, capabilities.volume)
        self._narrator = Narrator(host, self.stack)
        self.notices = Notices(self._show_notice)
        self.store = Store(host.storage, self.report)
        import_old_files(self.store)
        self.scores = Scores(self.store, is_public=not capabilities.keeps_records)
        self._pads = PadReader(self.device)  # a stick that is stuck outlasts a player
        self.begin(storage)
        # Chores are done one a frame, once the game is on screen.
        self._chores: list[Action] = [self._catch_up, _load_other_screens, host.open_pads]
        if self.settings.sound:
            self._chores.append(self.sounds.load)
        host.before_hiding = self.suspend_and_save
        if (match := waiting_match(self.player.store)) and not match.is_put_aside:
            self.open(To.DUEL_LOBBY)
        elif (runs := self.player.run.waiting()) and not runs[0].is_put_aside:
            self.open(To.SAVED_RUN)

    def begin(self, storage: Storage) -> None:
        """With the player whose data this is, and no screen but theirs."""
        self.input = Router(self, self.stack, self._pads, self.notice_input, self.command)
        self._pads.release_all()
        store = self.store if storage is self.store.storage else Store(storage, self.report)
        self.player = Player(store)
        self._saver = Saver(self.store, self.player, self.notices)
        self.stack.replace([])
        self.stack.way_back = []
        self.appearance = Appearance(self, self.stack, self._framing)
        self.appearance.follow_language()
        self.appearance.refit()
        self.free_play = FreePlay(self.player, self.capabilities, self.host)
        self.play = PlayScreen(self)
        self.stack.replace([self.play])

    def take_input(self) -> None:
        """The first half of a frame. A browser also calls it while a gesture is being delivered."""
        self.last_frame, self.now = self.now, self.host.now()
        events = self.host.events()
        self.appearance.follow(self.input.interrupt)
        # Time passes before input, so that an animation begun now is drawn at its start.
        with self.input.unprompted():
            self._pass_time(self.now - self.last_frame)
        if self.rest:  # any input has only just come, or it would have ended the rest
            self.last_frame = max(self.last_frame, self.now - LIGHT_FRAME_SECONDS)
        if events or self.host.incoming:
            self._stillness.stirred_at = self.now
        for event in events:
            self._handle_window(event)
            self.input.handle(event)
            self.stack.handle_events()
        self.input.tick()
        for incoming in self.host.take_incoming():
            self.receive(incoming)
        self.stack.handle_events()

    def _pass_time(self, elapsed: float) -> None:
        seen = elapsed if self.in_sight and not self._is_view_new else 0
        self._is_view_new = False
        seconds, top = min(seen, LONGEST_STALL), self.screen
        has_ticked = False
        if isinstance(top, Sheet) and self.stack.backmost is self.play:
            has_ticked = self.play.update_behind(seconds, top.frame)
        if top.update(seconds) or has_ticked:
            (self.stack.redraw if top.only_animates else self.stack.invalidate)()
        if seen > LONGEST_STALL:
            self.suspend_and_save()

    def frame(self) -> None:
        self.take_input()
        if self.stack.is_busy:
            with self.input.unprompted():
                run_tasks(self.stack, self.host.now, self.now, self.now - self.last_frame)
        gallery, deadline = self.free_play.gallery, self.now + LIGHT_FRAME_SECONDS
        if not self.renderer.is_wiping and gallery.advance(lambda: self.host.now() < deadline):
            self.stack.invalidate()
        busy = self.stack.needs_drawing
        if busy:
            self.appearance.follow(self.input.interrupt)  # a setting may have changed it
            self.stack.handle_events()
            self._narrator.follow(self.device.by_keyboard)
            self.draw()
        self.sounds.end_frame(self.now, self._loudness())
        is_working = self.stack.is_busy or bool(self._chores)
        if self._saver.is_due(self.now):
            self.save()
        elif self._chores and not busy:
            self._chores.pop(0)()
        elif not self.is_touched:
            is_working |= work_ahead(self.stack, self.host.now, self.now, has_drawn=busy)
        is_still = self._stillness.follow(self.now, has_drawn=busy) and not is_working
        self.rest = self.screen.rest_seconds if is_still and not self.stack.needs_drawing else 0.0

    def draw(self) -> None:
        widgets = [*self.stack.behind(), *self.input.marked(self.stack.widgets())]
        self.renderer.show(widgets, self.now)
        self.stack.needs_drawing = self.renderer.is_wiping

    def _loudness(self) -> float:
        return self.settings.sound * self.settings.volume / 100

    def _framing(self) -> Framing:
        return Framing(self.settings.large_text)

    # --- The world outside ---

    def command(self, command: Command) -> None:
        if command is Command.FULL_SCREEN:
            self.host.toggle_fullscreen()
        elif command is Command.PASTE:
            self.host.request_paste()
        elif command is Command.QUIT and self.host.is_window:
            self.quit()
        elif command is Command.WHERE_AM_I:
            self._narrator.tell_all()

    def notice_input(self, pointer: Pointer | None) -> None:
        if pointer is None or pointer.phase == "down":
            self._come_into_sight()
            self._catch_up_with_game()

    def _come_into_sight(self) -> None:
        if not self.in_sight:
            self.in_sight = True
            self.play.shield_board()
            self.stack.invalidate()

    def receive(self, incoming: Incoming) -> None:
        from game.ui.screens.exchange.importing import bring_in

        if incoming.kind == "back":
            self.input.interrupt()
            if not self.screen.command(Command.BROWSER_BACK):
                self.screen.back()
            self.stack.invalidate()
        elif incoming.kind == "reloaded":
            if self.screen is not self.play:  # a race, which was later than any link
                self.host.forget_fragment()
            elif incoming.data:
                bring_in(self.play, incoming)
            self.lay_way_back()  # a reload keeps the browser's history, but not its screens
        elif self.capabilities.reaches_outside:
            self.input.interrupt()
            self._come_into_sight()
            self._catch_up_with_game()
            self.screen.handle_events()  # or older news would take the place of the answer
            bring_in(self.screen, incoming)
            self.stack.invalidate()

    def _handle_window(self, event: pygame.event.Event) -> None:
        if event.type in LEAVING:
            self.in_sight = not self.capabilities.can_lose_focus
            self.suspend_and_save()
        elif event.type in (*RETURNING, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            if event.type in RETURNING:
                self._come_into_sight()
                self._catch_up()
            self.renderer.forget()
            self.stack.invalidate()
        elif event.type == pygame.JOYDEVICEREMOVED:
            if self.device.by_keyboard or isinstance(self.screen, Shared):
                self.screen.unattended()  # a race must not run on without its player
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and self.capabilities.reaches_outside:
            self.quit()

    # --- Keeping ---

    def report(self, trouble: Trouble) -> None:
        self.notices.report(trouble)

    def _show_notice(self, message: Message) -> None:
        self.host.announce(spoken(message))
        self.stack.invalidate()

    def _catch_up(self) -> None:
        self.store.refresh()
        import_old_files(self.store)
        self._catch_up_with_game()
        self.screen.catch_up()

    def _catch_up_with_game(self) -> None:
        """Before any input acts, so that none is spent on a game that is out of date."""
        if not (self.is_touched or self.stack.backmost.is_arcade) and self.free_play.catch_up():
            self.stack.invalidate()

    def save(self) -> None:
        if self._saver.save(self.now):
            self.stack.invalidate()

    def suspend_and_save(self) -> None:
        """No more input may come: end what is half done, and save."""
        self.input.release_all()
        self.sounds.stop_music()
        self.screen.unattended()
        self._is_view_new = True
        self.stack.invalidate()
        self.save()
        deadline = self.host.now() + LAST_STUDY_SECONDS
        while self.free_play.coach.work_ahead() and self.host.now() < deadline:
            pass
        self.store.flush()

    def quit(self) -> None:
        self.running = False
        self.home()
        self.suspend_and_save()


def _load_other_screens() -> None:
    """The first frame needs only the board, and the rest would make it a fifth later."""
    import game.ui.shell.navigation  # noqa: F401
