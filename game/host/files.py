"""The player's own files on a desktop: puzzles to open, and what we hand out."""

import itertools
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

from game.host.base import Incoming
from game.host.storage import CANNOT_READ, CANNOT_WRITE, StorageError
from game.text import tr

# Readers refuse far less than this; the cap only keeps a huge file from being read whole.
MOST_BYTES_READ = 16_000_000


def downloads_folder() -> Path:
    """Under whatever name the system gives it, or the home folder if there is none."""
    import platformdirs  # not sooner: launch has no use for it, and a browser lacks it

    folder = platformdirs.user_downloads_dir()
    return Path(folder if os.path.isdir(folder) else os.path.expanduser("~"))


def read_file(path: str) -> Incoming:
    name = os.path.basename(path) or path
    if not os.path.isfile(path):
        return Incoming("failure", tr("{path} is not a file", path=name))
    try:
        with open(path, "rb") as file:
            return Incoming("content", file.read(MOST_BYTES_READ))
    except OSError as error:
        return Incoming("failure", tr(CANNOT_READ, path=name, cause=error.strerror))


def list_folder(folder: Path) -> list[tuple[str, bool]]:
    """Visible names and whether each is a folder: files first, the newest on top."""
    try:
        with os.scandir(folder) as entries:
            visible = [entry for entry in entries if not _is_hidden(entry)]
        # An entry's own `is_file` raises for a link that cannot be followed.
        files = sorted(filter(os.path.isfile, visible), key=lambda each: -each.stat().st_mtime)
        folders = sorted(entry.name for entry in visible if os.path.isdir(entry))
    except OSError as error:
        fault = tr("cannot list {path}: {cause}", path=folder, cause=error.strerror)
        raise StorageError(fault) from error
    folders += _other_drives(folder)
    return [(entry.name, False) for entry in files] + [(name, True) for name in folders]


def _other_drives(folder: Path) -> list[str]:
    """Windows has no folder above its drives, so the top of each leads to the others."""
    if not folder.drive or folder.parent != folder:
        return []
    tops = (f"{letter}:\\" for letter in ascii_uppercase)
    return [top for top in tops if Path(top) != folder and os.path.isdir(top)]


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith("."):
        return True
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        return bool(attributes & stat.FILE_ATTRIBUTE_HIDDEN)
    return False


def write_new_file(folder: Path, name: str, content: str | bytes) -> Path:
    """Write under this name, or a numbered one: never over an existing file."""
    stem, suffix = os.path.splitext(name)
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else name) for n in itertools.count(1))
    path = next(each for each in paths if not os.path.lexists(each))
    try:
        with open(path, "xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        if not isinstance(error, FileExistsError):
            with suppress(OSError):
                path.unlink()  # half a backup would pass for a whole one
        raise StorageError(tr(CANNOT_WRITE, path=path, cause=error.strerror)) from error
    return path
