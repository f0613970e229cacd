"""Takes each press, key and notch of the wheel to the top scene or one of its controls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.ui.box import Spot
from game.ui.draw.widgets import RADIUS, Control, Panel, Widget
from game.ui.input import focus
from game.ui.input.contacts import Contacts, Grip
from game.ui.input.keys import ARROWS, KeyReader
from game.ui.input.pointer import Pointer, PointerReader

if TYPE_CHECKING:
    from game.ui.app import App


class Router:
    def __init__(self, app: "App", by_touch: bool) -> None:
        self._app = app
        self._pointers = PointerReader(app.stage)
        self._keys = KeyReader()
        self._hovered: str | None = None
        self.contacts = Contacts(self._grip_at, lambda *pinch: app.scene.pinch(*pinch))
        self.pressed: str | None = None
        self.by_touch = by_touch
        self.by_keyboard = False

    @property
    def tap(self) -> str:
        """The word for it on the device in use."""
        return "tap" if self.by_touch else "click"

    def handle(self, event: pygame.event.Event) -> None:
        app = self._app
        if pointer := self._pointers.read(event, app.now):
            self._point(pointer)
        elif event.type == pygame.TEXTINPUT and app.scene.takes_text:
            app.scene.typed(event.text)
            app.invalidate()
        elif key := self._keys.read(event, app.now):
            self._press_key(key)
        elif event.type == pygame.MOUSEWHEEL:
            self.interrupt()
            app.scene.wheel(self._pointers.mouse_spot, getattr(event, "precise_y", event.y))
            app.invalidate()

    def tick(self) -> None:
        """Held keys and held fingers send nothing, so they are looked at every frame."""
        if repeated := self._keys.repeat(self._app.now):
            self._press_key(repeated)
        if self.contacts.tick():
            self._app.invalidate()

    def interrupt(self) -> None:
        """What is under the pointer is about to change."""
        self._hovered = None
        self.contacts.interrupt()

    def release_all(self) -> None:
        self._keys.release_all()
        self.interrupt()

    def activate(self, control: Control) -> None:
        """Unless it has gone, or come to mean something else, since it was pressed."""
        self._app.invalidate()
        for current in self._app.controls():
            if (current.key, current.label) == (control.key, control.label) and current.action:
                current.action()
                self._app.invalidate()
                return

    def set_focus(self, control: Control | None) -> None:
        self._app.scene.focus = control.key if control else None
        if control:
            self._app.scene.reveal(control)
            self._app.host.announce(control.label)
        self._app.invalidate()

    def marked(self, widgets: list[Widget]) -> Iterator[Widget]:
        """The same, with the focused, pressed and hovered controls shown as such."""
        theme = self._app.painter.theme
        for widget in widgets:
            if isinstance(widget, Control) and widget.action:
                if widget.key == self._app.scene.focus and self.by_keyboard:
                    for grown, colour in ((3.5, theme.pencil), (1, theme.paper)):
                        ring = Panel(colour, radius=RADIUS + grown)
                        yield ring.at(widget.box.inset(-grown), widget.clip)
                if widget.key == self.pressed:
                    widget = replace(widget, pressed=True)
                elif widget.key == self._hovered:
                    widget = replace(widget, hovered=True)
            yield widget

    def _point(self, pointer: Pointer) -> None:
        app = self._app
        app.notice_input(pointer)
        if pointer.phase == "down":
            self.by_touch, self.by_keyboard = pointer.is_finger, False
            app.scene.focus = None
        if self.contacts.handle(pointer, app.now):
            self._hovered = None
            app.invalidate()
        elif not pointer.is_finger:
            under, before = self._control_at(pointer.spot), self._hovered
            self._hovered = under.key if under else None
            if self._hovered != before:
                app.invalidate()

    def _control_at(self, spot: Spot) -> Control | None:
        for control in reversed(self._app.controls()):
            if control.box.holds(spot) and (control.clip or control.box).holds(spot):
                return control
        return None

    def _grip_at(self, press: Pointer) -> Grip | None:
        scene = self._app.scene
        if self._app.now < scene.deaf_until:
            return None
        return scene.grip_at(press, self._control_at(press.spot))

    def _press_key(self, name: str) -> None:
        app = self._app
        app.notice_input(None)
        self.interrupt()
        self.by_keyboard, scene = True, app.scene
        if app.now < scene.deaf_until:
            return
        # Among the disabled too: Enter on a spent Undo must not reach the board.
        focused = [w for w in app.widgets() if isinstance(w, Control) and w.key == scene.focus]
        if focused and (name == "enter" or (name == "space" and not scene.takes_text)):
            self.activate(focused[0])
        elif not scene.key(name):
            self._use_spare_key(name)
        app.invalidate()

    def _use_spare_key(self, name: str) -> None:
        app, controls = self._app, self._app.controls()
        focused = next((each for each in controls if each.key == app.scene.focus), None)
        if name in ("tab", "shift+tab"):
            self.set_focus(focus.in_turn(controls, focused, 1 if name == "tab" else -1))
        elif name in ARROWS and controls:
            beside = focused and focus.towards(controls, focused, ARROWS[name])
            self.set_focus(beside or focused or controls[0])
        elif name == "escape":
            app.scene.back()
        elif app.kiosk:
            return
        elif name == "f11":
            app.host.toggle_fullscreen()
        elif name == "ctrl+v":
            app.host.request_paste()
        elif name == "ctrl+q" and app.host.is_window:
            app.quit()
