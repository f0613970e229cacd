"""What each command accepts and refuses, and what reaches the game."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import play
from game.cli.arguments import COMMANDS, FORMATS
from game.core.puzzle import PuzzleError
from game.formats.tatham import write_id
from game.formats.writers import WRITERS

ID = "3x2:b0f2a0"
RESUME = {
    "game": None,
    "size": None,
    "difficulty": None,
    "seed": None,
    "daily": False,
    "window": None,
    "kiosk": False,
    "rotate": 0,
    "config": None,
    "style": None,
    "symmetric": False,
    "language": None,
}


@pytest.fixture(autouse=True)
def window(monkeypatch):
    """Stands in for the game's window, and keeps what it was asked to open."""
    fake = SimpleNamespace(asked={})

    def open_window(options, games):
        given = vars(options) | {"game": next(iter(games), None)}
        fake.asked = {name: given[name] for name in RESUME}
        return 0

    monkeypatch.setattr(play, "open_window", open_window)
    return fake


@pytest.mark.parametrize(
    ("line", "changed"),
    [
        ("", {}),
        ("play --daily", {"daily": True}),
        ("--size 8×6 --difficulty Hard", {"size": (8, 6), "difficulty": "hard"}),
        ("--size 7 --seed 0", {"size": (7, 7), "seed": 0}),
        ("--window 360X720", {"window": (360, 720)}),
        ("--kiosk --rotate 90 --config k", {"kiosk": True, "rotate": 90, "config": Path("k")}),
    ],
)
def test_play_is_the_default_and_gets_its_options(slant, window, line, changed):
    assert slant(*line.split()) == (0, "", "")
    assert window.asked == RESUME | changed


def test_play_opens_the_first_of_many_and_says_so(slant, window):
    assert "first of 2" in slant("-", stdin=f"{ID}\n2:i\n").err
    assert write_id(window.asked["game"].puzzle) == ID


def test_a_refusal_by_the_game_is_one_line(slant, monkeypatch):
    def refuse(*_):
        raise PuzzleError("no display")

    monkeypatch.setattr(play, "open_window", refuse)
    assert slant().refused("no display")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{ID} --seed 0", "--seed cannot be used with a PUZZLE"),
        (f"{ID} --daily", "--daily cannot be used with a PUZZLE"),
        ("--daily --size 5x5", "--size cannot be used with --daily"),
        ("--kiosk --seed 1", "--seed cannot be used with --kiosk"),
        ("--config k.toml", "needs --kiosk"),
        ("--rotate 45", "--rotate"),
        ("--window 10x10", "240 to 8192 pixels"),
        ("--size big", "such as 10x8"),
        ("--size 101x5", "1 to 100"),
        ("--seed -1", "whole number"),
        ("--diff easy", "unexpected argument '--diff'"),
        ("slove", "'slove' is not a game ID"),
        (f"slove {ID}", "the command comes first"),
        (f"--json solve {ID}", "the command comes first"),
        ("3x2:b0f", "cut off"),
        ("solve", "required: PUZZLE"),
        (f"show {ID} --json --format id", "--format cannot be used with --json"),
        ("generate --size 5x5", "required: --difficulty"),
        ("generate --size 5 --difficulty easy --count 0", "--count"),
        ("generate --size 5 --difficulty easy --clue-share nan", "from 0 to 1"),
        ("print -o a.pdf", "needs a PUZZLE, or --size and --difficulty"),
        (f"print {ID} -o a.pdf --count 2", "--count cannot be used with a PUZZLE"),
        (f"print {ID} -o a.pdf --per-page 7", "1 to 6"),
        ("print -o a.pdf --set 5x5", "such as 7x7:hard:2, not '5x5'"),
        ("print -o a.pdf --set 5x5:easy:1:2", "such as 7x7:hard:2"),
        ("print -o a.pdf --set easy:5x5:1", "such as 10x8, not 'easy'"),
        ("print -o a.pdf --set 5x5:tricky:1", "one of easy, medium, hard, expert, not 'tricky'"),
        ("print -o a.pdf --set 5x5:easy:0", "1 to 1000, not '0'"),
        ("print -o a.pdf --set 5:easy --count 2", "--count cannot be used with --set"),
        ("print -o a.pdf --set 5:easy --size 6", "--size cannot be used with --set"),
        (f"print {ID} -o a.pdf --set 5:easy", "--set cannot be used with a PUZZLE"),
        (f"print {ID} -o a.pdf --clue-share 0", "--clue-share cannot be used with a PUZZLE"),
        (f"print {ID} -o a --answers b --no-answers", "--no-answers cannot be used with --answers"),
    ],
)
def test_bad_arguments_get_one_line(slant, window, line, cause):
    assert slant(*line.split()).refused(cause)
    assert not window.asked


def test_an_echoed_argument_is_short_and_harmless(slant):
    message = slant("--size", "\x1b[2J\n" + "x" * 5000).err
    assert message[:-1].isprintable()
    assert len(message) < 400


def test_version_and_help(slant):
    assert slant("--version") == (0, f"slant {__version__}\n", "")
    overview = slant("--help").out
    for command in COMMANDS:
        assert f"\n  {command} " in overview
        assert slant(command, "--help").out.startswith(f"usage: slant {command}")


def test_every_writer_can_be_asked_for():
    assert set(FORMATS) == set(WRITERS)
