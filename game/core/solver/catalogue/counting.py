"""The techniques that count at one number.

A sentence stands beside the board both before and after its move, so none counts empty cells.
"""

from collections.abc import Callable
from typing import Final

from game.core.solver.catalogue import lessons
from game.core.solver.catalogue.explaining import Explanation, StepOnBoard
from game.core.solver.catalogue.technique import Rank, Technique
from game.core.solver.techniques.counting import counting
from game.text import phrase, tr


def _always(title: str, why: str) -> Callable[[StepOnBoard], Explanation]:
    """For a step that has the same two phrases wherever it is."""
    return lambda step: Explanation(tr(title), tr(why), step.look_at_the_numbers())


_corner_0 = _always(
    phrase("a corner 0"), phrase("No diagonal may touch a 0, so this corner’s only cell avoids it.")
)
_corner_1 = _always(
    phrase("a corner 1"), phrase("This corner 1 has only one cell, so that cell must touch it.")
)
_edge_0 = _always(
    phrase("an edge 0"), phrase("No diagonal may touch a 0, so both of this 0’s cells avoid it.")
)
_edge_2 = _always(
    phrase("an edge 2"), phrase("This 2 is on the edge and has only two cells, so both touch it.")
)
_finish_a_0 = _always(
    phrase("a 0 takes none"), phrase("No diagonal may touch a 0, so this cell avoids it too.")
)
_a_4_takes_all = _always(
    phrase("a 4 takes all"), phrase("A 4 needs all four of its cells, so this one must touch it.")
)


def _edge_1(step: StepOnBoard) -> Explanation:
    if step.touches(step.move.points[0]):
        why = tr("One of this 1’s two cells avoids it, so the other must touch it.")
    else:
        why = tr("This 1 already has its one diagonal, so its other cell avoids it.")
    return Explanation(tr("an edge 1"), why, step.look_at_the_numbers())


# By the number. Counts are spelled out, so each is a sentence of its own.
_FULL: Final = {
    1: phrase("This 1 already has its one diagonal, so its other cells all avoid it."),
    2: phrase("This 2 already has its two diagonals, so its other two cells avoid it."),
    3: phrase("This 3 already has its three diagonals, so its fourth cell avoids it."),
}
_NEEDS_THE_REST: Final = {
    1: phrase("Three of this 1’s cells avoid it, so the fourth must touch it."),
    2: phrase("Two of this 2’s cells avoid it, so the other two must touch it."),
    3: phrase("One of this 3’s cells avoids it, so the other three must touch it."),
}


def _full_number(step: StepOnBoard) -> Explanation:
    (number,) = step.numbers
    if number == 0:
        return _finish_a_0(step)
    why = tr(_FULL[number])
    return Explanation(tr("the {number} is full", number=number), why, step.look_at_the_numbers())


def _needs_the_rest(step: StepOnBoard) -> Explanation:
    (point,), (number,) = step.move.points, step.numbers
    why = _edge_2(step).why if step.grid.on_border[point] else tr(_NEEDS_THE_REST[number])
    title = tr("the {number} needs the rest", number=number)
    return Explanation(title, why, step.look_at_the_numbers())


# Name, explanation and lesson, in order of priority.
_KINDS: Final = (
    ("corner-0", _corner_0, lessons.SURE_STARTS),
    ("corner-1", _corner_1, lessons.SURE_STARTS),
    ("border-0", _edge_0, lessons.SURE_STARTS),
    ("border-2", _edge_2, lessons.SURE_STARTS),
    ("border-1", _edge_1, lessons.COUNTING),
    ("clue-0", _finish_a_0, lessons.SURE_STARTS),
    ("clue-4", _a_4_takes_all, lessons.SURE_STARTS),
    ("vertex-sat", _full_number, lessons.COUNTING),
    ("vertex-need", _needs_the_rest, lessons.COUNTING),
)
COUNTING: Final = tuple(
    Technique(
        name=name,
        in_a_list=phrase("counting"),
        rank=Rank.COUNTING,
        find=counting,
        explain=explain,
        lesson=lesson,
        practice_band=(5, "easy"),
    )
    for name, explain, lesson in _KINDS
)
