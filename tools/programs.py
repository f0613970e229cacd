"""Other programs that a build needs, and the cache of what they made."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any


class BuildError(Exception):
    """The message says what is missing or what failed."""


def require(sources: Mapping[str, str]) -> None:
    """By each program's name, where to get it."""
    if missing := [
        f"{name} ({where})" for name, where in sources.items() if not shutil.which(name)
    ]:
        raise BuildError(f"install {' and '.join(missing)}")


def run(*command: object, **options: Any) -> str:
    """Quietly; a failure carries all that it said."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, errors="replace", **options)
    if done.returncode:
        raise BuildError(f"{' '.join(words)[:300]} failed:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def cached_folder(name: str, make: Callable[[Path, Path], None]) -> Path:
    """`make` gets a folder to work in and one to fill, which appears whole or not at all."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "slant"
    if not (folder := cache / name).exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="making-", dir=cache) as work:
            (made := Path(work, "made")).mkdir()
            make(Path(work), made)
            if not folder.exists():  # another build may have been quicker
                made.rename(folder)
    return folder
