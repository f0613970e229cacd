"""The lessons in order, the moves that each one's idea forces, and positions to practise on."""

from typing import Final

from game.core.generator import generate
from game.core.grid import EMPTY, Cell
from game.core.rng import Rng
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.lessons import Lesson, Position
from game.core.solver.deduction import Deduction
from game.core.solver.walkthrough import paced_walkthrough
from game.core.solver.worksheet import Worksheet, load
from game.core.work import Work, finish, scaled

LESSONS: Final = {name: technique.lesson for name, technique in CATALOGUE.items()}
COURSE: Final = tuple(dict.fromkeys(LESSONS.values()))  # simplest first
_PRACTICE_TRIES: Final = 500


def techniques_in(lesson: Lesson) -> list[str]:
    return [name for name, taught in LESSONS.items() if taught is lesson]


def move_at(lesson: Lesson, position: Position, cell: Cell) -> Deduction | None:
    """What a lesson's idea forces in an empty cell, whatever name a hint would give it."""
    worksheet = _worksheet_of(position)
    for find in dict.fromkeys(CATALOGUE[name].find for name in techniques_in(lesson)):
        if found := find(worksheet, cell):
            return min(found, key=lambda move: LESSONS[move.technique] is not lesson)
    return None


def is_renamed(earlier: Deduction, later: Deduction) -> bool:
    """Whether cells drawn in between have only given the same reason another lesson's name."""
    old, new = CATALOGUE[earlier.technique], CATALOGUE[later.technique]
    is_same_reason = old.find is new.find and set(earlier.points) == set(later.points)
    return is_same_reason and old.lesson is not new.lesson


def moves_by(technique: str, position: Position) -> list[Deduction]:
    """Every move that a technique gives in a position, one for each cell, in reading order."""
    worksheet, moves = _worksheet_of(position), []
    for cell in worksheet.empty_cells():
        found = CATALOGUE[technique].find(worksheet, cell)
        moves += [each for each in found if each.technique == technique][:1]
    return moves


def practice_position(technique: str, seed: int) -> Work[Position]:
    """A point in a generated puzzle where the hint would be one of this technique's moves."""
    rng, record = Rng(seed), CATALOGUE[technique]
    side, tier = record.practice_band
    hinted = record.hinted_as or technique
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


def _worksheet_of(position: Position) -> Worksheet:
    worksheet = finish(load(position.puzzle, position.board))
    worksheet.forced.clear()
    return worksheet
