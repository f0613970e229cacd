"""A lesson for each technique: the idea, a small board to try it on, and practice positions."""

from typing import Final

from game.core.deduction import Deduction
from game.core.generator import generate
from game.core.grid import EMPTY
from game.core.hints.walkthroughs import paced_walkthrough
from game.core.rng import Rng
from game.core.solver.catalogue import CATALOGUE, Lesson, Position
from game.core.solver.worksheet import load
from game.core.work import Work, finish, scaled

__all__ = ["LESSONS", "Lesson", "Position", "moves_by", "practice_position"]

LESSONS: Final = {name: technique.lesson for name, technique in CATALOGUE.items()}
_PRACTICE_TRIES: Final = 500


def moves_by(technique: str, position: Position) -> list[Deduction]:
    """Every move that a technique gives in a position, one for each cell, in reading order."""
    worksheet = finish(load(position.puzzle, position.board))
    worksheet.forced.clear()
    moves = []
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
