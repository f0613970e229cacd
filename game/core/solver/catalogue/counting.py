"""The techniques that count at one number."""

from collections.abc import Callable
from typing import Final

from game.core.clashes import tally
from game.core.solver.catalogue.step_on_board import Explanation, StepOnBoard
from game.core.solver.catalogue.technique import Lesson, Rank, Technique, ThinLines
from game.core.solver.techniques.counting import counting
from game.text import phrase, tr, tr_plural


def _corner_0(step: StepOnBoard) -> Explanation:
    why = tr("No diagonal may touch a 0, so this corner’s only cell avoids it.")
    return Explanation(tr("a corner 0"), why, step.look_at_the_numbers())


def _corner_1(step: StepOnBoard) -> Explanation:
    why = tr("This corner 1 has only one cell, so that cell must touch it.")
    return Explanation(tr("a corner 1"), why, step.look_at_the_numbers())


def _edge_0(step: StepOnBoard) -> Explanation:
    why = tr("No diagonal may touch a 0, so both of this 0’s cells avoid it.")
    return Explanation(tr("an edge 0"), why, step.look_at_the_numbers())


def _edge_2(step: StepOnBoard) -> Explanation:
    why = tr("This 2 is on the edge and has only two cells, so both touch it.")
    return Explanation(tr("an edge 2"), why, step.look_at_the_numbers())


def _edge_1(step: StepOnBoard) -> Explanation:
    if step.touches(step.move.points[0]):
        why = tr("One of this 1’s two cells avoids it, so the other must touch it.")
    else:
        why = tr("This 1 already has its one diagonal, so its other cell avoids it.")
    return Explanation(tr("an edge 1"), why, step.look_at_the_numbers())


def _finish_a_0(step: StepOnBoard) -> Explanation:
    why = tr("No diagonal may touch a 0, so this cell avoids it too.")
    return Explanation(tr("a 0 takes none"), why, step.look_at_the_numbers())


def _a_4_takes_all(step: StepOnBoard) -> Explanation:
    why = tr("A 4 needs all four of its cells, so this one must touch it.")
    return Explanation(tr("a 4 takes all"), why, step.look_at_the_numbers())


def _full_number(step: StepOnBoard) -> Explanation:
    (point,), (number,) = step.move.points, step.numbers
    if number == 0:
        return _finish_a_0(step)
    _, empty = tally(step.grid, step.board, point)
    if number == 1:
        why = tr_plural(
            "This 1 already has its one diagonal, so its last empty cell avoids it.",
            "This 1 already has its one diagonal, so its empty cells all avoid it.",
            empty,
        )
    elif number == 2:
        why = tr_plural(
            "This 2 already has its two diagonals, so its last empty cell avoids it.",
            "This 2 already has its two diagonals, so its empty cells all avoid it.",
            empty,
        )
    else:
        why = tr("This 3 already has its three diagonals, so its last empty cell avoids it.")
    return Explanation(tr("the {number} is full", number=number), why, step.look_at_the_numbers())


# By the number and its empty cells. Counts are spelled out, so each is a sentence of its own.
_NEEDS_THE_REST: Final = {
    (1, 1): phrase(
        "This 1 needs one diagonal and has just one empty cell left, so that cell touches it."
    ),
    (2, 1): phrase(
        "This 2 needs one more diagonal and has just one empty cell left, so that cell touches it."
    ),
    (2, 2): phrase(
        "This 2 needs two diagonals and has just two empty cells left, so both touch it."
    ),
    (3, 1): phrase(
        "This 3 needs one more diagonal and has just one empty cell left, so that cell touches it."
    ),
    (3, 2): phrase(
        "This 3 needs two more diagonals and has just two empty cells left, so both touch it."
    ),
    (3, 3): phrase(
        "This 3 needs three diagonals and has just three empty cells left, so all three touch it."
    ),
}


