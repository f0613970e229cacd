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


def missing(sources: Mapping[str, str]) -> str:
    """Those that are not installed, in words. `sources` says where to get each program."""
    return " and ".join(
        f"{name} ({where})" for name, where in sources.items() if not shutil.which(name)
    )


def require(sources: Mapping[str, str]) -> None:
    if programs := missing(sources):
        raise BuildError(f"install {programs}")


def run(*command: object, **options: Any) -> str:
    """Quietly, giving its standard output; a failure carries all that it said."""
    words = [str(word) for word in command]
    name = " ".join(words)[:300]
    # Files, since the end of a pipe would wait for any service that it starts, as Wine does.
    with (
        tempfile.TemporaryFile("w+", errors="replace") as output,
        tempfile.TemporaryFile("w+", errors="replace") as errors,
    ):
        try:
            done = subprocess.run(words, stdout=output, stderr=errors, text=True, **options)
        except subprocess.TimeoutExpired as error:
            raise BuildError(f"{name} did not finish in {options['timeout']} seconds") from error
        output.seek(0)
        errors.seek(0)
        if done.returncode:
            raise BuildError(f"{name} failed:\n{output.read()}{errors.read()}")
        return output.read()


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
