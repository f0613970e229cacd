"""The command as a process: pipes, signals, terminals and what it loads."""

import io
import os
import signal
import sys

import pytest

from game.cli import console

ENDLESS = ("generate", "--size", "5x5", "--difficulty", "easy", "--count", "1000000")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


@posix_only
def test_a_closed_pipe_ends_the_run_quietly(start_slant):
    process = start_slant(*ENDLESS)
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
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
    assert console.Progress("Making", 3).follow(work(), 1) == "done"
    line = "Making 2 of 3:  25%"
    assert stream.getvalue() == (f"\r{line}\r{' ' * len(line)}\r" if is_terminal else "")
