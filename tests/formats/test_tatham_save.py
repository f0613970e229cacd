"""Tatham's save files, and his own program reading what we write."""

import os
import shutil
import subprocess

import pygame
import pytest

from game.core.game import SPARE_HISTORY, Game
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.pictures import board_from, puzzle_from
from game.core.puzzle import PuzzleError
from game.formats.recognise import read_games
from game.formats.tatham import write_id
from game.formats.tatham_save import write_save

PUZZLE = puzzle_from("..0. .... .2.0")
SGT_SLANT = shutil.which("sgt-slant", path=os.defpath + os.pathsep + "/usr/games")
needs_sgt_slant = pytest.mark.skipif(not SGT_SLANT, reason="sgt-puzzles is not installed")


def save(*steps, **changed):
    fields = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Slant",
        "PARAMS": "8x8dh",
        "CPARAMS": "3x2de",
        "SEED": "a:1:b ",
        "DESC": "b0f2a0",
        "NSTATES": len(steps) + 1,
        "STATEPOS": len(steps) + 1,
        **changed,
    }
    records = [(key, str(value)) for key, value in fields.items() if value is not None]
    return "".join(f"{key:<8}:{len(value)}:{value}\n" for key, value in [*records, *steps])


def test_the_history_can_be_undone_and_redone():
    moves = [("MOVE", r"\1,0"), ("MOVE", r"\0,1;/1,1"), ("MOVE", "C1,0")]
    [game] = read_games(save(*moves, STATEPOS=3))
    assert (game.puzzle, game.board) == (PUZZLE, board_from(r".\. \/."))
    game.redo()
    assert game.board == board_from(r"... \/.")
    game.go_to(1)
    assert game.board == board_from(r".\. ...")


def test_restart_and_solve_are_steps():
    [game] = read_games(save(("MOVE", "/0,0"), ("RESTART", "b0f2a0"), ("SOLVE", r"S;\1,0;/2,1")))
    assert game.board == board_from(r".\. ../")
    game.go_to(1)
    assert game.board == board_from("/.. ...")


def test_a_move_that_changes_nothing_does_not_shift_the_position():
    [game] = read_games(save(("MOVE", "/0,0"), ("MOVE", "/0,0"), ("MOVE", "/1,0"), STATEPOS=2))
    assert game.board == board_from("/.. ...")


def test_records_are_cut_by_length_not_by_line():
    assert read_games(save(("MOVE", "/0,0")).replace("\n", ""))[0].board[0] == SLASH


def test_the_board_survives_more_redo_steps_than_a_game_can_keep():
    toggles = [("MOVE", "/1,1"), ("MOVE", "C1,1")] * SPARE_HISTORY
    [game] = read_games(save(("MOVE", "/0,0"), ("MOVE", "/1,0"), *toggles, STATEPOS=2))
    assert game.board == board_from("/.. ...")


def test_pencil_marks_are_left_out():
    game = Game(PUZZLE)
    game.play({}, [(0, 1)])
    game.play({0: BACKSLASH})
    game.play({1: SLASH}, [(1, 2)])
    game.undo()
    [read] = read_games(write_save(game))
    assert (read.board, read.position, len(read.steps)) == (game.board, 1, 2)


def test_a_board_one_cell_wide_has_no_save():
    with pytest.raises(PuzzleError, match="at least 2x2"):
        write_save(Game(puzzle_from("... ...")))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (save(GAME="Loopy"), "another type of puzzle, 'Loopy'"),
        (save(VERSION=2), "version 2"),
        (save(DESC=None), "no DESC"),
        (save(CPARAMS="big"), "its size is 'big'"),
        (save(NSTATES="-1"), "NSTATES is '-1'"),
        (save(NSTATES=999_999_999), "cut off"),
        (save(STATEPOS=2), "do not fit"),
        (save(("MOVE", "/3,0")), "off the board"),
        (save(("MOVE", "X0,0")), "not a move"),
        (save(("MOVE", "/0,0"))[:-3], "cut off"),
    ],
    ids=lambda value: value if len(value) < 40 else "save",
)
def test_a_damaged_save_is_refused(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_games(text)


@needs_sgt_slant
def test_saves_and_ids_from_tathams_program_agree(tmp_path):
    command = [SGT_SLANT, "--generate", "3", "12x7dh#5"]
    ids = subprocess.check_output(command, text=True).split()
    subprocess.run([*command, "--save", str(tmp_path / "game")], check=True)
    read = [read_games(path.read_bytes())[0] for path in sorted(tmp_path.iterdir())]
    assert [write_id(game.puzzle) for game in read] == ids


@needs_sgt_slant
def test_tathams_program_takes_our_id_with_a_long_run():
    game_id = write_id(puzzle_from("1....... ........ ........ ......2. ........"))
    assert subprocess.check_output([SGT_SLANT, "--generate", "1", game_id], text=True).split() == [
        game_id
    ]


@needs_sgt_slant
@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="Xvfb is not installed")
def test_tathams_program_shows_the_board_that_we_saved(tmp_path):
    game = Game(PUZZLE)
    for edits in ({1: BACKSLASH}, {3: SLASH, 4: BACKSLASH}, {4: EMPTY, 0: SLASH}, {5: SLASH}):
        game.play(edits)
    game.undo()
    (tmp_path / "game.sav").write_text(write_save(game))
    command = ["xvfb-run", "-a", SGT_SLANT, "--screenshot", "board.png", "--load", "game.sav"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=60)
    picture = pygame.image.load(tmp_path / "board.png")
    side = picture.get_width() // (PUZZLE.columns + 2)  # the border is one cell wide

    def diagonal_in(x, y):
        for diagonal, across in ((BACKSLASH, 0.35), (SLASH, 0.65)):
            if picture.get_at((round((x + 1 + across) * side), round((y + 1.35) * side))).r < 100:
                return diagonal
        return EMPTY

    assert [diagonal_in(x, y) for y in range(2) for x in range(3)] == game.board
