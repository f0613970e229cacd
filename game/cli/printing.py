"""`slant print`."""

import os
from argparse import Namespace
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from game.cli.arguments import MAX_PRINTED
from game.cli.console import NOT_UNIQUE, Progress, say
from game.cli.generate import new_puzzles
from game.cli.sources import read_source
from game.core.puzzle import PuzzleError
from game.core.verdict import judge, summary
from game.formats.pieces import quoted
from game.formats.tatham import write_id


def run(options: Namespace) -> int:
    if find_spec("fpdf") is None:
        raise PuzzleError("printing needs the 'print' extra; to add it, run: pip install fpdf2")
    from game.cli.booklet import Booklet, Entry

    # The cheap checks come first: making the puzzles may take a while.
    _check_output(options.output)
    booklet = Booklet(options.title, options.paper)
    given = [game.puzzle for source in options.puzzles for game in read_source(source)]
    if len(given) > MAX_PRINTED:
        raise PuzzleError(f"a booklet holds up to {MAX_PRINTED} puzzles, not {len(given)}")
    puzzles = given or list(new_puzzles(options))
    progress = Progress("Solving puzzle", len(puzzles))
    entries = []
    for index, puzzle in enumerate(puzzles):
        verdict = progress.follow(judge(puzzle), index)
        if verdict.solutions != 1 or verdict.solution is None:
            name = f"puzzle {index + 1}, {quoted(write_id(puzzle))},"
            say(f"nothing was written: {name} has {summary(puzzle, verdict)}")
            return NOT_UNIQUE
        entries.append(Entry(puzzle, verdict.solution, verdict.difficulty))
    document = booklet.render(entries, options.per_page)
    try:
        _write_whole(options.output, document)
    except OSError as error:
        raise _cannot_write(options.output, error.strerror) from None
    return 0


def _cannot_write(path: Path, reason: str | None) -> PuzzleError:
    return PuzzleError(f"cannot write {quoted(str(path), 120)}: {reason}")


def _check_output(path: Path) -> None:
    if os.path.isdir(path):
        raise _cannot_write(path, "it is a folder")
    if not os.path.isdir(path.parent):
        raise _cannot_write(path, "its folder does not exist")
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise _cannot_write(path, "permission denied")


def _write_whole(path: Path, document: bytes) -> None:
    """An earlier file gives way only to a complete new one."""
    if path.exists() and not path.is_file():  # a device or a pipe must stay what it is
        path.write_bytes(document)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".slant-{os.getpid()}.part")
    try:
        draft.write_bytes(document)
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
