"""The techniques that keep a loop from closing: round a cell, or round an inland group."""

from typing import Final

from game.core.clashes import loop_cells
from game.core.grid import EMPTY, opposite
from game.core.solver.catalogue import lessons
from game.core.solver.catalogue.explaining import Explanation, Marks, Slide, StepOnBoard
from game.core.solver.catalogue.technique import Rank, Technique
from game.core.solver.catalogue.trial import so_the_other_way, would_close
from game.core.solver.techniques.counting import loop_cell
from game.core.solver.techniques.inland import dead_end, last_exit
from game.core.solver.techniques.revisiting import at_last_openings, near_two_numbers
from game.text import phrase, tr

_LOOK_INLAND: Final = phrase("Look at the marked points. How will they reach the border?")


def _no_loops(_: StepOnBoard) -> Explanation:
    why = tr(
        "The highlighted diagonals already connect two corners of this cell, and joining those "
        "would close a loop, so it slants the other way."
    )
    return Explanation(tr("no loops"), why, tr("Follow the highlighted diagonals from end to end."))


def _dead_end(_: StepOnBoard) -> Explanation:
    why = tr(
        "Two blue groups each have one diagonal left with which to reach the border. Joining them "
        "here would use up both, and trap them inside a loop."
    )
    return Explanation(tr("a dead end"), why, tr(_LOOK_INLAND))


def _last_exit(_: StepOnBoard) -> Explanation:
    why = tr(
        "Every blue point must reach the border, or a loop would ring it. This cell is the only "
        "way out that is left."
    )
    return Explanation(tr("the last exit"), why, tr(_LOOK_INLAND))


def _show_the_loop(step: StepOnBoard) -> list[Slide]:
    return [would_close(step.wrong_line, (*step.move.cells, step.move.cell))]


def _show_dead_end(step: StepOnBoard) -> list[Slide]:
    squares, diamonds = step.groups()
    joined = Marks(hollow=(step.wrong_line,), squares=squares, diamonds=diamonds)
    first = tr("The square group must reach the border, and can take just one more diagonal.")
    second = tr("The diamond group must reach it too, and can also take just one more.")
    join = tr("Suppose the hollow diagonal joins them. Then neither can take another.")
    loop = tr("So the cells around them all avoid them, and close the highlighted loop.")
    return [
        Slide(first, Marks(squares=squares)),
        Slide(second, Marks(diamonds=diamonds)),
        Slide(join, joined._replace(shaded=(step.move.cell,))),
        Slide(loop, _ringed_in(step, joined)),
        so_the_other_way(step),
    ]


def _ringed_in(step: StepOnBoard, joined: Marks) -> Marks:
    """With the diagonals that avoid the joined groups."""
    ring = [EMPTY] * len(step.board)
    for point in step.move.group:
        for cell, toward in step.grid.around[point]:
            if step.board[cell] != toward and cell != step.move.cell:
                ring[cell] = opposite(toward)
    loop = tuple(sorted(loop_cells(step.grid, ring)))
    hollow = tuple((cell, ring[cell]) for cell in loop if not step.board[cell])
    return joined._replace(hollow=joined.hollow + hollow, loop=loop)


def _show_last_exit(step: StepOnBoard) -> list[Slide]:
    text = tr("The square group must reach the border, and the shaded cell is its only way out.")
    return [Slide(text, Marks((step.move.cell,), squares=step.move.group))]


LOOPS: Final = (
    Technique(
        name="loop-cell",
        in_a_list=phrase("no loops"),
        rank=Rank.LOOP,
        find=loop_cell,
        explain=_no_loops,
        show=_show_the_loop,
        lesson=lessons.NO_LOOPS,
        practice_band=(5, "easy"),
    ),
    Technique(
        name="dead-end",
        in_a_list=phrase("dead end"),
        rank=Rank.HARD,
        find=dead_end,
        revisit=(at_last_openings, near_two_numbers),
        explain=_dead_end,
        show=_show_dead_end,
        lesson=lessons.WAYS_OUT,
        practice_band=(7, "hard"),
    ),
    Technique(
        name="last-exit",
        in_a_list=phrase("last exit"),
        rank=Rank.HARD,
        find=last_exit,
        explain=_last_exit,
        show=_show_last_exit,
        lesson=lessons.WAYS_OUT,
        practice_band=(6, "easy"),
        hinted_as="loop-cell",
    ),
)
