"""What the game needs from a platform."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game.assets_folder import asset_text
from game.host import random_seed
from game.host.storage import Storage


class Metrics(NamedTuple):
    density: float = 1.0  # surface pixels to one CSS pixel or desktop point
    mouse_scale: float = 1.0  # surface pixels to one unit of a mouse position
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)  # unusable pixels: left, top, right, bottom


class Preferences(NamedTuple):
    """What the system says of its user, where it can be known."""

    dark: bool = False
    reduced_motion: bool = False
    touch: bool = False
    languages: tuple[str, ...] = ()  # such as `de-AT`, the favourite first


# "address" is the page's fragment without its #; "failure" is a message for the player.
# The browser's Back gives "back" from a screen, and from a link the "earlier" puzzle's ID.
IncomingKind: TypeAlias = Literal["address", "content", "failure", "back", "earlier", "reloaded"]


class Incoming(NamedTuple):
    """Something brought to the game from outside."""

    kind: IncomingKind
    data: bytes | str


class Host(ABC):
    storage: Storage
    is_window = False  # a window can be closed from within, and reads files by their paths
    has_share_sheet = False
    shares_pictures = False
    can_vibrate = False
    erases_saves: Literal["after a week", "at quitting"] | None = None  # as Safari does

    def __init__(self) -> None:
        self.incoming: list[Incoming] = []
        self.copy_result: bool | None = None
        # The game sets this. A host calls it when frames may stop without warning.
        self.before_hiding: Callable[[], None] = lambda: None

    @abstractmethod
    def surface(self) -> pygame.Surface:
        """The picture, at the size it has now. Asked for once a frame."""

    @abstractmethod
    def metrics(self) -> Metrics: ...

    @abstractmethod
    def present(self) -> None:
        """Show what was drawn on the surface."""

    @abstractmethod
    def preferences(self) -> Preferences:
        """Asked for once a frame."""

    @abstractmethod
    def copy(self, text: str) -> None:
        """Put text on the clipboard. Whether it got there comes through `take_copy_result`."""

    @abstractmethod
    def request_paste(self) -> None:
        """The clipboard's text, or a failure, comes in through `take_incoming`."""

    @abstractmethod
    def save_file(self, name: str, content: str | bytes) -> str | None:
        """Hand the player a file, and give its path if that is known. Raises StorageError."""

    @abstractmethod
    def toggle_fullscreen(self) -> None: ...

    def present_parts(self, parts: Sequence[pygame.Rect]) -> None:
        """Nothing has changed outside these."""
        self.present()

    def share(self, text: str) -> None:
        """By the system's share sheet. Where there is none, as `copy`."""
        self.copy(text)

    def now(self) -> float:
        return time.perf_counter()

    def today(self) -> date:
        return date.today()

    def minute_of_day(self) -> int:
        now = datetime.now()
        return now.hour * 60 + now.minute

    def fresh_seed(self) -> int:
        return random_seed()

    def asset_text(self, name: str) -> str:
        return asset_text(name)

    def open_audio(self) -> None:
        """Raises pygame.error if there is no device."""
        pygame.mixer.init(buffer=1024)

    def open_pads(self) -> None:  # noqa: B027
        """From now on every pad gives joystick events, with the buttons of `pad_buttons.py`."""

    def events(self) -> list[pygame.event.Event]:
        return pygame.event.get()

    def take_incoming(self) -> list[Incoming]:
        """Asked for once a frame."""
        arrived, self.incoming = self.incoming, []
        return arrived

    def take_copy_result(self) -> bool | None:
        """None until it is known."""
        result, self.copy_result = self.copy_result, None
        return result

    # Only a web page has the rest.

    def fetch_language(self, code: str) -> bool:
        """False while its files are on their way. Raises OSError if they cannot be had."""
        return True

    def set_language(self, code: str) -> None:  # noqa: B027
        """Of whatever surrounds the picture."""

    def request_file(self) -> None:  # noqa: B027
        """Open the system's file picker; the file comes in through `take_incoming`."""

    def share_picture(self, name: str, png: bytes) -> None:  # noqa: B027
        """By the system's share sheet."""

    def vibrate(self, pattern: Sequence[int]) -> None:  # noqa: B027
        """Milliseconds on and off, in place of any pattern that is running."""

    def ask_to_keep_saves(self) -> None:  # noqa: B027
        """Ask that they outlive a shortage of space. A browser may put the question to its user."""

    def announce(self, text: str) -> None:  # noqa: B027
        """Pass a sentence to a screen reader."""

    def set_backdrop(self, colour: str) -> None:  # noqa: B027
        """Match whatever surrounds the picture to the theme."""

    def page_address(self) -> str | None:
        """Where others can open this same game, without a fragment."""
        return None

    def drop_link(self) -> None:  # noqa: B027
        """The link that was just followed has opened nothing, so Back has nothing to undo."""

    def forget_fragment(self) -> None:  # noqa: B027
        """The puzzle named in the address is no longer the one being played."""
