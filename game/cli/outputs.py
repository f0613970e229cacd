"""The PDFs that a command writes: all of them whole, or none changed."""

import os
import shutil
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from game.cli.sources import reads_file, shown
from game.core.puzzle import PuzzleError
from game.formats.pieces import quoted
from game.host.folder import patiently
from game.text import phrase, tr

_PDF_START: Final = b"%PDF-"


def check_output(path: Path, option: str, sources: Sequence[str]) -> None:
    name = shown(path)
    if os.path.isdir(path):
        raise PuzzleError(tr("cannot write {file}: it is a folder", file=name))
    if not os.path.isdir(path.parent):
        raise PuzzleError(tr("cannot write {file}: its folder does not exist", file=name))
    if any(reads_file(source, path) for source in sources):
        message = phrase(
            "cannot write {file}: the puzzles are read from it; give {option} another name"
        )
        raise PuzzleError(tr(message, file=name, option=option))
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise PuzzleError(tr("cannot write {file}: permission denied", file=name))
    _refuse_other_content(path)


def _refuse_other_content(path: Path) -> None:
    """A shell turns `-o week*.txt` into an output that is someone's puzzle file."""
    if not os.path.isfile(path):  # reading from a pipe or a terminal would wait
        return
    with _naming(path), path.open("rb") as file:
        start = file.read(len(_PDF_START))
    if start not in (b"", _PDF_START):
        message = phrase("cannot write {file}: it exists and is not a PDF; choose another name")
        raise PuzzleError(tr(message, file=shown(path)))


def may_be_one_file(first: Path, second: Path) -> bool:
    with suppress(OSError):
        return first.samefile(second)
    # Many disks ignore case and how an accent is stored, and a missing file cannot be asked.
    names = (os.path.realpath(path).casefold() for path in (first, second))
    return len({unicodedata.normalize("NFC", name) for name in names}) == 1


class Replacement(NamedTuple):
    path: Path  # as it was given
    target: Path  # with links followed
    draft: Path
    earlier: Path  # for a copy of what the target holds now


def write_together(documents: Mapping[Path, bytes]) -> None:
    """A new booklet beside an old key would be worse than neither."""
    with ExitStack() as tidying:
        replacements, streams = [], []
        for index, (path, document) in enumerate(documents.items()):
            _refuse_other_content(path)  # it may have appeared while the puzzles were made
            with _naming(path):
                if path.exists() and not path.is_file():  # a device or a pipe must stay what it is
                    streams.append(path)
                    continue
                target = Path(os.path.realpath(path))
                draft = target.with_name(f".slant-{os.getpid()}-{index}.part")
                tidying.callback(_remove, draft)
                draft.write_bytes(document)
                with suppress(FileNotFoundError):
                    draft.chmod(target.stat().st_mode)
                replacements.append(Replacement(path, target, draft, draft.with_suffix(".old")))
        for path in streams:
            with _naming(path):
                path.write_bytes(documents[path])
        _replace_all(replacements)


def _replace_all(replacements: Sequence[Replacement]) -> None:
    if not replacements:
        return
    first, *later = replacements
    try:
        with _naming(first.path):
            if later and first.target.exists():
                shutil.copy2(first.target, first.earlier)
            patiently(partial(first.draft.replace, first.target))
        _replace_all(later)
    except BaseException:  # Ctrl+C too
        # A draft that is gone has been put in place.
        if not first.draft.exists() and any(each.draft.exists() for each in later):
            _take_back(first)
        _remove(first.earlier)
        raise
    _remove(first.earlier)


def _take_back(done: Replacement) -> None:
    if not done.earlier.exists():
        _remove(done.target)
        return
    try:
        patiently(partial(done.earlier.replace, done.target))
    except OSError:
        message = phrase(
            "only {file} was written; the file that it replaced is kept beside it as {copy}"
        )
        copy = quoted(done.earlier.name, 40)
        raise PuzzleError(tr(message, file=shown(done.path), copy=copy)) from None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = phrase("cannot write {file}: {reason}")
        raise PuzzleError(tr(message, file=shown(path), reason=error.strerror or error)) from None
