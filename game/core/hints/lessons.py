"""A lesson for each technique: the idea, a small board to try it on, and practice positions."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from game.core.deduction import TECHNIQUES, Deduction
from game.core.generator import generate
from game.core.grid import EMPTY, Cell, Diagonal
from game.core.hints.walkthroughs import paced_walkthrough
from game.core.pictures import board_from, puzzle_from
from game.core.puzzle import Puzzle
from game.core.rng import Rng
from game.core.solver.techniques.completions import diagonal_pair, pair, vertex_enum
from game.core.solver.techniques.counting import count_at, loop_cell
from game.core.solver.techniques.inland import dead_end, last_exit
from game.core.solver.techniques.runs import runs_through
from game.core.solver.techniques.what_if import what_if
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work, finish, scaled


@dataclass(frozen=True)
class Position:
    puzzle: Puzzle
    board: tuple[Diagonal, ...]


@dataclass(frozen=True)
class Lesson:
    idea: str  # true of any board, so it serves for practice too
    position: Position
    pointer: str = ""  # about this board only

    @property
    def text(self) -> str:
        return f"{self.idea} {self.pointer}".strip()


def _lesson(idea: str, numbers: str, diagonals: str = "", pointer: str = "") -> Lesson:
    puzzle = puzzle_from(numbers)
    board = board_from(diagonals) or [EMPTY] * (puzzle.columns * puzzle.rows)
    return Lesson(idea, Position(puzzle, tuple(board)), pointer)


LESSONS: Final = {
    "corner-0": _lesson(
        "A number counts the diagonals that touch it. A corner has just one cell, so at a 0 that "
        "cell’s diagonal must pass by without touching.",
        "0... .... .... ....",
    ),
    "corner-1": _lesson(
        "A corner has just one cell. A 1 there needs one diagonal, so that cell’s diagonal must "
        "run into the corner.",
        "1... .... .... ....",
    ),
    "border-0": _lesson(
        "A number on the edge has two cells. Nothing may touch a 0, so both of them slant away "
        "from it.",
        ".0.. .... .... ....",
    ),
    "border-2": _lesson(
        "A number on the edge has only two cells. A 2 there needs them both, so the two diagonals "
        "meet at it in a V.",
        ".2.. .... .... ....",
    ),
    "border-1": _lesson(
        "Exactly one of an edge 1’s two cells touches it. Once one is drawn you know the other: "
        "the two always slant the same way.",
        ".1.. .... .... ....",
        "/.. ... ...",
    ),
    "clue-0": _lesson(
        "A 0 is not done until every one of its cells is drawn. If one already avoids it, make "
        "the rest avoid it too.",
        ".0.. .... .... ....",
        r"\.. ... ...",
    ),
    "clue-4": _lesson(
        "A 4 needs all four cells around it, so every one of them touches it. The star that they "
        "make is not a loop.",
        ".... .4.. .... ....",
    ),
    "vertex-sat": _lesson(
        "When a number already has as many diagonals as it says, it is full. All of its empty "
        "cells must avoid it.",
        ".... .2.. .... ....",
        r"\/. ... ...",
    ),
    "vertex-need": _lesson(
        "Count how many more diagonals a number needs, then count its empty cells. If the two "
        "are equal, every empty cell must touch it.",
        ".... .3.. .... ....",
        "/.. ... ...",
    ),
    "loop-cell": _lesson(
        "Diagonals may never close a loop. If a chain already connects two opposite corners of an "
        "empty cell, joining them would close one, so the cell takes its other diagonal.",
        ".... .... .... ....",
        r"/\. \.\ .\.",
    ),
    "vertex-enum": _lesson(
        "Rule out the ways to complete a number that would close a loop, and draw what all the "
        "others agree on.",
        ".... .3.. .... ....",
        r"... ... \/.",
        "Here the 3’s two lower cells can’t both touch it. So what must its upper cells do?",
    ),
    "pair": _lesson(
        "Each of the two cells between side-by-side numbers touches exactly one of them. Work out "
        "what that leaves for their outer cells.",
        ".... .11. .... ....",
        pointer="Here the two 1s use each other up.",
    ),
    "diagonal-pair": _lesson(
        "Never join two 1s that are both away from the edge. That would fill them both, and the "
        "cells around them would close a loop.",
        ".... .1.. ..1. ....",
    ),
    "link": _lesson(
        "When a number needs one of two side-by-side cells, they slant alike: they are linked. A "
        "2 passes a link on, and a drawn cell decides its partner.",
        "..1.. ..2.. ..2.. .....",
        ".... .... ./..",
        "Follow the link down from the 1.",
    ),
    "linked-pair": _lesson(
        "Two cells that slant alike give exactly one diagonal to each end of the side they share, "
        "so a number there counts them as one.",
        "..1.. ..2.. ..3.. .....",
        pointer="The 1 links its cells and the 2 passes that on, so the 3 gets one from above.",
    ),
    "v-shape": _lesson(
        "Two cells that touch the same number make a V. No V fits at a 1, and a 2 passes a V "
        "along. So in a run 1-2-…-2-1 the outer cells avoid the 1s; in a run 3-2-…-2-3 they "
        "touch the 3s.",
        "..... .121. ..... .....",
    ),
    "dead-end": _lesson(
        "Every point must reach the border along diagonals, or a loop would ring it. So never "
        "join two inland groups that can each take only one more diagonal: they would have no "
        "way out.",
        "..... .1... ..2.. ..... .....",
        r".... .... ..\\ ..\/",
    ),
    "last-exit": _lesson(
        "Every point must reach the border along diagonals, or a loop would ring it. When an "
        "inland group has just one way out left, it takes it.",
        ".... .... .... ....",
        r"/\. \\\ .\.",
    ),
    "what-if": _lesson(
        "When nothing else works, suppose a diagonal and follow what it forces. If that breaks a "
        "number or closes a loop, the cell takes its other diagonal.",
        ".2.. ..3. .3.. ..2.",
        r"/\/ ... /\/",
    ),
}

_ONE_ANSWER_A_CELL: Final = {
    "loop-cell": loop_cell,
    "vertex-enum": vertex_enum,
    "pair": pair,
    "diagonal-pair": diagonal_pair,
    "dead-end": dead_end,
    "last-exit": last_exit,
}
# Where a technique turns up soonest, if not on a 5×5 of its own tier.
_PRACTICE_BANDS: Final = {
    "vertex-enum": (6, "medium"),
    "diagonal-pair": (6, "medium"),
    "dead-end": (7, "hard"),
    "last-exit": (6, "easy"),
    "what-if": (6, "expert"),
}
_PRACTICE_TRIES: Final = 500


def moves_by(technique: str, position: Position) -> list[Deduction]:
    """Every move that a technique gives in a position, one for each cell, in reading order."""
    worksheet = finish(load(position.puzzle, position.board))
    worksheet.forced.clear()
    moves = []
    for cell in worksheet.empty_cells():
        found = filter(None, _candidates(technique, worksheet, cell))
        moves += [each for each in found if each.technique == technique][:1]
    return moves


def _candidates(technique: str, worksheet: Worksheet, cell: Cell) -> Iterable[Deduction | None]:
    if technique in _ONE_ANSWER_A_CELL:
        return [_ONE_ANSWER_A_CELL[technique](worksheet, cell)]
    if technique == "what-if":
        return [
            finish(what_if(worksheet, cell, deep=False))
            or finish(what_if(worksheet, cell, deep=True))
        ]
    if TECHNIQUES[technique] == "hard":
        return runs_through(worksheet, cell)
    return [count_at(worksheet, cell, point) for point in worksheet.grid.corners(cell)]


def practice_position(technique: str, seed: int) -> Work[Position]:
    """A point in a generated puzzle where the hint would use this technique.

    Hints call every last exit a `loop-cell`, so its positions are found among those.
    """
    rng = Rng(seed)
    side, tier = _PRACTICE_BANDS.get(technique, (5, TECHNIQUES[technique]))
    hinted = "loop-cell" if technique == "last-exit" else technique
    for tries in range(_PRACTICE_TRIES):
        progress = tries / (tries + 5)
        puzzle = yield from scaled(
            generate(side, side, tier, rng.below(1 << 60)), progress, progress
        )
        board, positions = [EMPTY] * (side * side), []
        for step in paced_walkthrough(puzzle):
            if not isinstance(step, Deduction):
                yield progress
                continue
            if step.technique == hinted:
                positions.append(Position(puzzle, tuple(board)))
            board[step.cell] = step.diagonal
        if technique != hinted:
            positions = [each for each in positions if moves_by(technique, each)]
        if positions:
            return positions[rng.below(len(positions))]
    return LESSONS[technique].position
