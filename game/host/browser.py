"""A canvas in a web page. The other half is `window.slant`, in assets/web/bridge.js.

Only strings, booleans and small numbers cross pygbag's bridge, so the rest goes as JSON.
"""

import base64
import json
import platform
from typing import Any

import pygame

from game.host.base import Host, Incoming, Metrics, Preferences
from game.host.browser_storage import BrowserStorage

TOUCH_IDS = 2**32  # SDL gets only this much of a touch's identifier


def _window() -> Any:
    return platform.window  # type: ignore[attr-defined]  # pygbag adds it to the standard module


def show_failure(title: str, text: str) -> None:
    """Cover the game with a message and a Retry button."""
    _window().slant.fail(title, text)


class BrowserHost(Host):
    def __init__(self) -> None:
        super().__init__()
        self.storage = BrowserStorage(_window())
        self._page = _window().slant
        self._surface: pygame.Surface | None = None
        self._cancelled_touches: set[int] = set()
        self._tab_exits: tuple[bool, bool] | None = None
        self._on_hiding = lambda: self.before_hiding()  # pygbag holds callbacks only weakly
        self._page.connect(self._on_hiding)
        pygame.display.init()
        pygame.display.set_caption(_window().document.title)  # or SDL would rename the page
        self._read_news()

    def _read_news(self) -> None:
        """pygbag sends no resize events, so the page is asked once a frame what has changed."""
        if not (text := self._page.news()):
            return
        news = json.loads(text)
        self._size = tuple(news["size"])
        self._metrics = Metrics(news["density"], insets=tuple(news["insets"]))
        self._preferences = Preferences(*news["preferences"])
        self._cancelled_touches = {each % TOUCH_IDS for each in news["cancelledTouches"]}
        if news["copied"] is not None:
            self.copy_result = news["copied"]
        for kind, data in news["incoming"]:
            self.incoming.append(
                Incoming(kind, base64.b64decode(data) if kind == "content" else data)
            )

    def events(self) -> list[pygame.event.Event]:
        self._read_news()
        events = pygame.event.get()
        cancelled, self._cancelled_touches = self._cancelled_touches, set()
        # SDL reports a cancelled touch as a lift, which would keep its mark or press its button.
        for event in reversed(events):
            if event.type == pygame.FINGERUP and event.finger_id % TOUCH_IDS in cancelled:
                cancelled.remove(event.finger_id % TOUCH_IDS)
                event.cancelled = True
        return events

    def surface(self) -> pygame.Surface:
        if self._surface is None or self._surface.get_size() != self._size:
            self._surface = pygame.display.set_mode(self._size)
        return self._surface

    def metrics(self) -> Metrics:
        return self._metrics

    def present(self) -> None:
        pygame.display.flip()

    def preferences(self) -> Preferences:
        return self._preferences

    def copy(self, text: str) -> None:
        self.copy_result = None
        self._page.copy(text)

    def request_paste(self) -> None:
        self._page.requestPaste()

    def request_file(self) -> None:
        self._page.requestFile()

    def save_file(self, name: str, text: str) -> None:
        self._page.download(name, text)

    def toggle_fullscreen(self) -> None:
        self._page.toggleFullscreen()

    def announce(self, text: str) -> None:
        self._page.announce(text)

    def set_backdrop(self, colour: str) -> None:
        self._page.setBackdrop(colour)

    def page_address(self) -> str:
        return str(self._page.address())

    def forget_fragment(self) -> None:
        self._page.forgetFragment()

    # What only the browser's own loop asks for.

    def reveal(self) -> None:
        """The first frame is drawn: take the loading screen away."""
        self._page.reveal()

    def set_tab_exits(self, backwards: bool, forwards: bool) -> None:
        """Whether Shift+Tab and Tab would now leave the game for the browser's own controls."""
        if (backwards, forwards) != self._tab_exits:
            self._tab_exits = (backwards, forwards)
            self._page.setTabExits(backwards, forwards)

    def is_kiosk(self) -> bool:
        return bool(self._page.isKiosk())

    def kiosk_file(self) -> bytes | None:
        """The content of kiosk.toml, empty if there is none; None while it is on its way."""
        encoded = self._page.kioskFile()
        return None if encoded is None else base64.b64decode(encoded)

    def leave_kiosk(self) -> None:
        self._page.leaveKiosk()