def _needs_the_rest(step: StepOnBoard) -> Explanation:
    (point,), (number,) = step.move.points, step.numbers
    _, empty = tally(step.grid, step.board, point)
    title = tr("the {number} needs the rest", number=number)
    return Explanation(title, tr(_NEEDS_THE_REST[number, empty]), step.look_at_the_numbers())


def _counting_technique(
    name: str,
    title: str,
    priority: int,
    explain: Callable[[StepOnBoard], Explanation],
    lesson: Lesson,
) -> Technique:
    return Technique(
        name=name,
        title=title,
        in_a_list=phrase("counting"),
        tier="easy",
        rank=Rank.COUNTING,
        priority=priority,
        find=counting,
        revisit=(),
        explain=explain,
        thin_lines=ThinLines.NEVER,
        lesson=lesson,
        practice_band=(5, "easy"),
    )


COUNTING: Final = (
    _counting_technique(
        "corner-0",
        phrase("Corner 0"),
        priority=1,
        explain=_corner_0,
        lesson=Lesson.pictured(
            phrase(
                "A number counts the diagonals that touch it. A corner has just one cell, so at a "
                "0 that cell’s diagonal must pass by without touching."
            ),
            "0... .... .... ....",
        ),
    ),
    _counting_technique(
        "corner-1",
        phrase("Corner 1"),
        priority=2,
        explain=_corner_1,
        lesson=Lesson.pictured(
            phrase(
                "A corner has just one cell. A 1 there needs one diagonal, so that cell’s "
                "diagonal must run into the corner."
            ),
            "1... .... .... ....",
        ),
    ),
    _counting_technique(
        "border-0",
        phrase("Edge 0"),
        priority=3,
        explain=_edge_0,
        lesson=Lesson.pictured(
            phrase(
                "A number on the edge has two cells. Nothing may touch a 0, so both of them slant "
                "away from it."
            ),
            ".0.. .... .... ....",
        ),
    ),
    _counting_technique(
        "border-2",
        phrase("Edge 2"),
        priority=4,
        explain=_edge_2,
        lesson=Lesson.pictured(
            phrase(
                "A number on the edge has only two cells. A 2 there needs them both, so the two "
                "diagonals meet at it in a V."
            ),
            ".2.. .... .... ....",
        ),
    ),
    _counting_technique(
        "border-1",
        phrase("Edge 1"),
        priority=5,
        explain=_edge_1,
        lesson=Lesson.pictured(
            phrase(
                "Exactly one of an edge 1’s two cells touches it. Once one is drawn you know the "
                "other: the two always slant the same way."
            ),
            ".1.. .... .... ....",
            "/.. ... ...",
        ),
    ),
    _counting_technique(
        "clue-0",
        phrase("Finish a 0"),
        priority=6,
        explain=_finish_a_0,
        lesson=Lesson.pictured(
            phrase(
                "A 0 is not done until every one of its cells is drawn. If one already avoids it, "
                "make the rest avoid it too."
            ),
            ".0.. .... .... ....",
            r"\.. ... ...",
        ),
    ),
    _counting_technique(
        "clue-4",
        phrase("A 4 takes all"),
        priority=7,
        explain=_a_4_takes_all,
        lesson=Lesson.pictured(
            phrase(
                "A 4 needs all four cells around it, so every one of them touches it. The star "
                "that they make is not a loop."
            ),
            ".... .4.. .... ....",
        ),
    ),
    _counting_technique(
        "vertex-sat",
        phrase("Full number"),
        priority=8,
        explain=_full_number,
        lesson=Lesson.pictured(
            phrase(
                "When a number already has as many diagonals as it says, it is full. All of its "
                "empty cells must avoid it."
            ),
            ".... .2.. .... ....",
            r"\/. ... ...",
        ),
    ),
    _counting_technique(
        "vertex-need",
        phrase("Needs the rest"),
        priority=9,
        explain=_needs_the_rest,
        lesson=Lesson.pictured(
            phrase(
                "Count how many more diagonals a number needs, then count its empty cells. If the "
                "two are equal, every empty cell must touch it."
            ),
            ".... .3.. .... ....",
            "/.. ... ...",
        ),
    ),
)
