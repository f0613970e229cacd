"""The techniques that reason along a run of 2s."""

from functools import partial
from typing import Final

from game.core.solver.catalogue import lessons
from game.core.solver.catalogue.explaining import Explanation, Marks, Slide, StepOnBoard, in_turn
from game.core.solver.catalogue.linking import Linking
from game.core.solver.catalogue.technique import Rank, Technique, ThinLines
from game.core.solver.catalogue.trial import by_contradiction
from game.core.solver.techniques.revisiting import along_runs, near_two_numbers
from game.core.solver.techniques.runs import runs_through
from game.text import phrase, tr, tr_plural

_LONGEST_SPELLED_RUN: Final = 6


def _is_straight(step: StepOnBoard) -> bool:
    return len({second - first for first, second in step.move.links}) == 1


def _how_linked(step: StepOnBoard) -> str:
    """A straight run's link starts at its far number; a bent chain has many sources."""
    if not _is_straight(step):
        return tr("The ringed numbers make each pair marked = slant alike, all along the chain.")
    source = step.name(step.move.points[-1], step.move.points[0])
    if twos := step.numbers[:-1].count(2):
        return tr_plural(
            "Just one of {far_number}’s empty cells touches it, so they slant alike (=); the "
            "next 2 passes that on.",
            "Just one of {far_number}’s empty cells touches it, so they slant alike (=); each "
            "2 passes that on.",
            twos,
            far_number=source,
        )
    why = phrase("Just one of {far_number}’s empty cells touches it, so they slant alike (=).")
    return tr(why, far_number=source)


def _link(step: StepOnBoard) -> Explanation:
    why = in_turn(_how_linked(step), tr("So this cell copies its drawn neighbour."))
    return Explanation(tr("linked cells"), why, step.look_at_the_numbers())


def _linked_pair(step: StepOnBoard) -> Explanation:
    why = in_turn(_how_linked(step), _what_the_pair_gives(step))
    return Explanation(tr("a linked pair"), why, step.look_at_the_numbers())


def _what_the_pair_gives(step: StepOnBoard) -> str:
    near, far, number = step.move.points[0], step.move.points[-1], step.numbers[0]
    if not _is_straight(step):
        if step.touches(near):
            return tr("Its {number} gets one from its pair, so needs this cell.", number=number)
        return tr("The last pair fills its {number}, so this cell avoids it.", number=number)
    if step.touches(near):
        name = step.name(near, far, opening=True)
        return tr("{near_number} gets one from its pair, so needs this cell.", near_number=name)
    name = step.name(near, far)
    return tr("The last pair fills {near_number}, so this cell avoids it.", near_number=name)


def _show_link(step: StepOnBoard) -> list[Slide]:
    link = step.move.links[-1]
    text = tr("The shaded cell is linked (=) to a filled one, so it slants the same way.")
    return [*Linking(step).slides_for(link), Slide(text, Marks((step.move.cell,), links=(link,)))]


def _show_linked_pair(step: StepOnBoard) -> list[Slide]:
    link, point = step.move.links[0], step.move.points[0]
    if step.touches(point):
        text = phrase(
            "The pair (=) gives the ringed {number} just one, so it needs the shaded cell."
        )
    else:
        text = phrase(
            "The pair (=) gives the ringed {number} its last, so the shaded cell avoids it."
        )
    marks = Marks((step.move.cell,), (point,), links=(link,))
    return [*Linking(step).slides_for(link), Slide(tr(text, number=step.numbers[0]), marks)]


def _v_shape(step: StepOnBoard) -> Explanation:
    near, far = step.move.points[0], step.move.points[-1]
    if len(step.numbers) <= _LONGEST_SPELLED_RUN:
        title = tr("the run {numbers}", numbers="-".join(map(str, step.numbers)))
    else:
        title = tr("a long run of 2s")
    if step.touches(near):
        reason = phrase(
            "If this cell avoided {near_number}, each number in turn would force the thin lines, "
            "leaving {far_number} short. So it touches {near_number}."
        )
    else:
        reason = phrase(
            "If this cell touched {near_number}, each number in turn would be full and force the "
            "thin lines: too many for {far_number}. So it avoids {near_number}."
        )
    why = tr(reason, near_number=step.name(near, far), far_number=step.name(far, near))
    return Explanation(title, why, step.look_at_the_numbers())


_along_a_run = partial(
    Technique,
    rank=Rank.HARD,
    find=runs_through,
    revisit=(along_runs, near_two_numbers),
    practice_band=(5, "hard"),
)
RUNS: Final = (
    _along_a_run(
        name="link",
        in_a_list=phrase("links"),
        explain=_link,
        show=_show_link,
        lesson=lessons.LINKS,
    ),
    _along_a_run(
        name="linked-pair",
        in_a_list=phrase("linked pair"),
        explain=_linked_pair,
        show=_show_linked_pair,
        lesson=lessons.LINKS,
    ),
    _along_a_run(
        name="v-shape",
        in_a_list=phrase("v-shapes and runs"),
        explain=_v_shape,
        thin_lines=ThinLines.ALWAYS,
        show=by_contradiction,
        lesson=lessons.RUNS_OF_TWOS,
    ),
)
