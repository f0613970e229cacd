"""Steps, techniques and lessons in the player's language. The sentences are in the catalogue."""

from collections.abc import Collection
from typing import Final

from game.core.deduction import Deduction
from game.core.grid import Board
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.step_on_board import Explanation, StepOnBoard
from game.text import tr, tr_in

__all__ = [
    "TECHNIQUE_NAMES",
    "Explanation",
    "explain",
    "lesson_idea",
    "lesson_text",
    "technique_name",
    "techniques_line",
]

# In English. `technique_name` translates.
TECHNIQUE_NAMES: Final = {name: technique.title for name, technique in CATALOGUE.items()}


def explain(puzzle: Puzzle, board_before: Board, deduction: Deduction) -> Explanation:
    return CATALOGUE[deduction.technique].explain(StepOnBoard(puzzle, board_before, deduction))


def technique_name(technique: str) -> str:
    return tr(CATALOGUE[technique].title)


def lesson_idea(technique: str) -> str:
    """True of any board."""
    return tr(CATALOGUE[technique].lesson.idea)


def lesson_text(technique: str) -> str:
    """The idea, and what to notice on the lesson's own board."""
    return CATALOGUE[technique].lesson.text


def techniques_line(needed: Collection[str]) -> str:
    """Such as "Techniques: counting, no loops.", or nothing if none was needed."""
    if not needed:
        return ""
    simplest_first = sorted(needed, key=list(CATALOGUE).index)
    names = dict.fromkeys(tr(CATALOGUE[name].in_a_list) for name in simplest_first)
    comma = tr_in("between the items of a list", ", ")
    return tr("Techniques: {names}.", names=comma.join(names))
