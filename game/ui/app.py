"""The one loop: events in, the top scene updated, changes drawn, progress saved."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Final

import pygame

from game.host.base import Host, Incoming
from game.host.storage import Storage
from game.profile.player import Player
from game.profile.scores import Scores
from game.profile.settings import Settings
from game.ui.box import Spot
from game.ui.draw.painter import Painter
from game.ui.draw.stage import Stage
from game.ui.draw.theme import THEMES, Theme
from game.ui.draw.widgets import RADIUS, Control, Message, Panel, Widget
from game.ui.input import focus
from game.ui.input.contacts import Contacts, Grip
from game.ui.input.keys import ARROWS, KeyReader
from game.ui.input.pointer import Pointer, PointerReader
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
        self.pressed: str | None = None
        self.chores: list[Callable[[], object]] = []  # one a frame, once the game is on screen
        self._hovered: str | None = None
        self._reported: set[str] = set()
        self._composed: tuple[list[Widget], list[Widget]] | None = None
        self._needs_drawing = True
        self.player = Player(storage, self.report)
        self.scores = Scores(host.storage, self.report)
        self._preferences = host.preferences()
        self.by_touch = self._preferences.touch
        self.by_keyboard = False
        self.stage = Stage(host, self._theme(), rotate)
        self.sounds = Sounds(host, volume)
        self.contacts = Contacts(self._grip_at, lambda *pinch: self.scene.pinch(*pinch))
        self._pointers = PointerReader(self.stage)
        self._keys = KeyReader()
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

    @property
    def tap(self) -> str:
        """The word for it on the device in use."""
        return "tap" if self.by_touch else "click"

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
            self.handle(event)
        if repeated := self._keys.repeat(self.now):
            self.press_key(repeated)
        for incoming in self.host.take_incoming():
            self.receive(incoming)
        if self.contacts.tick() | self.scene.run_jobs():
            self.invalidate()
        busy = self._needs_drawing
        if busy:
            self.draw()
        self.sounds.end_frame(self.settings.sound)
        if self._unsaved and self.now >= self._next_save:
            self.save()
        elif self.chores and not busy:
            self.chores.pop(0)()

    def draw(self) -> None:
        self._follow_screen()  # a setting may have changed the theme
        self._needs_drawing = False
        self.stage.show(self._dressed())

    def invalidate(self) -> None:
        self._composed, self._needs_drawing = None, True

    # --- Scenes ---

    def open(self, scene: Scene) -> None:
        self._restack([*self.stack, scene])
        if self.by_keyboard:
            self.set_focus(scene.first_focus(self.controls()))
            self.invalidate()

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
        self.contacts.interrupt()
        gone = [scene for scene in self.stack if scene not in stack]
        self.stack, self._hovered = stack, None
        for scene in gone:
            scene.closed()
        self.stage.forget()
        self.invalidate()

    def widgets(self) -> list[Widget]:
        """The top scene's, as they stand."""
        return self._compose()[1]

    def controls(self) -> list[Control]:
        return [w for w in self.widgets() if isinstance(w, Control) and w.enabled and w.action]

    def activate(self, control: Control) -> None:
        """Unless it has gone, or come to mean something else, since it was pressed."""
        self.invalidate()
        for current in self.controls():
            if (current.key, current.label) == (control.key, control.label) and current.action:
                current.action()
                self.invalidate()
                return

    def _backmost_in_view(self) -> Scene:
        return next(scene for scene in reversed(self.stack) if scene.covers)

    def _compose(self) -> tuple[list[Widget], list[Widget]]:
        if self._composed is None:
            area, behind = self.stage.area, []
            if not self.scene.covers:
                behind = self._backmost_in_view().compose(area)
            self._composed = behind, self.scene.compose(area)
        return self._composed

    def _dressed(self) -> list[Widget]:
        """Everything to draw, with the pressed and the focused control marked."""
        behind, widgets = self._compose()
        dressed = list(behind)
        for widget in widgets:
            if isinstance(widget, Control) and widget.action:
                if widget.key == self.scene.focus and self.by_keyboard:
                    theme = self.painter.theme
                    for grown, colour in ((3.5, theme.pencil), (1, theme.paper)):
                        ring = Panel(colour, radius=RADIUS + grown)
                        dressed.append(ring.at(widget.box.inset(-grown), widget.clip))
                if widget.key == self.pressed:
                    widget = replace(widget, pressed=True)
                elif widget.key == self._hovered:
                    widget = replace(widget, hovered=True)
            dressed.append(widget)
        return dressed

    def _theme(self) -> Theme:
        system = "dark" if self._preferences.dark else "light"
        return THEMES.get(self.settings.theme) or THEMES[system]

    def _follow_screen(self) -> None:
        self._preferences, area = self.host.preferences(), self.stage.area
        if self.stage.refit(self._theme()):
            if area != self.stage.area:
                self.contacts.interrupt()  # what lay under the finger has moved
            self.invalidate()

    # --- Input ---

    def handle(self, event: pygame.event.Event) -> None:
        if pointer := self._pointers.read(event, self.now):
            self.point(pointer)
            return
        if event.type == pygame.TEXTINPUT and self.scene.takes_text:
            self.scene.typed(event.text)
            self.invalidate()
        elif key := self._keys.read(event, self.now):
            self.press_key(key)
        elif event.type == pygame.MOUSEWHEEL:
            self.contacts.interrupt()
            self.scene.wheel(self._pointers.mouse_spot, getattr(event, "precise_y", event.y))
            self.invalidate()
        elif event.type in LEAVING:
            self._in_sight = (
                self.kiosk is not None
            )  # nobody is there to give a kiosk its focus back
            self.put_away()
        elif event.type in (*RETURNING, pygame.WINDOWEXPOSED):
            self._in_sight |= event.type in RETURNING
            self.stage.forget()
            self.invalidate()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and not self.kiosk:
            self.quit()

    def point(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._in_sight, self.by_touch, self.by_keyboard = True, pointer.is_finger, False
            self.scene.focus = None
        if self.contacts.handle(pointer, self.now):
            self._hovered = None
            self.invalidate()
        elif not pointer.is_finger:
            under = self._control_at(pointer.spot)
            self._needs_drawing |= self._hovered != (under.key if under else None)
            self._hovered = under.key if under else None

    def _control_at(self, spot: Spot) -> Control | None:
        for control in reversed(self.controls()):
            if control.box.holds(spot) and (control.clip or control.box).holds(spot):
                return control
        return None

    def _grip_at(self, press: Pointer) -> Grip | None:
        if self.now < self.scene.deaf_until:
            return None
        return self.scene.grip_at(press, self._control_at(press.spot))

    def press_key(self, name: str) -> None:
        self.contacts.interrupt()
        self._in_sight = self.by_keyboard = True
        controls, scene = self.controls(), self.scene
        focused = next((each for each in controls if each.key == scene.focus), None)
        # Looked for among the disabled too: Enter on a spent Undo must not reach the board.
        held = [w for w in self.widgets() if isinstance(w, Control) and w.key == scene.focus]
        if self.now < scene.deaf_until:
            pass
        elif held and (name == "enter" or (name == "space" and not scene.takes_text)):
            self.activate(held[0])
        elif scene.key(name):
            pass
        elif name in ("tab", "shift+tab"):
            self.set_focus(focus.in_turn(controls, focused, 1 if name == "tab" else -1))
        elif name in ARROWS and controls:
            beside = focused and focus.towards(controls, focused, ARROWS[name])
            self.set_focus(beside or focused or controls[0])
        elif name == "escape":
            scene.back()
        elif self.kiosk:
            pass
        elif name == "f11":
            self.host.toggle_fullscreen()
        elif name == "ctrl+v":
            self.host.request_paste()
        elif name == "ctrl+q" and self.host.is_window:
            self.quit()
        self.invalidate()

    def set_focus(self, control: Control | None) -> None:
        self.scene.focus = control.key if control else None
        if control:
            self.scene.reveal(control)
            self.host.announce(control.label)

    def receive(self, incoming: Incoming) -> None:
        from game.ui.scenes.importing import bring_in

        self.contacts.interrupt()
        bring_in(self, incoming)
        self.invalidate()

    # --- Keeping ---

    def report(self, title: str, text: str) -> None:
        """Tell of trouble with saved data, once."""
        if title not in self._reported:
            self._reported.add(title)
            self.notices.append(Message(title, text, "bad"))
            self.host.announce(f"{title}. {text}")
            self.invalidate()

    def save_soon(self) -> None:
        self._unsaved = True

    def save(self) -> None:
        self._unsaved = not self.player.save()
        self._next_save = self.now + (SAVE_RETRY_PERIOD if self._unsaved else SAVE_PERIOD)

    def put_away(self) -> None:
        """No more input may come: end what is half done, and save."""
        self._keys.release_all()
        self.contacts.interrupt()
        self.scene.unattended()
        self.invalidate()
        self.save()

    def quit(self) -> None:
        self.home()
        self.put_away()
        self.running = False
