"""Takes each press, key, button and notch of the wheel to the top screen or one of its controls."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar

import pygame

from game.text import tr
from game.ui.framework.screen import Context, CursorScreen, Screen, Typing
from game.ui.input import focus
from game.ui.input.commands import ARROWS, REACHING_OUTSIDE, REPEATING, Command, command_for
from game.ui.input.contacts import GestureHandler, Surface
from game.ui.input.keys import KeyReader
from game.ui.input.pads import PadReader
from game.ui.input.pointer import LEFT, Pointer, PointerReader
from game.ui.input.pressing import PressHandler
from game.ui.input.seats import Seats, Shared
from game.ui.input.strays import DoubleTaps, Surprises, Targets
from game.ui.shell.stack import Stack
from game.ui.toolkit.box import Spot
from game.ui.toolkit.widgets import Control, Panel, Widget

T = TypeVar("T")

PRESSING_KEYS: Final = (Command.ACCEPT, Command.CYCLE)
NO_SPOT: Final = (0, 0)


class Router:
    def __init__(
        self,
        context: Context,
        stack: Stack,
        pads: PadReader,
        on_input: Callable[[Pointer | None], None],
        on_command: Callable[[Command], None],
    ) -> None:
        """`on_input` hears of each pointer event and key (as None) before it acts, and
        `on_command` of each command that no screen has used."""
        self._context, self._stack = context, stack
        self._on_input, self._on_command = on_input, on_command
        self._pointers = PointerReader(stack.renderer)
        self._keys = KeyReader()
        self._pads = pads
        self._double_keys: defaultdict[int | None, DoubleTaps] = defaultdict(DoubleTaps)  # by pad
        self._hovered: str | None = None
        self.contacts = Seats()
        self.surprises = Surprises()
        self.pressed: dict[GestureHandler, str] = {}

    def handle(self, event: pygame.event.Event) -> None:
        now, screen = self._context.now, self._stack.top
        typing = _as(Typing, screen)
        if pointer := self._pointers.read(event, self._context.last_frame, now):
            self._point(pointer)
        elif event.type == pygame.TEXTINPUT and typing.takes_text:
            typing.typed(event.text)
            self._stack.invalidate()
        elif key := self._keys.read(event, now, typing.takes_text or typing.takes_digits):
            self._press(command_for(key), key)
        elif event.type == pygame.MOUSEWHEEL:
            if isinstance(screen, Surface):
                self.interrupt()
                screen.wheel(self._pointers.mouse_spot, getattr(event, "precise_y", event.y))
            self._stack.invalidate()
        else:
            for pad, command in self._pads.read(event, now):
                self._press(command, pad=pad)

    def tick(self) -> None:
        """Held keys and held fingers send nothing, so they are looked at every frame."""
        if (key := self._keys.repeat(self._context.now)) and self._repeats(command_for(key)):
            self._press(command_for(key), key, is_repeat=True)
        for pad, command in self._pads.repeats(self._context.now):
            if self._repeats(command):
                self._press(command, pad=pad, is_repeat=True)
        # After a stall a browser may draw once more before it tells of a lift.
        if self.contacts.tick(self._context.last_frame):
            self._stack.invalidate()

    def interrupt(self) -> None:
        """What is under the pointer is about to change."""
        self._hovered = None
        self.contacts.interrupt()

    def forget_taps(self) -> None:
        """The next press is a new one, however soon it comes."""
        for seat in self.contacts.all:
            seat.double_taps.forget()
        self._double_keys.clear()
        self.surprises = Surprises()

    @contextmanager
    def unprompted(self) -> Iterator[None]:
        """Round anything that may replace a screen or a control while a finger is on its way."""
        stack = self._stack
        screen, before = stack.top, stack.controls()
        yield
        stack.handle_events()
        after = stack.controls()
        kept = {control.id for control in before} & {control.id for control in after}
        gone = [each for each in before if each.id not in kept]
        come = [each for each in after if each.id not in kept]
        is_new_screen = stack.top is not screen

        def has_changed_at(spot: Spot) -> bool:
            if not is_new_screen:
                return bool(_control_at(gone, spot) and _control_at(come, spot))
            old, new = _control_at(before, spot), _control_at(after, spot)
            return not (new and new.id == old.id) if old else screen.is_play

        if is_new_screen or (gone and come):
            self.surprises.add(has_changed_at, self._context.now)

    def release_all(self) -> None:
        self._keys.release_all()
        self._pads.release_all()
        self.interrupt()

    def marked(self, widgets: list[Widget]) -> Iterator[Widget]:
        """The same, with the focused, pressed and hovered controls shown as such."""
        theme = self._context.painter.theme
        for widget in widgets:
            if isinstance(widget, Control) and widget.action:
                if widget.id == self._stack.top.focus and self._context.device.by_keyboard:
                    for grown, colour in ((3.5, theme.pencil), (1, theme.paper)):
                        ring = Panel(colour, radius=widget.radius + grown)
                        yield ring.at(widget.box.inset(-grown), widget.clip)
                if widget.id in self.pressed.values():
                    widget = replace(widget, pressed=True)
                elif widget.id == self._hovered:
                    widget = replace(widget, hovered=True)
            yield widget

    def activate(self, control: Control) -> None:
        """Unless it has gone since it was pressed."""
        self._stack.invalidate()
        for current in self._stack.controls():
            if current.id == control.id and current.action:
                current.action()
                self._stack.handle_events()
                self._stack.invalidate()
                return

    # --- Pointers ---

    def _point(self, pointer: Pointer) -> None:
        stack = self._stack
        self._on_input(pointer)
        seat = self.contacts.of(pointer)
        if pointer.phase == "up":
            seat.double_taps.lift(pointer)
        if self._land(pointer) if pointer.phase == "down" else seat.contacts.follow(pointer):
            self._hovered = None
            (stack.redraw if pointer.phase in ("down", "move") else stack.invalidate)()
        elif not pointer.is_finger:
            under, before = _control_at(stack.controls(), pointer.spot), self._hovered
            self._hovered = under.id if under else None
            if self._hovered != before:
                stack.invalidate()

    def _land(self, press: Pointer) -> bool:
        """False for a second button of the mouse, which does nothing."""
        device, screen = self._context.device, self._stack.top
        held = self.contacts.down.get(press.contact)
        if held and held.button != press.button:
            return False
        device.by_touch, device.by_keyboard = press.is_finger, False
        screen.focus = device.pad = None
        number = screen.seat_of(press) if isinstance(screen, Shared) else None
        seat = self.contacts.take(press, number)
        is_surprised = self.surprises.is_stray(press.spot, press.earliest)
        is_stray = is_surprised or seat.double_taps.is_stray(press, self._targets())
        handler = None if is_stray else self._handler_at(press)
        seat.contacts.press(press, handler, _as(Surface, screen))
        return True

    def _targets(self) -> Targets:
        controls, screen = self._stack.controls(), self._stack.top
        double_tap_key = screen.double_tap_key

        def meaning(spot: Spot) -> object:
            control = _control_at(controls, spot)
            is_spent = control and control.counts_once  # then no later press means the same
            return object() if is_spent else (screen, _meaning_of(control, double_tap_key))

        return meaning

    def _handler_at(self, press: Pointer) -> GestureHandler | None:
        control, screen = _control_at(self._stack.controls(), press.spot), self._stack.top
        if press.time < screen.ignores_input_until or (control and press.button != LEFT):
            return None
        pressing = None
        if control:
            activate = partial(self.activate, control)
            pressing = PressHandler(control, self.pressed, activate, press.time)
        if control and control.box.y >= self._context.area.bottom and not control.clip:
            return pressing  # it is the surround's, not the screen's
        return screen.handler_at(press, pressing)

    # --- Keys ---

    def _repeats(self, command: Command) -> bool:
        if command in PRESSING_KEYS:
            focused = self._stack.focused()
            return bool(focused and focused.repeats)
        return command in REPEATING

    def _press(
        self, command: Command, key: str = "", pad: int | None = None, is_repeat: bool = False
    ) -> None:
        context, stack, device = self._context, self._stack, self._context.device
        self._on_input(None)
        device.by_keyboard, device.pad, device.is_repeating = True, pad, is_repeat
        self._interrupt_typist()
        stack.invalidate()
        focused, screen = stack.focused(), stack.top
        if isinstance(screen, Shared) and not screen.keys_have_focus():
            focused = None
        is_start = command is Command.START
        if is_start:
            command = screen.start_means
        if command in REACHING_OUTSIDE and not context.capabilities.reaches_outside:
            command = Command.ANY_KEY
        can_double = is_start or command in PRESSING_KEYS
        if context.now < screen.ignores_input_until or self._is_stray(can_double, focused):
            return
        typing = _as(Typing, screen)
        presses = command is Command.ACCEPT or (command is Command.CYCLE and not typing.takes_text)
        if focused and presses:
            self.activate(focused)
        elif not ((len(key) == 1 and typing.letter(key)) or screen.command(command)):
            self._use_spare(command)
        stack.invalidate()

    def _interrupt_typist(self) -> None:
        """A key ends its own player's gesture, and nobody else's."""
        screen = self._stack.top
        if isinstance(screen, Shared):
            self.contacts.numbered[screen.seat_of_keys()].contacts.interrupt()
        else:
            self.interrupt()

    def _is_stray(self, can_double: bool, focused: Control | None) -> bool:
        """Enter or Start pressed twice is a double tap too."""
        doubles = self._double_keys[self._context.device.pad]
        if not can_double:
            doubles.forget()
            return False
        context, screen = self._context, self._stack.top
        if focused and self.surprises.is_stray(focused.box.centre, context.last_frame):
            return True
        meaning = screen, _meaning_of(focused, screen.double_tap_key)
        press = Pointer("down", "key", NO_SPOT, context.last_frame, context.now)
        return doubles.is_stray(press, lambda _: meaning)

    def _use_spare(self, command: Command) -> None:
        screen = self._stack.top
        controls = self._stack.focusable()
        if command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            step = 1 if command is Command.NEXT_CONTROL else -1
            self._stack.focus_on(focus.in_turn(controls, screen.focus, step))
        elif command in ARROWS:
            self._move_focus(controls, ARROWS[command])
        elif command is Command.BACK:
            screen.back()
        else:
            self._on_command(command)

    def _move_focus(self, controls: list[Control], direction: tuple[int, int]) -> None:
        screen, focused = self._stack.top, self._stack.focused()
        board = screen.board_for_focus() if isinstance(screen, CursorScreen) else None
        start = focused.box if focused else board
        if start is None:
            self._stack.focus_on(screen.first_focus(controls) or next(iter(controls), None))
            return
        places: list[Widget] = [*controls, Widget(box=board)] if board else [*controls]
        target = focus.towards(places, start, direction)
        if isinstance(target, Control):
            self._stack.focus_on(target)
        elif target and isinstance(screen, CursorScreen):
            screen.focus = None
            screen.show_cursor(True)
        elif not focused:
            self._context.host.announce(tr("The edge of the board."))


def _as(ability: type[T], screen: Screen) -> T:
    """The screen if it has that ability, or else a stand-in that does nothing."""
    return screen if isinstance(screen, ability) else ability()


def _meaning_of(control: Control | None, double_tap_key: object) -> object:
    """Equal for two presses if the second is simply the first again."""
    return (control and control.id), (None if control and control.repeats else double_tap_key)


def _control_at(controls: list[Control], spot: Spot) -> Control | None:
    for control in reversed(controls):
        if control.box.holds(spot) and (control.clip or control.box).holds(spot):
            return control
    return None
