"""A window, or a whole screen, on a desktop or a kiosk."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

import pygame

from game.assets_folder import asset_path, asset_text
from game.host import SMALLEST_WINDOW
from game.host.base import Host, Incoming, Metrics, Preferences
from game.host.desktop_pads import Pads
from game.host.desktop_preferences import DarkMode, system_languages
from game.host.files import downloads_folder, read_file, write_new_file
from game.host.storage import Storage
from game.host.x11 import flip_parts, wait_for_event
from game.text import tr

FRAME_SECONDS = 1 / 60
SITE_URL = "site-url.txt"  # an asset that only the build of an app adds
STANDARD_ERROR = 2
USUAL_SIZE = (1000, 720)
TASKBAR_POINTS = 48  # on Windows; a title bar is less
WINDOWS_UNSCALED_DPI = 96
SDL_HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "slant",  # as in the app's menu entry, whatever started it
    "SDL_WINDOWS_DPI_SCALING": "1",  # points and pixels, as on a Mac, rather than a blurred window
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


class DisplayError(Exception):
    """No window can be opened; the message says why."""


class DesktopHost(Host):
    is_window = True

    def __init__(self, storage: Storage, size: tuple[int, int] | None, kiosk: bool = False) -> None:
        super().__init__()
        self.storage = storage
        self._dark_mode = DarkMode()
        self._dark_mode.ask_again()
        self._fullscreen = kiosk and size is None
        self._next_frame = 0.0
        self._site_url = asset_text(SITE_URL) if os.path.exists(asset_path(SITE_URL)) else None
        try:
            self._start_display(kiosk)
            scale = _display_scale()
            desktop = _in_points(pygame.display.get_desktop_sizes()[0], scale)
            self.window = pygame.Window(
                "Slant",
                _in_points(size, scale) if size else desktop if kiosk else _usual_size(*desktop),
                resizable=not kiosk,
                fullscreen_desktop=self._fullscreen,
                allow_high_dpi=True,
            )
            self.window.minimum_size = _in_points((SMALLEST_WINDOW, SMALLEST_WINDOW), scale)
            self.window.set_icon(pygame.image.load(asset_path("icon-64.png")))
            self._surface = self.window.get_surface()
        except pygame.error as error:
            raise DisplayError(tr("cannot open a window: {cause}", cause=error)) from error
        pygame.mouse.set_visible(not kiosk)
        self._languages = system_languages()
        self._pads = Pads(without_focus=kiosk)

    @staticmethod
    def _start_display(kiosk: bool) -> None:
        for name, value in SDL_HINTS.items():
            os.environ.setdefault(name, value)
        with _hushed():
            pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display SDL falls back to a driver that shows nothing.
        if driver in ("offscreen", "dummy") and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
            raise DisplayError(
                tr(
                    "no display found: run slant in a desktop session (DISPLAY or WAYLAND_DISPLAY "
                    "set) or on a console with KMS/DRM; generate, solve and show need none"
                )
            )
        if driver == "x11":
            # Shared memory opens sooner than OpenGL, and is many times faster without a GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_allow_screensaver(not kiosk)

    def surface(self) -> pygame.Surface:
        self._surface = self.window.get_surface()
        return self._surface

    def metrics(self) -> Metrics:
        density = self._surface.get_width() / max(self.window.size[0], 1)
        return Metrics(density, mouse_scale=density)

    def present(self) -> None:
        self.window.flip()

    def present_parts(self, parts: Sequence[pygame.Rect]) -> None:
        if self._surface.get_rect() in parts or not flip_parts(self.window, parts):
            self.window.flip()

    def wait_for_next_frame(self, rest: float = 0) -> None:
        """With a rest, for that many seconds or until an event."""
        end = time.perf_counter() + rest
        if rest and wait_for_event(rest):
            return
        while True:
            now = time.perf_counter()
            self._next_frame = max(self._next_frame + FRAME_SECONDS, now)
            time.sleep(self._next_frame - now)
            if self._next_frame >= end or pygame.event.peek():
                return

    def open_pads(self) -> None:
        self._pads.start()

    def events(self) -> list[pygame.event.Event]:
        events = self._pads.alike(pygame.event.get())
        for event in events:
            if event.type == pygame.DROPFILE:
                self.incoming.append(read_file(event.file))
            elif event.type == pygame.DROPTEXT:
                self.incoming.append(Incoming("content", event.text))
            elif event.type == pygame.WINDOWFOCUSGAINED:
                self._dark_mode.ask_again()
        return events

    def open_audio(self) -> None:
        with _hushed():
            super().open_audio()

    def preferences(self) -> Preferences:
        return Preferences(dark=self._dark_mode.is_dark(), languages=self._languages)

    def copy(self, text: str) -> None:
        self.copy_result = False
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            self.copy_result = True

    def request_paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        failure = Incoming("failure", tr("the clipboard holds no text"))
        self.incoming.append(Incoming("content", text) if text else failure)

    def save_file(self, name: str, content: str | bytes) -> str:
        return str(write_new_file(downloads_folder(), name, content))

    def page_address(self) -> str | None:
        return self._site_url

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()


@contextmanager
def _hushed() -> Iterator[None]:
    """While SDL tries its drivers, ALSA and Wayland print complaints that are not errors."""
    with ExitStack() as afterwards:
        with suppress(OSError):  # a windowed program may have no standard error
            usual = os.dup(STANDARD_ERROR)
            afterwards.callback(os.close, usual)
            afterwards.callback(os.dup2, usual, STANDARD_ERROR)
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield


def _display_scale() -> float:
    """Units of the desktop's size to one of a window's: only Windows has pixels against points."""
    if pygame.display.get_driver() != "windows":
        return 1.0
    # pygame cannot ask for a display's scale. At this size every scale gives whole pixels.
    size = WINDOWS_UNSCALED_DPI, WINDOWS_UNSCALED_DPI
    probe = pygame.Window(size=size, hidden=True, borderless=True, allow_high_dpi=True)
    try:
        return probe.get_surface().width / probe.size[0]
    finally:
        probe.destroy()


def _in_points(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return round(size[0] / scale), round(size[1] / scale)


def _usual_size(width: int, height: int) -> tuple[int, int]:
    """Larger on a desktop that counts in very small pixels, and never larger than the desktop."""
    zoom = max(1.0, min(width, height) / 1200)
    tallest = height * 15 // 16
    if pygame.display.get_driver() == "windows":
        # It stays centred on the whole screen, even with its title bar off the top.
        tallest = min(tallest, height - 2 * TASKBAR_POINTS)
    return min(round(USUAL_SIZE[0] * zoom), width), min(round(USUAL_SIZE[1] * zoom), tallest)
