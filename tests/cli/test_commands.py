"""`generate`, `solve` and `show`."""

import json
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli.arguments import FORMATS
from game.core import verdict
from game.core.editor import findings
from game.core.game import Game
from game.core.generator import craft, generate
from game.core.grid import BACKSLASH
from game.core.puzzle import TIERS
from game.core.solver.assessment import Count
from game.core.solver.budget import Budget
from game.core.work import finish
from game.formats.tatham import read_id, write_id
from game.host.folder import FolderStorage
from game.profile.attempt import Attempt
from tests.profile.making import player

ID = "3x2:b0f2a0"
EASY = ("--size", "6x4", "--difficulty", "easy")


def objects(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


def test_generate_counts_up_from_its_seed(slant):
    expected = [write_id(finish(generate(6, 4, "easy", seed))) + "\n" for seed in (0, 1, 2)]
    assert slant("generate", *EASY, "--seed", "0", "--count", "3") == (0, "".join(expected), "")


def test_generate_without_a_seed_differs_each_time(slant):
    assert slant("generate", *EASY).out != slant("generate", *EASY).out


def test_generate_keeps_the_share_of_numbers_asked_for(slant):
    assert read_id(slant("generate", *EASY, "--clue-share", "0.9").out).clue_share >= 0.9


def test_generate_refuses_what_cannot_be_made(slant):
    assert slant("generate", "--size", "1x5", "--difficulty", "easy").refused("2 to 100")


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_pipes_into_the_next_command(slant, name):
    run = ("generate", *EASY, "--seed", "7", "--count", "3")
    written = slant(*run, "--format", name).out
    assert slant("show", "-", "--format", "id", stdin=written).out == slant(*run).out


@pytest.mark.parametrize("tier", TIERS)
def test_the_explained_steps_add_up_to_the_solution(slant, tier):
    game_id = slant("generate", "--size", "6x5", "--difficulty", tier, "--seed", "1").out
    [result] = objects(slant("solve", game_id, "--explain", "--json"))
    assert (result["solutions"], result["difficulty"], len(result["steps"])) == (1, tier, 30)
    drawn = {tuple(step["cell"]): step["diagonal"] for step in result["steps"]}
    assert ["".join(drawn[x, y] for x in range(6)) for y in range(5)] == result["rows"]
    for_people = slant("solve", game_id, "--explain").out
    assert all(step["text"] in for_people for step in result["steps"])
    assert ("ghosts: " in for_people) == (tier == "expert")


def test_a_step_names_its_places_as_x_then_y(slant):
    [result] = objects(slant("solve", ID, "--explain", "--json"))
    [step] = [step for step in result["steps"] if step["technique"] == "corner-0"]
    assert (step["cell"], step["diagonal"], step["points"]) == ([2, 1], "/", [[3, 2]])


def test_solve_for_people(slant):
    picture = ". . 0 .\n \\ \\ /\n. . . .\n \\ / /\n. 2 . 0\n"
    assert slant("solve", ID) == (0, f"{ID}\none solution, easy\n{picture}", "")


def test_solve_reports_every_puzzle_and_exits_1_unless_all_are_unique(slant):
    outcome = slant("solve", "2:i", "--json", "2:4h", ID)
    several, none, one = objects(outcome)
    assert outcome.status == 1
    assert (several["solutions"], several["difficulty"]) == (2, None)
    faults = [
        [each.pop(key) for key in ("open_cells", "conflicting_points", "stopped_at_limit")]
        for each in (several, none, one)
    ]
    assert faults == [
        [[[0, 0], [1, 0], [0, 1], [1, 1]], None, False],
        [None, [[0, 0]], False],
        [None, None, False],
    ]
    assert (none.pop("effort"), none.pop("par_seconds")) == (None, None)
    assert none == {"id": "2x2:4h", "solutions": 0, "difficulty": None, "rows": None}
    assert 6 < one.pop("effort") < one.pop("par_seconds")
    assert one == {"id": ID, "solutions": 1, "difficulty": "easy", "rows": ["\\\\/", "\\//"]}
    assert "several solutions" in outcome.err
    assert "in a corner" in outcome.err


def test_solve_names_the_open_cells_or_the_numbers_that_conflict(slant):
    assert "cells that can differ: (2, 0), (2, 1)\n" in slant("solve", "3x2:e4f").out
    assert "numbers that conflict: 4 at (1, 1), 4 at (2, 1)\n" in slant("solve", "3x2:e44d1").out


def test_solve_says_when_the_limit_cuts_those_lists_short(slant, monkeypatch):
    monkeypatch.setattr(findings, "Budget", SimpleNamespace(standard=lambda: Budget(0)))
    assert "limit, so other cells may differ" in slant("solve", "3x2:e4f").out
    assert "limit, so fewer of them may conflict" in slant("solve", "3x2:e44d1").out
    assert objects(slant("solve", "3x2:e4f", "--json"))[0]["stopped_at_limit"] is True


def test_a_search_that_stops_at_its_limit_is_null_and_exits_1(slant, monkeypatch):
    def give_up(_):
        yield 0.5
        return Count(None, None)

    monkeypatch.setattr(verdict.Assessment, "count", give_up)
    outcome = slant("solve", ID, "--json")
    assert (outcome.status, objects(outcome)[0]["solutions"]) == (1, None)
    assert "limit" in outcome.err


def test_bad_input_stops_solve_before_any_output(slant):
    Path("list.txt").write_text(f"{ID}\n3x2:b0\n")
    assert slant("solve", ID, "list.txt").refused("'list.txt': line 2: the game ID is cut off")


def test_sources_that_cannot_be_read(slant):
    Path("folder").mkdir()
    Path("big.txt").write_bytes(b" " * 3_000_000)
    assert slant("solve", "folder").refused("is a folder")
    assert slant("solve", "missing.sav").refused("cannot read 'missing.sav'")
    assert slant("solve", "big.txt").refused("too large")
    assert slant("solve", "-").refused("empty")


def test_an_answer_with_nowhere_to_go_is_no_success(slant, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", None)
        assert slant("solve", ID).refused("standard output is closed")


def test_a_file_may_be_named_like_an_option(slant):
    Path("-a").write_text(ID, encoding="utf-16")
    assert slant("show", "--format", "id", "--", "-a").out == f"{ID}\n"


def test_an_id_longer_than_any_file_name(slant):
    game_id = "100x100:" + "z" * 392 + "i"
    assert slant("show", game_id, "--format", "id").out == f"{game_id}\n"


@pytest.mark.parametrize(
    ("rows", "solved"), [([".\\.", "\\.."], False), (["\\\\/", "\\//"], True), (["///"] * 2, False)]
)
def test_show_gives_the_progress(slant, rows, solved):
    text = "\n".join(["..0.", "....", ".2.0", *rows])
    assert objects(slant("show", text, "--json")) == [{"id": ID, "rows": rows, "solved": solved}]


def test_show_with_no_puzzle_gives_the_saved_game(slant):
    game = Game(read_id(ID))
    game.play({1: BACKSLASH})
    own = player(FolderStorage(Path("home")))
    own.shelf.switch_to(Attempt(game, "easy"))
    own.save()
    assert objects(slant("show", "--json")) == [
        {"id": ID, "rows": [".\\.", "..."], "solved": False}
    ]


def test_show_with_no_saved_game_writes_nothing(slant):
    assert slant("show").refused("no current game")
    assert not Path("home").exists()


def test_show_leaves_an_unreadable_save_alone(slant):
    Path("home").mkdir()
    Path("home/game.json").write_text("{")
    assert slant("show").refused("unreadable")
    assert [path.read_text() for path in Path("home").iterdir()] == ["{"]


def test_explain_lists_the_marks_that_a_sentence_speaks_of(slant):
    puzzles = slant(
        "generate", "--size", "9", "--difficulty", "hard", "--seed", "1", "--count", "9"
    )
    lines = slant("solve", "--explain", *puzzles.out.split()).out.splitlines()
    for phrase, label in (("thin lines", "thin lines: "), ("blue groups", "blue points: ")):
        told = [at for at, line in enumerate(lines) if phrase in line and label not in line]
        assert told
        assert all(label in lines[at + 1] for at in told)


@pytest.mark.parametrize(
    ("options", "make"),
    [
        ((), generate),
        (("--style", "classic"), generate),
        (("--style", "Crafted"), craft),
        (("--symmetric",), partial(craft, symmetric=True)),
    ],
)
def test_the_style_picks_the_generator(slant, options, make):
    outcome = slant("generate", "--size", "6", "--difficulty", "hard", "--seed", "4", *options)
    assert outcome.out.strip() == write_id(finish(make(6, 6, "hard", 4)))


def test_a_style_that_cannot_apply_is_refused(slant):
    band = "--size", "6", "--difficulty", "easy"
    assert slant("generate", *band, "--symmetric", "--style", "classic").refused("are crafted")
    assert slant("play", "--daily", "--style", "crafted").refused("--style cannot be used with")
