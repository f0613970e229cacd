"""The technique that supposes a diagonal and follows all the others to a clash."""

from functools import partial
from typing import Final

from game.core.clashes import tally
from game.core.grid import Cell
from game.core.solver.catalogue.step_on_board import Explanation, StepOnBoard, one_after_another
from game.core.solver.catalogue.technique import Lesson, Rank, Technique, ThinLines
from game.core.solver.deduction import Deduction
from game.core.solver.sweeps import Sweep
from game.core.solver.techniques.what_if import what_if
from game.core.solver.worksheet import Worksheet
from game.core.work import finish
from game.text import phrase, tr

# For chains of one, two, three and more ghosts.
_CLOSES_A_LOOP: Final = (
    phrase("It would close the coral loop, so this cell slants the other way."),
    phrase("It would force blue 2 and close the coral loop, so this cell slants the other way."),
    phrase(
        "It would force blue 2 and 3 and close the coral loop, so this cell slants the other way."
    ),
    phrase(
        "It would force blue 2 to {last} in turn and close the coral loop, so this cell slants the "
        "other way."
    ),
)
_TOO_MANY: Final = (
    phrase(
        "It would give the spiked {number} too many diagonals, so this cell slants the other way."
    ),
    phrase(
        "It would force blue 2 and give the spiked {number} too many diagonals, so this cell "
        "slants the other way."
    ),
    phrase(
        "It would force blue 2 and 3 and give the spiked {number} too many diagonals, so this cell "
        "slants the other way."
    ),
    phrase(
        "It would force blue 2 to {last} in turn and give the spiked {number} too many diagonals, "
        "so this cell slants the other way."
    ),
)
_TOO_FEW: Final = (
    phrase(
        "It would give the spiked {number} too few diagonals, so this cell slants the other way."
    ),
    phrase(
        "It would force blue 2 and give the spiked {number} too few diagonals, so this cell slants "
        "the other way."
    ),
    phrase(
        "It would force blue 2 and 3 and give the spiked {number} too few diagonals, so this cell "
        "slants the other way."
    ),
    phrase(
        "It would force blue 2 to {last} in turn and give the spiked {number} too few diagonals, "
        "so this cell slants the other way."
    ),
)


def _explain(step: StepOnBoard) -> Explanation:
    return Explanation(
        tr("what if"),
        one_after_another(tr("Suppose blue diagonal 1."), _what_follows(step)),
        tr("No direct step is left. Try a diagonal in this cell, and see where it leads."),
    )


def _what_follows(step: StepOnBoard) -> str:
    ghosts = step.move.ghosts
    form = min(len(ghosts), len(_CLOSES_A_LOOP)) - 1
    if not step.move.clash_points:
        return tr(_CLOSES_A_LOOP[form], last=len(ghosts))
    (point,) = step.move.clash_points
    number, board = step.clues[point], list(step.board)
    for cell, diagonal in ghosts:
        board[cell] = diagonal
    sentences = _TOO_MANY if tally(step.grid, board, point)[0] > number else _TOO_FEW
    return tr(sentences[form], number=number, last=len(ghosts))


def _find(lower: Sweep, worksheet: Worksheet, cell: Cell) -> list[Deduction]:
    """Without pausing, for a lesson's small board. Solver and hints pace `what_if` themselves."""
    found = finish(what_if(worksheet, cell, None)) or finish(what_if(worksheet, cell, lower))
    return [found] if found else []


def what_if_record(lower: Sweep) -> Technique:
    return Technique(
        name="what-if",
        title=phrase("What if"),
        in_a_list=phrase("what if"),
        tier="expert",
        rank=Rank.WHAT_IF,
        priority=1,
        find=partial(_find, lower),
        revisit=(),
        explain=_explain,
        thin_lines=ThinLines.NEVER,
        lesson=Lesson.pictured(
            phrase(
                "When nothing else works, suppose a diagonal and follow what it forces. If that "
                "breaks a number or closes a loop, the cell takes its other diagonal."
            ),
            ".2.. ..3. .3.. ..2.",
            r"/\/ ... /\/",
        ),
        practice_band=(6, "expert"),
    )
