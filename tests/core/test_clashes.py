import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.clashes import find_clashes, is_solved, loop_cells
from game.core.grid import BACKSLASH, EMPTY, SLASH, grid_of
from game.core.pictures import board_from, board_rows, puzzle_from
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from tests.core import reference


@st.composite
def any_position(draw):
    columns, rows = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    random = draw(st.randoms(use_true_random=True))
    clues = [random.choice([NO_CLUE] * 5 + [*range(5)]) for _ in range((columns + 1) * (rows + 1))]
    # Mostly a lattice of diamonds, since random boards have few loops.
    board = [
        random.choice([EMPTY, BACKSLASH, SLASH, *[BACKSLASH + (x + y) % 2] * 4])
        for y in range(rows)
        for x in range(columns)
    ]
    return Puzzle(columns, rows, tuple(clues)), board


@settings(max_examples=200)
@given(any_position())
def test_clashes_match_a_naive_checker(position):
    puzzle, board = position
    clashes = find_clashes(puzzle, board)
    assert clashes.points == reference.broken_numbers(puzzle, board)
    assert clashes.cells == reference.cells_on_loops(puzzle.columns, board)


def test_a_path_between_two_loops_is_not_marked():
    board = board_from(r"/\... \/\/\ ...\/")
    drawn = {cell for cell, own in enumerate(board) if own}
    assert loop_cells(grid_of(5, 3), board) == drawn - {grid_of(5, 3).cell_at(2, 1)}


def test_a_star_is_a_tree_and_a_diamond_is_not():
    puzzle = puzzle_from("... ... ...")
    assert is_solved(puzzle, board_from(r"\/ /\ "))
    assert not is_solved(puzzle, board_from(r"/\ \/"))


def test_solved_needs_every_cell_and_every_number():
    puzzle = puzzle_from("1.. ... ...")
    assert is_solved(puzzle, board_from(r"\/ //"))
    assert not is_solved(puzzle, board_from(r"\/ /."))
    assert not is_solved(puzzle, board_from("// //"))


@pytest.mark.parametrize(
    ("columns", "rows", "count"), [(2, 2, 15), (3, 2, 56), (3, 3, 384), (4, 3, 2624)]
)
def test_number_of_loop_free_fillings(columns, rows, count):
    fillings = reference.fillings(columns, rows)
    assert len(fillings) == count
    assert not any(loop_cells(grid_of(columns, rows), board) for board in fillings)


def test_a_cell_has_its_own_point_at_the_top_left():
    grid = grid_of(8, 6)
    upper, lower = grid.ends[BACKSLASH][grid.cell_at(7, 2)]
    assert (grid.point_xy(upper), grid.point_xy(lower)) == ((7, 2), (8, 3))
    assert [len(grid.around[grid.point_at(*xy)]) for xy in ((0, 0), (1, 0), (1, 1))] == [1, 2, 4]


def test_pictures_round_trip():
    assert board_rows(board_from(r"\./ //."), 3) == ["\\./", "//."]


@pytest.mark.parametrize(
    "fields", [(0, 1, (NO_CLUE,) * 2), (101, 1, (0,) * 204), (1, 1, (0,) * 3), (1, 1, (5,) * 4)]
)
def test_a_malformed_puzzle_is_refused(fields):
    with pytest.raises(PuzzleError):
        Puzzle(*fields)
