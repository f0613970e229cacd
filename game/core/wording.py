"""Steps and techniques in the player's language. The sentences are in the catalogue."""

from collections.abc import Collection

from game.core.grid import Board
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.explaining import Explanation, Marks, Slide, StepOnBoard
from game.core.solver.deduction import Deduction
from game.text import tr, tr_in

__all__ = ["Explanation", "Marks", "Slide", "explain", "nudge", "slides", "techniques_line"]


def explain(puzzle: Puzzle, board_before: Board, deduction: Deduction) -> Explanation:
    return CATALOGUE[deduction.technique].explain(StepOnBoard(puzzle, board_before, deduction))


def slides(puzzle: Puzzle, board_before: Board, deduction: Deduction) -> tuple[Slide, ...]:
    """The reason, a link at a time."""
    step = StepOnBoard(puzzle, board_before, deduction)
    return tuple(CATALOGUE[deduction.technique].slides(step))


def nudge(puzzle: Puzzle, board_before: Board, deduction: Deduction) -> Slide:
    """Where to look, without the answer. For a what-if, that is the cell to try."""
    where = explain(puzzle, board_before, deduction).where
    if deduction.ghosts:
        return Slide(where, Marks(shaded=(deduction.cell,)))
    if deduction.group:
        squares, diamonds = StepOnBoard(puzzle, board_before, deduction).groups()
        return Slide(where, Marks(squares=squares, diamonds=diamonds))
    return Slide(where, Marks(ringed=deduction.points, highlighted=deduction.cells))


def techniques_line(needed: Collection[str]) -> str:
    """Such as "Techniques: counting, no loops.", or nothing if none was needed."""
    if not needed:
        return ""
    simplest_first = sorted(needed, key=list(CATALOGUE).index)
    names = dict.fromkeys(tr(CATALOGUE[name].in_a_list) for name in simplest_first)
    comma = tr_in("between the items of a list", ", ")
    return tr("Techniques: {names}.", names=comma.join(names))
