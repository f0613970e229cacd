"""Exit statuses, data for standard output, and messages and progress for standard error."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from typing import Final

from game.core.work import T, Work, finish
from game.formats.pieces import printable
from game.text import phrase, tr

NOT_UNIQUE: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130  # these two are what a shell reports for SIGINT and SIGPIPE
PIPE_CLOSED: Final = 141

LONGEST_MESSAGE: Final = 300
QUIET_SECONDS: Final = 0.5  # shorter runs show no progress
REDRAW_SECONDS: Final = 0.1
MAKING: Final = phrase("Making puzzle {number} of {total}: {share}")
SOLVING: Final = phrase("Solving puzzle {number} of {total}: {share}")


def put(text: str = "", end: str = "\n", flush: bool = False) -> None:
    """`print`, but a closed pipe is a BrokenPipeError on Windows too, which reports only EINVAL."""
    try:
        print(text, end=end, flush=flush)
    except OSError as error:
        if error.errno == errno.EINVAL and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode):
            raise BrokenPipeError from error
        raise


def say(message: str) -> None:
    """One line, whatever the message quotes."""
    line = printable(message[:LONGEST_MESSAGE])
    _write(f"slant: {line}{'...' if len(message) > LONGEST_MESSAGE else ''}\n")


def _write(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # there is nowhere left to report it
            print(text, end="", file=sys.stderr, flush=True)


class Progress:
    """A line that follows a run of puzzles on a terminal, and is gone whenever data is printed."""

    def __init__(self, line: str, total: int) -> None:
        """`line` is a phrase, such as MAKING."""
        self._line = line
        self._total = total
        self._next_draw = time.monotonic() + QUIET_SECONDS

    def follow(self, work: Work[T], index: int) -> T:
        """Run the work for the puzzle at this index to its end."""
        if sys.stderr is None or not sys.stderr.isatty():
            return finish(work)
        line = ""
        try:
            while True:
                share = f"{next(work):4.0%}"
                if time.monotonic() >= self._next_draw:
                    self._next_draw = time.monotonic() + REDRAW_SECONDS
                    line = tr(self._line, number=index + 1, total=self._total, share=share)
                    _write(f"\r{line}")
        except StopIteration as stop:
            result: T = stop.value
            return result
        finally:
            if line:
                _write(f"\r{' ' * len(line)}\r")
