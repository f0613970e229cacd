from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.chains import chains, steps_from_border
from game.core.clashes import find_clashes, updated_clashes
from game.core.grid import grid_of
from game.core.pictures import board_from
from game.core.puzzle import Puzzle


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.integers(1, 8), st.integers(1, 8))
def test_updating_the_clashes_equals_finding_them_anew(chance, columns, rows):
    clues = tuple(chance.randint(-1, 4) for _ in range((columns + 1) * (rows + 1)))
    puzzle = Puzzle(columns, rows, clues)
    board = [chance.choice((0, 1, 1, 1, 2, 2, 2)) for _ in range(columns * rows)]
    clashes = find_clashes(puzzle, board)
    for _ in range(25):
        changed = chance.sample(range(len(board)), min(len(board), chance.choice((1, 1, 2, 5, 14))))
        for cell in changed:
            board[cell] = (board[cell] + chance.choice((1, 2))) % 3
        clashes = updated_clashes(puzzle, board, clashes, changed)
        assert clashes == find_clashes(puzzle, board)


def test_chains_and_their_distance_from_the_border():
    grid, board = grid_of(4, 4), board_from(r"\... .\.. .... ....")
    board[10] = 2  # ends at (3, 2) and (2, 3), inland
    assert list(chains(grid, board)) == [([0, 5], True), ([10], False)]
    assert steps_from_border(grid, board) == {0: 0, 5: 1}
