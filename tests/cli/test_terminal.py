"""The command as a process: pipes, signals, terminals and what it loads."""

import errno
import io
import os
import signal
import sys
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest

from game.cli import console
from game.cli.main import main

ENDLESS = ("generate", "--size", "5x5", "--difficulty", "easy", "--count", "1000000")


def test_a_closed_pipe_ends_the_run_quietly(start_slant):
    process = start_slant(*ENDLESS)
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "argv", [("show", "2:i"), ("solve", "3x2:b0f2a0"), ("solve", "3x2:b0f2a0", "--json")]
)
def test_so_does_a_pipe_that_was_never_read(start_slant, argv, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    process = start_slant(*argv, stdout=writing, env={"PYTHONUNBUFFERED": unbuffered})
    os.close(writing)
    assert (process.stderr.read(), process.wait()) == (b"", 141)


def invalid_argument(*_):
    raise OSError(errno.EINVAL, "Invalid argument")


@pytest.fixture
def pipe():
    reading, writing = os.pipe()
    with open(reading, "rb"), open(writing, "w", encoding="utf-8") as stream:
        yield stream


def refusing(stream):
    """As Windows refuses a write to a pipe that has lost its reader."""
    return SimpleNamespace(
        write=lambda text: text and invalid_argument(), flush=stream.flush, fileno=stream.fileno
    )


@pytest.mark.parametrize("argv", [ENDLESS, ("show", "2:i"), ("solve", "2:i")])
def test_an_invalid_write_to_a_pipe_is_a_closed_pipe(capsys, pipe, argv):
    with redirect_stdout(refusing(pipe)):
        assert (main(argv), capsys.readouterr().err) == (141, "")


def test_an_invalid_write_to_a_file_is_reported(capsys, tmp_path):
    with open(tmp_path / "out", "wb") as file, redirect_stdout(refusing(file)):
        assert (main(ENDLESS), capsys.readouterr().err) == (2, "slant: Invalid argument\n")


def test_an_invalid_read_is_reported_though_the_output_is_a_pipe(capsys, monkeypatch, pipe):
    unreadable = SimpleNamespace(read=invalid_argument)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=unreadable))
    with redirect_stdout(pipe):
        assert (main(["solve", "-"]), capsys.readouterr().err) == (2, "slant: Invalid argument\n")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_ends_the_run_quietly(start_slant):
    process = start_slant(*ENDLESS)
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_line(start_slant):
    with open("/dev/full", "wb") as full:
        process = start_slant("show", "2:i", stdout=full)
    assert (process.communicate()[1].count(b"\n"), process.returncode) == (1, 2)


def test_an_ascii_terminal_gets_the_explanation(start_slant):
    process = start_slant("solve", "3x2:b0f2a0", "--explain", env={"PYTHONIOENCODING": "ascii"})
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert b"corner-0" in out


@pytest.mark.parametrize("argv", [("show",), ("solve", "2:i"), ENDLESS[:5]])
def test_only_play_loads_pygame(start_slant, argv):
    process = start_slant(*argv, after="print('pygame' in sys.modules)")
    assert process.communicate()[0].splitlines()[-1] == b"False"


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_is_wiped(monkeypatch, is_terminal):
    def work():
        yield 0.25
        return "done"

    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(console, "QUIET_SECONDS", 0)
    assert console.Progress(console.MAKING, 3).follow(work(), 1) == "done"
    line = "Making puzzle 2 of 3:  25%"
    assert stream.getvalue() == (f"\r{line}\r{' ' * len(line)}\r" if is_terminal else "")
