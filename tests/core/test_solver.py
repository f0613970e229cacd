import shutil
import subprocess

import pytest
from hypothesis import given

from game.core.clashes import is_solved
from game.core.generator import generate
from game.core.grid import EMPTY
from game.core.pictures import board_from, puzzle_from
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.solver.assessment import Grade, grade
from game.core.work import finish
from tests.core import reference
from tests.sweeps import sweep

SGT_SLANT = shutil.which("sgt-slant") or shutil.which("sgt-slant", path="/usr/games")
needs_sgt_slant = pytest.mark.skipif(not SGT_SLANT, reason="sgt-slant is not installed")


def tathams(columns, rows, level, count):
    command = [SGT_SLANT, "--generate", str(count), f"{columns}x{rows}d{level}#1"]
    for line in subprocess.run(command, capture_output=True, text=True, check=True).stdout.split():
        clues = []
        for mark in line.split(":")[1]:
            clues += [int(mark)] if mark.isdigit() else [NO_CLUE] * (ord(mark) - ord("a") + 1)
        yield Puzzle(columns, rows, tuple(clues))


@needs_sgt_slant
@sweep(("columns", "rows", "count"), [(5, 5, 100), (12, 10, 100), (20, 20, 3)], keep=(5, 5, 100))
def test_hard_finishes_tathams_hard_puzzles(columns, rows, count):
    tiers = set()
    for puzzle in tathams(columns, rows, "h", count):
        result = finish(grade(puzzle))
        assert is_solved(puzzle, result.board)
        tiers.add(result.difficulty)
    assert "hard" in tiers
    assert "expert" not in tiers


@needs_sgt_slant
def test_easy_finishes_tathams_easy_puzzles():
    assert {finish(grade(puzzle)).difficulty for puzzle in tathams(8, 8, "e", 50)} == {"easy"}


@given(reference.small_positions())
def test_a_grade_claims_only_what_every_solution_has(position):
    puzzle, _ = position
    result, solutions = finish(grade(puzzle)), reference.solutions(puzzle)
    assert all(reference.contains(solution, result.board) for solution in solutions)
    assert (result.difficulty is None) == (EMPTY in result.board)


def test_no_technique_argues_from_uniqueness():
    assert finish(grade(puzzle_from("1.. ... ..."))) == Grade(None, tuple(board_from(r"\. ..")))


@pytest.mark.parametrize("picture", ["... .0. ...", "11 11", "4. .."])
def test_an_impossible_puzzle_has_no_tier(picture):
    assert finish(grade(puzzle_from(picture))).difficulty is None


def test_the_biggest_board_needs_no_recursion_and_pauses_often():
    puzzle = finish(generate(100, 100, "easy", 1, clue_share=0.8))
    pauses = list(grade(puzzle))
    assert len(pauses) > 40
    assert pauses == sorted(pauses)
    assert is_solved(puzzle, finish(grade(puzzle)).board)
