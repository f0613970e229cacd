"""Tells a screen reader what has opened, what has the focus, and what a press has changed."""

from typing import Final

from game.host.base import Host
from game.text import sentences, stopped
from game.ui.board.speech import corner_words
from game.ui.framework.screen import CursorScreen, Screen, Typing, progress_of
from game.ui.shell.stack import Stack
from game.ui.toolkit.widgets import Label

MOST_UNASKED: Final = 300  # characters; "where am I" gives all


class Narrator:
    def __init__(self, host: Host, stack: Stack) -> None:
        self._host, self._stack = host, stack
        self._screen: Screen | None = None
        self._focus: tuple[str | None, str] = None, ""
        self._texts: list[str] = []
        self._work = ""  # the title of the slow work that was last shown
        self._has_told_corners = False

    def follow(self, by_keyboard: bool) -> None:
        """Called for each frame that is drawn."""
        screen, focus = self._stack.top, self._focus_words() if by_keyboard else ""
        is_new = screen is not self._screen
        if is_new or (by_keyboard and not screen.is_play):  # a clock would never be quiet
            before, self._texts = [] if is_new else self._texts, self._shown_texts()
            fresh = [text for text in self._texts if text not in before]
            if not is_new:  # nor would a counter
                fresh = [text for text in fresh if any(map(str.isalpha, text))]
                fresh = [text for text in fresh if not focus.startswith(text)]
            self._say((is_new and screen.introduction()) or _briefly(fresh))
        if by_keyboard and (is_new or (screen.focus, focus) != self._focus):
            self._say(focus or _cursor_words(screen))
        if screen.is_play and by_keyboard and not self._has_told_corners:
            self._has_told_corners = True
            self._say(corner_words())
        work = progress.title if (progress := progress_of(screen.tasks)) else ""
        self._say("" if work == self._work else work)
        self._work, self._screen, self._focus = work, screen, (screen.focus, focus)

    def tell_all(self) -> None:
        screen = self._stack.top
        place = self._focus_words() or _cursor_words(screen), screen.introduction()
        news = screen.message_words if screen.message else "", self._work
        corners = corner_words() if screen.is_play else ""
        self._say(sentences(*place, *self._shown_texts(), *news, corners))

    def _focus_words(self) -> str:
        focused = self._stack.focused()
        return focused.spoken() if focused else ""

    def _shown_texts(self) -> list[str]:
        labels = (each.text.strip() for each in self._stack.widgets() if isinstance(each, Label))
        return list(map(stopped, filter(None, labels)))

    def _say(self, text: str) -> None:
        if text:
            self._host.announce(text)


def _cursor_words(screen: Screen) -> str:
    if isinstance(screen, CursorScreen):
        return screen.cursor_words()
    return screen.field_words() if isinstance(screen, Typing) else ""


def _briefly(texts: list[str]) -> str:
    chosen: list[str] = []
    for text in texts:
        if sum(map(len, chosen)) < MOST_UNASKED:
            chosen.append(text)
    return sentences(*chosen)
