import pytest
from hypothesis import given, settings

from game.core.grid import EMPTY
from game.core.hints.lessons import moves_by
from game.core.pictures import board_from, board_rows, puzzle_from
from game.core.solver.catalogue import TECHNIQUES
from game.core.solver.catalogue.lessons import Position
from tests.core import reference

# Technique, numbers, the board before, and the board with all that the technique then gives.
PICTURES = [
    ("corner-0", "0.0 ... ...", ".. ..", r"/\ .."),
    ("corner-1", "1.. ... 1..", ".. ..", r"\. /."),
    ("border-0", ".0. ... ...", ".. ..", r"\/ .."),
    ("border-0", ".0. ... ...", r"\. ..", r"\. .."),
    ("border-2", "... 2.. ...", ".. ..", r"/. \."),
    ("border-2", "... 2.. ...", "/. ..", "/. .."),
    ("border-1", ".1. ... .1.", r"/. .\ ", r"// \\"),
    ("border-1", ".1. ... ...", ".. ..", ".. .."),
    ("clue-0", ".0. ... ...", r"\. ..", r"\/ .."),
    ("clue-4", "... .4. ...", r"\. ..", r"\/ /\ "),
    ("vertex-sat", "... .1. ...", r"\. ..", r"\\ \/"),
    ("vertex-need", "... .3. ...", "/. ..", r"// /\ "),
    ("vertex-need", "... 2.. ...", "/. ..", r"/. \."),
    ("loop-cell", "... ... ...", r"/\ \.", r"/\ \\"),
    ("loop-cell", "... ... ...", r"\/ /.", r"\/ /."),
    ("vertex-enum", ".... .3.. .... ....", r"... ... \/.", r"\/. ... \/."),
    ("vertex-enum", ".... .3.. .... ....", "... ... ...", "... ... ..."),
    ("pair", ".... .11. ....", "... ...", r"/.\ \./"),
    ("pair", ".... .33. ....", "... ...", r"\./ /.\ "),
    ("pair", ".... .13. ....", "... ...", "... ..."),
    ("diagonal-pair", ".... .1.. ..1. ....", "... ... ...", "... ./. ..."),
    ("diagonal-pair", ".1.. ..1. .... ....", "... ... ...", "... ... ..."),
    ("link", "..... 122.. .....", "../. ....", "../. ../."),
    ("linked-pair", "..... 121.. .....", ".... ....", r"..\. ../."),
    ("linked-pair", "..... 123.. .....", ".... ....", r"../. ..\."),
    # Three edge 1s link four cells in a U, so its two tips are a linked pair beside the 3.
    ("linked-pair", ".1.. 1.3. .1..", "... ...", r"../ ..\ "),
    ("linked-pair", ".1.. 1.3. ....", "... ...", "... ..."),
    ("v-shape", "...... .1221. ......", "..... .....", r"/...\ \.../"),
    ("v-shape", "..... .323. .....", ".... ....", r"\../ /..\ "),
    ("v-shape", "..... .123. .....", ".... ....", ".... ...."),
    ("v-shape", "..... .122. .....", ".../ ....", r"/../ \../"),
    ("dead-end", ".... .1.. ..1. ....", "... ... ...", "... ./. ..."),
    ("dead-end", ".... .1.. ..2. ....", r"... ... ..\ ", r"... ... ..\ "),
    ("dead-end", "..... .1... ..2.. ..... .....", r".... .... ..\\ ..\/", r".... ./.. ..\\ ..\/"),
    ("dead-end", "..... .1... ..2.. ..... .....", r".... .... ..\\ ..\.", r".... .... ..\\ ..\."),
    ("last-exit", ".... .... .... ....", r"/\. \\\ .\.", r"/\. \\\ .\\"),
    ("last-exit", ".... .... .... ....", r".\. \\\ .\.", r".\. \\\ .\."),
    ("what-if", ".2.. ..3. .3.. ..2.", r"/\/ ... /\/", r"/\/ /// /\/"),
]


@pytest.mark.parametrize(("technique", "numbers", "before", "after"), PICTURES)
def test_on_a_pictured_board(technique, numbers, before, after):
    puzzle, board = puzzle_from(numbers), board_from(before)
    for move in moves_by(technique, Position(puzzle, tuple(board))):
        board[move.cell] = move.diagonal
    assert board_rows(board, puzzle.columns) == after.split()


def test_every_technique_is_pictured():
    assert {row[0] for row in PICTURES if row[2] != row[3]} == set(TECHNIQUES)


@given(reference.small_positions())
def test_every_move_is_in_every_solution(position):
    solutions = reference.solutions(*position)
    for technique in TECHNIQUES:
        for move in moves_by(technique, Position(*position)):
            assert position[1][move.cell] == EMPTY
            assert {solution[move.cell] for solution in solutions} == {move.diagonal}


@settings(max_examples=40)
@given(reference.small_positions(sizes=((3, 3), (4, 3))))
def test_drawing_techniques_follow_their_definitions(position):
    puzzle, board = position
    at = {
        reference.point_xy(puzzle.columns, point): point
        for point, clue in enumerate(puzzle.clues)
        if clue >= 0
    }

    def pairs(*steps):
        ends = (((x, y), (x + dx, y + dy)) for x, y in at for dx, dy in steps)
        return [(at[first], at[second]) for first, second in ends if second in at]

    for technique, sets in {
        "vertex-enum": [(point,) for point in at.values()],
        "pair": pairs((1, 0), (0, 1)),
        "diagonal-pair": [
            (first, second)
            for first, second in pairs((1, 1), (-1, 1))
            if puzzle.clues[first] == puzzle.clues[second] == 1
        ],
    }.items():
        expected = set().union(*(reference.agreed_by_drawings(puzzle, board, s) for s in sets))
        moves = moves_by(technique, Position(puzzle, board))
        assert {(move.cell, move.diagonal) for move in moves} == expected


@given(reference.small_positions())
def test_a_last_exit_is_always_a_loop_cell_too(position):
    def cells(technique):
        return {move.cell for move in moves_by(technique, Position(*position))}

    assert cells("last-exit") <= cells("loop-cell")
