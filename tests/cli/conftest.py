import io
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from game.cli.main import main

ROOT = Path(__file__).parents[2]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, cause):
        """Bad input: exit 2, no data, and one line that names the cause."""
        return (self.status, self.out, self.err.count("\n")) == (2, "", 1) and cause in self.err


@pytest.fixture
def slant(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder with no saved game."""
    monkeypatch.setenv("SLANT_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def run(*argv, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Outcome(main(argv), *capsys.readouterr())

    return run


@pytest.fixture
def start_slant(tmp_path):
    """Starts the command as a process of its own. `after` is Python to run once it returns."""
    started = []

    def start(*argv, after="", env=(), **streams):
        script = (
            "import signal, sys; from game.cli.main import main\n"
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
            f"status = main()\n{after}\nsys.exit(status)"
        )
        process = subprocess.Popen(
            [sys.executable, "-c", script, *argv],
            cwd=ROOT,
            env={**os.environ, "SLANT_HOME": str(tmp_path), "PYTHONUNBUFFERED": "", **dict(env)},
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()
