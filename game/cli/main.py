"""Runs one command, and turns every way that it can end into an exit status."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game.cli import arguments
from game.cli.console import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, put, say
from game.core.puzzle import PuzzleError
from game.host.storage import StorageError
from game.text import tr
from game.text.languages import language, speaking


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the terminal may not be UTF-8
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        put(end="", flush=True)  # a failure to write should show here, not while Python exits
    except (PuzzleError, StorageError) as error:
        say(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_unwritable_output()
        return PIPE_CLOSED
    except OSError as error:
        say(error.strerror or str(error))
        _drop_unwritable_output()
        return BAD_INPUT
    return status


def _run(argv: Sequence[str]) -> int:
    try:
        command, options = arguments.parse(argv)
    except SystemExit:  # --help or --version has been printed
        return 0
    with speaking(getattr(options, "language", None) or language()):
        return _run_command(command, options)


def _run_command(command: str, options: Namespace) -> int:
    if sys.stdout is None and command in ("generate", "solve", "show", "counts"):
        raise PuzzleError(tr("standard output is closed"))  # `print` would drop the answer
    # Each command is imported only when asked for, to keep the others' start quick.
    if command == "generate":
        from game.cli.generate import run
    elif command == "solve":
        from game.cli.solve import run
    elif command == "show":
        from game.cli.show import run
    elif command == "print":
        from game.cli.printing import run
    elif command == "counts":
        from game.cli.counts import run
    else:
        from game.cli.play import run
    return run(options)


def _drop_unwritable_output() -> None:
    """Otherwise Python tries the write again as it exits, and reports that failure too."""
    try:
        put(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
