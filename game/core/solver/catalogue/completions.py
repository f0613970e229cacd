"""The techniques that try every way to complete one or two numbers."""

from typing import Final

from game.core.clashes import tally
from game.core.grid import EMPTY, Point, opposite
from game.core.solver.catalogue import lessons
from game.core.solver.catalogue.explaining import Explanation, Marks, Slide, StepOnBoard
from game.core.solver.catalogue.technique import Rank, Technique, ThinLines
from game.core.solver.catalogue.trial import by_contradiction
from game.core.solver.techniques.completions import diagonal_pair, pair, vertex_enum
from game.core.solver.techniques.revisiting import near_one_number, near_two_numbers
from game.text import phrase, tr, tr_plural


def _number_and_loop(step: StepOnBoard) -> Explanation:
    (number,) = step.numbers
    if not step.move.cells:
        title = tr("the {number} decides", number=number)
        why = tr("Every way to complete the {number} agrees on this cell.", number=number)
        return Explanation(title, why, step.look_at_the_numbers())
    title = tr("the {number} and a loop", number=number)
    where = tr("Look at the ringed {number}, and the highlighted diagonals nearby.", number=number)
    return Explanation(title, _why_one_number_and_a_loop(step), where)


def _why_one_number_and_a_loop(step: StepOnBoard) -> str:
    (point,), (number,) = step.move.points, step.numbers
    touching, empty = tally(step.grid, step.board, point)
    others = empty - 1
    if step.touches(point) and touching + others == number:
        return tr_plural(
            "If this cell avoided the {number} (thin lines), its other empty cell would touch "
            "it and close a loop with the highlighted diagonals, so it must touch it.",
            "If this cell avoided the {number} (thin lines), its other empty cells would touch "
            "it and close a loop with the highlighted diagonals, so it must touch it.",
            others,
            number=number,
        )
    if step.touches(point):
        return tr(
            "If this cell avoided the {number} (thin lines), any way to complete the {number} "
            "would close a loop with the highlighted diagonals, so it must touch it.",
            number=number,
        )
    if touching + 1 == number:
        return tr_plural(
            "If this cell touched the {number} (thin lines), its other empty cell would avoid "
            "it and close a loop with the highlighted diagonals, so it must avoid it.",
            "If this cell touched the {number} (thin lines), its other empty cells would avoid "
            "it and close a loop with the highlighted diagonals, so it must avoid it.",
            others,
            number=number,
        )
    return tr(
        "If this cell touched the {number} (thin lines), any way to complete the {number} "
        "would close a loop with the highlighted diagonals, so it must avoid it.",
        number=number,
    )


def _near_and_far(step: StepOnBoard) -> tuple[Point, Point]:
    """A pair's two points, one at a corner of the cell first."""
    first, second = step.move.points
    return (first, second) if first in step.grid.corners(step.move.cell) else (second, first)


def _side_by_side(step: StepOnBoard) -> Explanation:
    low, high = sorted(step.numbers)
    if low == high:
        title = tr("two {number}s side by side", number=low)
    else:
        title = tr("a {low} beside a {high}", low=low, high=high)
    return Explanation(title, _why_side_by_side(step), _look_at_both(step))


def _shared_cells_decide(step: StepOnBoard) -> bool:
    """Whether one sentence about the two cells between the numbers is the whole reason."""
    near, far = _near_and_far(step)
    between = [cell for cell, _ in step.grid.around[near] if far in step.grid.corners(cell)]
    both_open = [step.board[cell] for cell in between] == [EMPTY, EMPTY]

    def slack(point: Point) -> int:
        touching, empty = tally(step.grid, step.board, point)
        need = step.clues[point] - touching
        return empty - need if step.touches(near) else need

    return both_open and step.move.cell not in between and slack(near) == slack(far) == 1


