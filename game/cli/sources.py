"""Reads a PUZZLE argument: a file, standard input, or the puzzle's own text."""

import os
import re
import stat
import sys
from pathlib import Path
from typing import Final

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.formats.pieces import quoted
from game.formats.recognise import MAX_INPUT_BYTES, read_games
from game.text import tr

# Signs that an argument which names no file was meant as an ID, a size, a link or a grid.
_PUZZLE_TEXT: Final = re.compile(r"(?<!^[a-z]):|[?#%\n]|^[0-9x×]*(d.)?$|^(pzprv3|gokigen)/", re.I)


def shown(path: Path | str) -> str:
    return quoted(str(path), 120)


def read_source(source: str) -> list[Game]:
    if source == "-":
        if sys.stdin is None:
            raise PuzzleError(tr("standard input is closed"))
        return read_games(sys.stdin.buffer.read(MAX_INPUT_BYTES + 1))
    if os.path.lexists(source):
        return _read_file(source)
    try:
        return read_games(source)
    except PuzzleError:
        if _PUZZLE_TEXT.search(source):
            raise
    if re.search(r"[./\\]", source):
        return _read_file(source)  # to learn why not: it is missing, or its folder is shut
    reason = tr("{text} is not a game ID, a link or a file; see slant --help", text=quoted(source))
    raise PuzzleError(reason)


def reads_file(source: str, path: Path) -> bool:
    """Whether the source is this very file, under any name or as standard input."""
    try:
        if source != "-":
            found = os.stat(source)
        elif sys.stdin is not None:
            found = os.fstat(sys.stdin.fileno())
        else:
            return False
        # A terminal or a socket may be both read and written, and loses nothing by it.
        return stat.S_ISREG(found.st_mode) and os.path.samestat(found, os.stat(path))
    except (OSError, ValueError):  # one of the two is not a file
        return False


def _read_file(path: str) -> list[Game]:
    name = shown(path)
    if os.path.isdir(path):
        raise PuzzleError(tr("{file} is a folder, not a puzzle file", file=name))
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        reason = tr("cannot read {file}: {reason}", file=name, reason=error.strerror)
        raise PuzzleError(reason) from None
    try:
        return read_games(data)
    except PuzzleError as error:
        raise PuzzleError(tr("{file}: {reason}", file=name, reason=error)) from None
