"""Key events as names that mean the same on every layout."""

import math
from typing import Final

import pygame

NAMED: Final = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_ESCAPE: "escape",
    pygame.K_AC_BACK: "escape",  # on a remote
    pygame.K_TAB: "tab",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_F1: "?",
    pygame.K_F11: "f11",
    pygame.K_PAUSE: "pause",
}
# Whatever Num Lock says, unless digits are wanted: the key marked "down" must draw no diagonal.
KEYPAD_ARROWS: Final = {
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
    pygame.K_KP_8: "up",
    pygame.K_KP_2: "down",
}
# A Japanese keyboard has the yen sign where others have the backslash, and types wide forms too.
PLAIN_FORMS: Final = {"¥": "\\", "￥": "\\", "＼": "\\", "／": "/", "？": "?"}  # noqa: RUF001
SHIFTABLE: Final = {"left", "right", "up", "down", "tab", "space", "enter"}
REPEAT_DELAY: Final = 0.35
REPEAT_PERIOD: Final = 0.06


def name_of(event: pygame.event.Event, typing: bool) -> str | None:
    """Such as `left`, `shift+tab`, `ctrl+z`, `h` or `/`. Cmd counts as Ctrl."""
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    typed = PLAIN_FORMS.get(event.unicode, event.unicode)
    arrow = None if typing and typed else KEYPAD_ARROWS.get(event.key)
    if name := NAMED.get(event.key) or arrow:
        if event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
            return None  # Alt+Tab and its kind belong to the system
        return shift + name if name in SHIFTABLE else name
    letter = _letter(event)
    # Windows reports AltGr as Ctrl with Alt, and that types a character.
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
        return f"ctrl+{shift}{letter}" if letter else None
    if typed and typed.isascii() and typed.isprintable() and typed != "&":
        return typed.lower()
    if pygame.K_0 <= event.key <= pygame.K_9 and not event.mod & pygame.KMOD_ALT and not shift:
        return chr(event.key)  # French digits need Shift, but their keys are still the digits'
    return None if event.mod & pygame.KMOD_ALT else letter


def _letter(event: pygame.event.Event) -> str | None:
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    if event.key > 127 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:  # not Latin
        return chr(ord("a") + event.scancode - pygame.KSCAN_A)
    return None


class KeyReader:
    def __init__(self) -> None:
        self._held: tuple[int, str | None] | None = None
        self._next_repeat = 0.0

    def read(self, event: pygame.event.Event, now: float, typing: bool) -> str | None:
        if event.type == pygame.KEYDOWN:
            name = name_of(event, typing)
            # A Mac browser sends no release for a key pressed with Cmd, so that never repeats.
            delay = math.inf if event.mod & pygame.KMOD_GUI else REPEAT_DELAY
            self._held, self._next_repeat = (event.key, name), now + delay
            return name
        if event.type == pygame.KEYUP and self._held and self._held[0] == event.key:
            self._held = None
        # A browser may send a character apart from its key. Held keys repeat these too.
        if event.type == pygame.TEXTINPUT:
            text = PLAIN_FORMS.get(event.text, event.text)
            if text in ("\\", "/", "?") and (self._held is None or self._held[1] != text):
                self._held = self._held and (self._held[0], text)
                return text
        return None

    def repeat(self, now: float) -> str | None:
        """The key that is held, each time that it is due again."""
        if self._held and now >= self._next_repeat:
            self._next_repeat = now + REPEAT_PERIOD
            return self._held[1]
        return None

    def release_all(self) -> None:
        self._held = None