def _show_side_by_side(step: StepOnBoard) -> list[Slide]:
    if step.in_a_what_if or not _shared_cells_decide(step):  # a chain's links are all short
        return by_contradiction(step)
    return [Slide(_why_side_by_side(step), Marks((step.move.cell,), step.move.points))]


def _why_side_by_side(step: StepOnBoard) -> str:
    if not _shared_cells_decide(step):
        return _why_two_numbers_and_a_loop(step)
    near, far = _near_and_far(step)
    far_is_touched = tally(step.grid, step.board, far)[0] > 0
    if step.touches(near):
        why = phrase(
            "{far_number} needs at least one of the two cells they share, which then can’t touch "
            "{near_number}, so {near_number} needs this cell."
        )
    elif far_is_touched:
        why = phrase(
            "{far_number} takes only one more diagonal, so one of the two cells they share must "
            "touch {near_number}, filling it, and this cell avoids it."
        )
    else:
        why = phrase(
            "{far_number} takes only one diagonal, so one of the two cells they share must touch "
            "{near_number}, filling it, and this cell avoids it."
        )
    return tr(why, near_number=step.name(near, far), far_number=step.name(far, near, opening=True))


def _why_two_numbers_and_a_loop(step: StepOnBoard) -> str:
    near, far = _near_and_far(step)
    if not step.move.cells:
        why = phrase("Every way to complete {both_numbers} agrees on this cell.")
    elif step.touches(near):
        why = phrase(
            "If this cell avoided {near_number} (thin lines), completing {both_numbers} would "
            "close a loop with the highlighted diagonals, so it must touch it."
        )
    else:
        why = phrase(
            "If this cell touched {near_number} (thin lines), completing {both_numbers} would "
            "close a loop with the highlighted diagonals, so it must avoid it."
        )
    return tr(why, near_number=step.name(near, far), both_numbers=step.both_numbers())


def _look_at_both(step: StepOnBoard) -> str:
    if not step.move.cells:
        return step.look_at_the_numbers()
    both = step.both_numbers()
    return tr("Look at {both_numbers}, and the highlighted diagonals nearby.", both_numbers=both)


def _diagonal_1s(step: StepOnBoard) -> Explanation:
    move = step.move
    would_join = move.points == step.grid.ends[opposite(move.diagonal)][move.cell]
    if not would_join or any(step.grid.on_border[point] for point in move.points):
        why = _why_two_numbers_and_a_loop(step)
    else:
        why = tr(
            "Joining these two 1s would fill both, and the six cells around them would then close "
            "a loop (thin lines), so this cell slants the other way."
        )
    return Explanation(tr("two diagonal 1s"), why, _look_at_both(step))


COMPLETIONS: Final = (
    Technique(
        name="vertex-enum",
        in_a_list=phrase("number and loop"),
        rank=Rank.NUMBER_AND_LOOP,
        find=vertex_enum,
        revisit=(near_one_number,),
        explain=_number_and_loop,
        thin_lines=ThinLines.ALWAYS,
        show=by_contradiction,
        lesson=lessons.NUMBER_AND_LOOP,
        practice_band=(6, "medium"),
    ),
    Technique(
        name="pair",
        in_a_list=phrase("side by side"),
        rank=Rank.MEDIUM,
        find=pair,
        revisit=(near_two_numbers,),
        explain=_side_by_side,
        thin_lines=ThinLines.WITH_A_LOOP,
        show=_show_side_by_side,
        lesson=lessons.SIDE_BY_SIDE,
        practice_band=(5, "medium"),
    ),
    Technique(
        name="diagonal-pair",
        in_a_list=phrase("diagonal 1s"),
        rank=Rank.MEDIUM,
        find=diagonal_pair,
        revisit=(near_two_numbers,),
        explain=_diagonal_1s,
        thin_lines=ThinLines.ALWAYS,
        show=by_contradiction,
        lesson=lessons.DIAGONAL_ONES,
        practice_band=(6, "medium"),
    ),
)
