"""The techniques that keep a loop from closing: round a cell, or round an inland group."""

from typing import Final

from game.core.solver.catalogue.step_on_board import Explanation, StepOnBoard
from game.core.solver.catalogue.technique import Lesson, Rank, Technique, ThinLines
from game.core.solver.techniques.counting import loop_cell
from game.core.solver.techniques.inland import dead_end, last_exit
from game.core.solver.techniques.revisiting import (
    at_last_openings,
    near_two_numbers,
)
from game.text import phrase, tr


def _no_loops(_: StepOnBoard) -> Explanation:
    why = tr(
        "The highlighted diagonals already connect two corners of this cell, and joining those "
        "would close a loop, so it slants the other way."
    )
    return Explanation(tr("no loops"), why, tr("Follow the highlighted diagonals from end to end."))


def _look_inland() -> str:
    return tr("Look at the blue points. How will they reach the border?")


def _dead_end(_: StepOnBoard) -> Explanation:
    why = tr(
        "Two blue groups each have one diagonal left with which to reach the border. Joining them "
        "here would use up both, and trap them inside a loop."
    )
    return Explanation(tr("a dead end"), why, _look_inland())


def _last_exit(_: StepOnBoard) -> Explanation:
    why = tr(
        "Every blue point must reach the border, or a loop would ring it. This cell is the only "
        "way out that is left."
    )
    return Explanation(tr("the last exit"), why, _look_inland())


LOOPS: Final = (
    Technique(
        name="loop-cell",
        title=phrase("No loops"),
        in_a_list=phrase("no loops"),
        tier="easy",
        rank=Rank.LOOP,
        priority=1,
        find=loop_cell,
        revisit=(),
        explain=_no_loops,
        thin_lines=ThinLines.NEVER,
        lesson=Lesson.pictured(
            phrase(
                "Diagonals may never close a loop. If a chain already connects two opposite "
                "corners of an empty cell, joining them would close one, so the cell takes its "
                "other diagonal."
            ),
            ".... .... .... ....",
            r"/\. \.\ .\.",
        ),
        practice_band=(5, "easy"),
    ),
    Technique(
        name="dead-end",
        title=phrase("Dead end"),
        in_a_list=phrase("dead end"),
        tier="hard",
        rank=Rank.HARD,
        priority=4,
        find=dead_end,
        revisit=(at_last_openings, near_two_numbers),
        explain=_dead_end,
        thin_lines=ThinLines.NEVER,
        lesson=Lesson.pictured(
            phrase(
                "Every point must reach the border along diagonals, or a loop would ring it. So "
                "never join two inland groups that can each take only one more diagonal: they "
                "would have no way out."
            ),
            "..... .1... ..2.. ..... .....",
            r".... .... ..\\ ..\/",
        ),
        practice_band=(7, "hard"),
    ),
    Technique(
        name="last-exit",
        title=phrase("Last exit"),
        in_a_list=phrase("last exit"),
        tier="hard",
        rank=Rank.HARD,
        priority=5,
        find=last_exit,
        revisit=(),
        explain=_last_exit,
        thin_lines=ThinLines.NEVER,
        lesson=Lesson.pictured(
            phrase(
                "Every point must reach the border along diagonals, or a loop would ring it. When "
                "an inland group has just one way out left, it takes it."
            ),
            ".... .... .... ....",
            r"/\. \\\ .\.",
        ),
        practice_band=(6, "easy"),
        hinted_as="loop-cell",
    ),
)
