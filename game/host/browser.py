"""A canvas in a web page."""

import base64
import io
import json
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.assets_folder import asset_path
from game.host.base import Host, Incoming, Metrics, Preferences
from game.host.browser_page import BrowserStorage, WebPage
from game.host.pad_buttons import axis_event, button_event, plug_event

TOUCH_IDS = 2**32  # SDL gets only this much of a touch's identifier
SDL_EVENTS = {
    "touchstart": pygame.FINGERDOWN,
    "touchend": pygame.FINGERUP,
    "touchcancel": pygame.FINGERUP,
    "mousedown": pygame.MOUSEBUTTONDOWN,
    "mouseup": pygame.MOUSEBUTTONUP,
}


class PageEvent(NamedTuple):
    """What SDL leaves out of a press or a lift: its time, and whether it was cancelled."""

    kind: str
    touch: int
    time: float

    def is_told_by(self, event: pygame.event.Event) -> bool:
        is_free = not (hasattr(event, "time") or getattr(event, "touch", False))
        is_same_touch = getattr(event, "finger_id", 0) % TOUCH_IDS == self.touch
        return event.type == SDL_EVENTS[self.kind] and is_same_touch and is_free


class Showing(NamedTuple):
    """What the page must know of the game, for its history, wake lock, closing and Tab key."""

    screens: int  # that Back can close or return to
    puzzle: str
    is_playing: bool
    tab_leaves_backwards: bool
    tab_leaves_forwards: bool


def _pad_event(part: str, pad: int, which: int, value: float) -> pygame.event.Event:
    if part == "plug":
        return plug_event(pad, bool(value))
    if part == "axis":
        return axis_event(pad, which, value)
    return button_event(pad, which, bool(value))


def _unpack(pack: str, folder: str) -> None:
    """Whole or not at all."""
    import zipfile
    import zlib

    try:
        zipfile.ZipFile(io.BytesIO(base64.b64decode(pack))).extractall(f"{folder}.part")
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise OSError("the download has failed") from error
    os.rename(f"{folder}.part", folder)


