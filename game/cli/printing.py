"""`slant print`."""

import os
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from game.cli.arguments import MAX_PRINTED
from game.cli.console import NOT_UNIQUE, Progress, say
from game.cli.generate import new_puzzles
from game.cli.sources import read_source, reads_file
from game.core.flaws import simple_flaw
from game.core.puzzle import Puzzle, PuzzleError
from game.core.verdict import Verdict, judge
from game.formats.pieces import quoted
from game.formats.tatham import write_id
from game.host.folder import patiently
from game.text import phrase, tr, tr_plural


def run(options: Namespace) -> int:
    if find_spec("fpdf") is None:
        raise PuzzleError(tr("printing needs the 'print' extra; to add it, run: pip install fpdf2"))
    from game.cli.booklet import Booklet, Entry

    # The cheap checks come first: making the puzzles may take a while.
    _check_output(options.output, options.puzzles)
    booklet = Booklet(options.title, options.paper)
    given = [game.puzzle for source in options.puzzles for game in read_source(source)]
    if len(given) > MAX_PRINTED:
        raise PuzzleError(
            tr_plural(
                "a booklet holds up to {count} puzzle, not {given}",
                "a booklet holds up to {count} puzzles, not {given}",
                MAX_PRINTED,
                given=len(given),
            )
        )
    puzzles = given or list(new_puzzles(options))
    progress = Progress("solve", len(puzzles))
    entries = []
    for index, puzzle in enumerate(puzzles):
        verdict = progress.follow(judge(puzzle), index)
        if verdict.solutions != 1 or verdict.solution is None:
            say(_not_unique(index + 1, puzzle, verdict))
            return NOT_UNIQUE
        entries.append(Entry(puzzle, verdict.solution, verdict.difficulty, verdict.grading_stopped))
    document = booklet.render(entries, options.per_page)
    try:
        _write_whole(options.output, document)
    except OSError as error:
        raise PuzzleError(
            tr("cannot write {file}: {reason}", file=_name(options.output), reason=error.strerror)
        ) from None
    return 0


def _not_unique(number: int, puzzle: Puzzle, verdict: Verdict) -> str:
    flaw = simple_flaw(puzzle) if verdict.solutions == 0 else None
    if verdict.solutions is None:
        message = phrase(
            "nothing was written: puzzle {number}, {id}, has an unknown number of solutions: "
            "the search stopped at its limit"
        )
    elif verdict.solutions:
        message = phrase("nothing was written: puzzle {number}, {id}, has several solutions")
    elif flaw:
        message = phrase("nothing was written: puzzle {number}, {id}, has no solution: {reason}")
    else:
        message = phrase("nothing was written: puzzle {number}, {id}, has no solution")
    return tr(message, number=number, id=quoted(write_id(puzzle)), reason=flaw)


def _name(path: Path) -> str:
    return quoted(str(path), 120)


def _check_output(path: Path, sources: Sequence[str]) -> None:
    name = _name(path)
    if os.path.isdir(path):
        raise PuzzleError(tr("cannot write {file}: it is a folder", file=name))
    if not os.path.isdir(path.parent):
        raise PuzzleError(tr("cannot write {file}: its folder does not exist", file=name))
    if any(reads_file(source, path) for source in sources):
        raise PuzzleError(
            tr("cannot write {file}: the puzzles are read from it; give -o another name", file=name)
        )
    if not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise PuzzleError(tr("cannot write {file}: permission denied", file=name))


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
        patiently(lambda: draft.replace(target))
    finally:
        draft.unlink(missing_ok=True)
