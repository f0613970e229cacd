"""Storage as files in the player's folder."""

import itertools
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.host.storage import Storage, StorageError

MAX_SAVE_BYTES = 16_000_000  # far above anything we write
LOCK_PATIENCE = 1.0  # seconds; a frozen window must not freeze this one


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

    def read(self, name: str) -> str | None:
        with self._explained("read", name):
            try:
                with open(self.folder / name, "rb") as file:
                    return file.read(MAX_SAVE_BYTES).decode("utf-8-sig", errors="replace")
            except (FileNotFoundError, NotADirectoryError):
                return None

    def write(self, name: str, text: str) -> None:
        # One draft name for each file, under the lock, so that kills leave no pile of drafts.
        draft = self.folder / f".{name}.draft"
        with self._explained("write", name):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                with open(draft, "wb") as file:
                    file.write(text.encode("utf-8", errors="replace"))
                    file.flush()
                    os.fsync(file.fileno())
                os.replace(draft, self.folder / name)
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

    def set_aside(self, name: str) -> str:
        names = (f"{name}.unreadable-{number}" for number in itertools.count(1))
        with self._explained("move", name):
            aside = next(each for each in names if not os.path.lexists(self.folder / each))
            os.rename(self.folder / name, self.folder / aside)
        return aside

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as held:
            with suppress(OSError):  # where no lock can be made, the write will say why
                self.folder.mkdir(parents=True, exist_ok=True)
                lock = held.enter_context(open(self.folder / ".lock", "ab"))
                deadline = time.monotonic() + LOCK_PATIENCE
                while not _try_lock(lock.fileno()):
                    if time.monotonic() > deadline:
                        raise StorageError(f"cannot save: another window is holding {self.folder}")
                    time.sleep(0.002)
            yield

    @contextmanager
    def _explained(self, verb: str, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise StorageError(f"cannot {verb} {self.folder / name}: {cause}") from error


def _try_lock(handle: int) -> bool:
    """The lock ends when the file closes, also after a kill."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
