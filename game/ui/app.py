"""The one loop: events in, the top scene updated, changes drawn, progress saved."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import pygame

from game.host.base import Host, Incoming
from game.host.storage import Storage
from game.profile.player import Player
from game.profile.scores import Scores
from game.profile.settings import Settings
from game.profile.trouble import Trouble
from game.ui.draw.painter import Painter
from game.ui.draw.stage import Stage
from game.ui.draw.theme import THEMES, Theme
from game.ui.draw.widgets import Control, Message, Widget
from game.ui.input.pointer import Pointer
from game.ui.input.router import Router
from game.ui.scene import Scene
from game.ui.sounds import Sounds

if TYPE_CHECKING:
    from game.profile.kiosk_config import KioskConfig
    from game.ui.scenes.play import PlayScene

LONGEST_FRAME: Final = 1.0  # a longer gap is a hidden tab or a sleeping machine, not play
SAVE_PERIOD: Final = 0.25
SAVE_RETRY_PERIOD: Final = 3.0
LEAVING: Final = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
RETURNING: Final = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


class App:
    play: "PlayScene"  # the bottom of the stack
    kiosk: "KioskConfig | None" = None

    def __init__(self, host: Host, storage: Storage, rotate: int = 0, volume: float = 0.8) -> None:
        self.host = host
        self.now = host.now()
        self.running = True
        self.stack: list[Scene] = []
        self.notices: list[Message] = []  # trouble with saving, waiting to be read
        self.chores: list[Callable[[], object]] = []  # one a frame, once the game is on screen
        self._reported: set[str] = set()
        self._composed: tuple[list[Widget], list[Widget]] | None = None
        self._needs_drawing = True
        self.player = Player(storage, self.report)
        self.scores = Scores(host.storage, self.report)
        self._preferences = host.preferences()
        self.stage = Stage(host, self._theme(), rotate)
        self.sounds = Sounds(host, volume)
        self.input = Router(self, self._preferences.touch)
        self._in_sight = True
        self._unsaved = True
        self._next_save = self.now
        host.before_hiding = self.put_away

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def painter(self) -> Painter:
        return self.stage.painter

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def animates(self) -> bool:
        motion = self.settings.motion
        return not self._preferences.reduced_motion if motion == "system" else motion == "full"

    def frame(self) -> None:
        before, self.now = self.now, self.host.now()
        elapsed = self.now - before
        events = self.host.events()
        self._follow_screen()
        # Time passes before input, so that an animation begun now is drawn at its start.
        seen = elapsed if self._in_sight and elapsed <= LONGEST_FRAME else 0
        if self._backmost_in_view().run_clock(seen) | self.scene.update(seen):
            self.invalidate()
        for event in events:
            self._handle_window(event)
            self.input.handle(event)
        self.input.tick()
        for incoming in self.host.take_incoming():
            self.receive(incoming)
        if self.scene.run_jobs():
            self.invalidate()
        busy = self._needs_drawing
        if busy:
            self.draw()
        self.sounds.end_frame(self.settings.sound)
        if (self._unsaved or not self.scores.is_saved) and self.now >= self._next_save:
            self.save()
        elif self.chores and not busy:
            self.chores.pop(0)()

    def draw(self) -> None:
        self._follow_screen()  # a setting may have changed the theme
        self._needs_drawing = False
        behind, widgets = self._compose()
        self.stage.show([*behind, *self.input.marked(widgets)])

    def invalidate(self) -> None:
        self._composed, self._needs_drawing = None, True

    # --- Scenes ---

    def open(self, scene: Scene) -> None:
        self._restack([*self.stack, scene])
        if self.input.by_keyboard:
            self.input.set_focus(scene.first_focus(self.controls()))

    def close(self, scene: Scene) -> None:
        """Close a scene and all above it."""
        if scene in self.stack[1:]:
            self._restack(self.stack[: self.stack.index(scene)])
            self.scene.resume()

    def begin(self, play: "PlayScene") -> None:
        """Make this the only scene."""
        self.play = play
        self._restack([play])

    def home(self) -> "PlayScene":
        if len(self.stack) > 1:
            self.close(self.stack[1])
        self.play.focus = None
        return self.play

    def _restack(self, stack: list[Scene]) -> None:
        self.input.interrupt()
        gone = [scene for scene in self.stack if scene not in stack]
        self.stack = stack
        for scene in gone:
            scene.closed()
        self.stage.forget()
        self.invalidate()

    def widgets(self) -> list[Widget]:
        """The top scene's, as they stand."""
        return self._compose()[1]

    def controls(self) -> list[Control]:
        return [w for w in self.widgets() if isinstance(w, Control) and w.enabled and w.action]

    def _backmost_in_view(self) -> Scene:
        return next(scene for scene in reversed(self.stack) if scene.covers)

    def _compose(self) -> tuple[list[Widget], list[Widget]]:
        if self._composed is None:
            area, behind = self.stage.area, []
            if not self.scene.covers:
                behind = self._backmost_in_view().compose(area)
            self._composed = behind, self.scene.compose(area)
        return self._composed

    def _theme(self) -> Theme:
        system = "dark" if self._preferences.dark else "light"
        return THEMES.get(self.settings.theme) or THEMES[system]

    def _follow_screen(self) -> None:
        self._preferences, area = self.host.preferences(), self.stage.area
        if self.stage.refit(self._theme()):
            if area != self.stage.area:
                self.input.interrupt()  # what lay under the finger has moved
            self.invalidate()

    # --- The world outside ---

    def _handle_window(self, event: pygame.event.Event) -> None:
        if event.type in LEAVING:
            self._in_sight = self.kiosk is not None  # nobody would give a kiosk its focus back
            self.put_away()
        elif event.type in (*RETURNING, pygame.WINDOWEXPOSED):
            self._in_sight |= event.type in RETURNING
            self.stage.forget()
            self.invalidate()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and not self.kiosk:
            self.quit()

    def notice_input(self, pointer: Pointer | None) -> None:
        """Told of each pointer event before it acts, and of each key (as None)."""
        self._in_sight |= pointer is None or pointer.phase == "down"

    def receive(self, incoming: Incoming) -> None:
        from game.ui.scenes.importing import bring_in

        self.input.interrupt()
        bring_in(self, incoming)
        self.invalidate()

    # --- Keeping ---

    def report(self, trouble: Trouble) -> None:
        """Tell of trouble with saved data, once."""
        title, text = trouble.words()
        if title not in self._reported:
            self._reported.add(title)
            self.notices.append(Message(title, text, "bad"))
            self.host.announce(f"{title}. {text}")
            self.invalidate()

    def save_soon(self) -> None:
        self._unsaved = True

    def save(self) -> None:
        self._unsaved = not (self.player.save() & self.scores.save())
        self._next_save = self.now + (SAVE_RETRY_PERIOD if self._unsaved else SAVE_PERIOD)

    def put_away(self) -> None:
        """No more input may come: end what is half done, and save."""
        self.input.release_all()
        self.scene.unattended()
        self.invalidate()
        self.save()

    def quit(self) -> None:
        self.home()
        self.put_away()
        self.running = False