class BrowserHost(Host):
    def __init__(self, page: WebPage) -> None:
        super().__init__()
        self.storage = BrowserStorage(page)
        self.has_share_sheet = bool(page.call("canShare"))
        self.shares_pictures = bool(page.call("canSharePictures"))
        self.can_vibrate = bool(page.call("canVibrate"))
        self.during_gesture: Callable[[], None] = lambda: None
        self._page = page
        self._surface: pygame.Surface | None = None
        self._presses: list[PageEvent] = []
        self._showing: Showing | None = None
        self._events: list[pygame.event.Event] = []  # that SDL knows nothing of
        self._wipes = 0
        page.connect(self._hear)
        pygame.display.init()
        pygame.display.set_caption(page.call("title"))  # or SDL would rename the page
        pygame.display.set_icon(pygame.Surface((1, 1)))  # or it would load one that no page shows
        self._read_news()

    def _hear(self, moment: str) -> None:
        (self.before_hiding if moment == "hiding" else self.during_gesture)()

    def _read_news(self) -> None:
        """SDL gets no resize events here, so the page is asked once a frame what has changed."""
        if not (text := self._page.call("news")):
            return
        news = json.loads(text)
        self._size = tuple(news["size"])
        self._metrics = Metrics(news["density"], insets=tuple(news["insets"]))
        dark, reduced_motion, touch = news["preferences"]
        self._preferences = Preferences(dark, reduced_motion, touch, tuple(news["languages"]))
        self._events += (_pad_event(*change) for change in news["pads"])
        if news["wipes"] != self._wipes:
            self._wipes = news["wipes"]
            self._events.append(pygame.event.Event(pygame.WINDOWEXPOSED))
        self.erases_saves = news["erasure"]
        for kind, touch, age in news["presses"]:
            self._presses.append(PageEvent(kind, touch % TOUCH_IDS, self.now() - age))
        if news["copied"] is not None:
            self.copy_result = news["copied"]
        for kind, data in news["incoming"]:
            data = base64.b64decode(data) if kind == "content" else data
            self.incoming.append(Incoming(kind, data))

    def events(self) -> list[pygame.event.Event]:
        self._read_news()
        events, self._events = pygame.event.get() + self._events, []
        presses, self._presses = self._presses, []
        for press in reversed(presses):
            if event := next(filter(press.is_told_by, reversed(events)), None):
                event.time, event.cancelled = press.time, press.kind == "touchcancel"
        return events

    def surface(self) -> pygame.Surface:
        if self._surface is None or self._surface.get_size() != self._size:
            self._surface = pygame.display.set_mode(self._size)
        return self._surface

    def metrics(self) -> Metrics:
        return self._metrics

    def present(self) -> None:
        pygame.display.flip()

    def present_parts(self, parts: Sequence[pygame.Rect]) -> None:
        surface = self.surface()
        boxes = [tuple(part) for part in parts]
        if not self._page.call("showParts", surface._pixels_address, surface.get_pitch(), boxes):
            self.present()

    def preferences(self) -> Preferences:
        return self._preferences

    def copy(self, text: str) -> None:
        self.copy_result = None
        self._page.call("copy", text)

    def share(self, text: str) -> None:
        self.copy_result = None
        self._page.call("share", text)

    def ask_to_keep_saves(self) -> None:
        self._page.call("askToKeepSaves")

    def request_paste(self) -> None:
        self._page.call("requestPaste")

    def request_file(self) -> None:
        self._page.call("requestFile")

    def save_file(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._page.call("download", name, base64.b64encode(data).decode())

    def share_picture(self, name: str, png: bytes) -> None:
        self._page.call("sharePicture", name, base64.b64encode(png).decode())

    def vibrate(self, pattern: Sequence[int]) -> None:
        if self.can_vibrate:
            self._page.call("vibrate", pattern)

    def toggle_fullscreen(self) -> None:
        self._page.call("toggleFullscreen")

    def announce(self, text: str) -> None:
        self._page.call("announce", text)

    def fetch_language(self, code: str) -> bool:
        folder = asset_path(f"languages/{code}")
        if os.path.isdir(folder):
            return True
        if pack := self._page.call("languagePack", code):
            _unpack(pack, folder)
        return bool(pack)

    def set_language(self, code: str) -> None:
        self._page.call("setLanguage", code)

    def set_backdrop(self, colour: str) -> None:
        self._page.call("setBackdrop", colour)

    def page_address(self) -> str:
        return str(self._page.call("address"))

    def drop_link(self) -> None:
        self._page.call("dropLink")

    def forget_fragment(self) -> None:
        self._page.call("forgetFragment")

    # What only the browser's own loop asks for.

    def reveal(self) -> None:
        """The first frame is drawn: take the loading screen away."""
        self._page.call("reveal")

    def follow(self, showing: Showing) -> None:
        if showing != self._showing:
            self._showing = showing
            self._page.call("follow", *showing)

    def rest(self, seconds: float) -> None:
        """No next frame for so long, unless there is input."""
        self._page.call("rest", seconds)

    def is_kiosk(self) -> bool:
        return bool(self._page.call("isKiosk"))

    def kiosk_file(self) -> bytes | None:
        """The content of kiosk.toml, empty if there is none; None while it is on its way."""
        encoded = self._page.call("kioskFile")
        return None if encoded is None else base64.b64decode(encoded)

    def kiosk_logo(self, path: str) -> pygame.Surface | None:
        """The page decodes it, since pygame here may lack its format. None until then."""
        if not (answer := self._page.call("kioskLogo", path)):
            return None
        size, pixels = json.loads(answer)
        return pygame.image.frombytes(base64.b64decode(pixels), size, "RGBA")

    def leave_kiosk(self) -> None:
        self._page.call("leaveKiosk")
