"""Storage as files in the player's folder."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.host.storage import CANNOT_READ, CANNOT_WRITE, Storage, StorageError, aside_names
from game.text import phrase, tr

T = TypeVar("T")

MAX_SAVE_BYTES = 16_000_000  # far above anything we write
ABANDONED_SECONDS = 3600  # a draft this old was left by a kill
# Seconds between tries. On Windows a virus scanner or a sync tool holds a file for a moment.
BUSY_WAITS = (0.005, 0.02, 0.05, 0.1)
CANNOT_MOVE = phrase("cannot move {path}: {cause}")


def home_folder() -> Path:
    if chosen := os.environ.get("SLANT_HOME"):
        return Path(os.path.expanduser(chosen))
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or home) / "Slant"
    if sys.platform == "darwin":
        return home / "Library/Application Support/Slant"
    return Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share") / "slant"


class FolderStorage(Storage):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        with self._explained(CANNOT_READ, ""):
            try:
                return os.listdir(self.folder)
            except (FileNotFoundError, NotADirectoryError):
                return []

    def read(self, name: str) -> str | None:
        path = self.folder / name
        with self._explained(CANNOT_READ, name):
            if os.path.isdir(path):
                return ""  # no later try will do better, so it passes for a damaged file
            try:
                with patiently(lambda: open(path, "rb")) as file:
                    return file.read(MAX_SAVE_BYTES).decode("utf-8-sig", errors="replace")
            except (FileNotFoundError, NotADirectoryError):
                return None

    def write(self, name: str, text: str) -> None:
        draft = self.folder / f".{name}.draft"
        with self._explained(CANNOT_WRITE, name):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                with open(draft, "wb") as file:
                    file.write(text.encode("utf-8", errors="replace"))
                    file.flush()
                    os.fsync(file.fileno())
                patiently(lambda: os.replace(draft, self.folder / name))
            except OSError:
                with suppress(OSError):
                    draft.unlink()
                raise
        with suppress(OSError):  # Windows cannot open a folder, and needs no such step
            handle = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(handle)  # makes the rename itself outlive a power cut
            finally:
                os.close(handle)

    def remove(self, name: str) -> None:
        with self._explained(CANNOT_MOVE, name):
            patiently(lambda: (self.folder / name).unlink(missing_ok=True))

    def set_aside(self, name: str) -> str:
        """By renaming, which keeps every byte and needs no room."""
        free = (each for each in aside_names(name) if not os.path.lexists(self.folder / each))
        with self._explained(CANNOT_MOVE, name):
            aside = next(free)
            patiently(lambda: os.rename(self.folder / name, self.folder / aside))
        return aside

    def remove_abandoned_drafts(self) -> None:
        with suppress(OSError):
            for draft in self.folder.glob(".*.draft"):
                if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                    draft.unlink()

    @contextmanager
    def _explained(self, message: str, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise StorageError(tr(message, path=self.folder / name, cause=cause)) from error


def patiently(act: Callable[[], T]) -> T:
    """Windows refuses with PermissionError while another program has the file open."""
    for seconds in BUSY_WAITS:
        try:
            return act()
        except PermissionError:
            time.sleep(seconds)
    return act()
