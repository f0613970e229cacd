"""What Hint and Check have found, as words for the card and marks for the board."""

from typing import Any, assert_never

from game.core.grid import Cell
from game.core.hints import Mistake, StoppedAtLimit, Stuck
from game.core.puzzle import Puzzle
from game.core.wording import explain
from game.modes.hint import Advice, Reveal, Stage, Step
from game.modes.solving import Checked, Solving
from game.text import tr, tr_plural
from game.ui.board.view import Spotlight
from game.ui.toolkit.widgets import Link, Message


def advice_message(advice: Advice, mode: Solving[Any]) -> Message:
    match advice:
        case Step():
            return _step_message(advice, mode)
        case Mistake(cells):
            title = tr_plural(
                "Hint · {count} wrong diagonal", "Hint · {count} wrong diagonals", len(cells)
            )
            text = tr_plural(
                "No solution has the dotted diagonal. Change it first.",
                "No solution has the dotted diagonals. Change them first.",
                len(cells),
            )
            return Message(title, text, "bad")
        case Stuck():
            text = tr("No technique forces a move here. A reveal copies one cell from a solution.")
            if isinstance(advice, StoppedAtLimit):
                text = tr(
                    "The search for a step stopped at its limit. A reveal copies one cell from a "
                    "solution."
                )
            reveal = Link("reveal", tr("Reveal a cell"), mode.reveal)
            return Message(tr("Hint · no step"), text, "hint", reveal)
        case Reveal():
            text = tr("This diagonal is copied from a solution, not deduced.")
            return Message(tr("Reveal"), text, "hint")
    assert_never(advice)


def _step_message(step: Step, mode: Solving[Any]) -> Message:
    words = explain(mode.game.puzzle, step.board_before, step.deduction)
    if step.stage is Stage.WHERE:
        return Message(tr("Hint · where"), words.where, "hint", Link("why", tr("Why?"), mode.hint))
    place = Link("place", tr("Place it"), mode.hint) if step.stage is Stage.WHY else None
    return Message(tr("Hint · {idea}", idea=words.title), words.why, "hint", place)


def advice_spotlight(advice: Advice, puzzle: Puzzle) -> tuple[Cell, Spotlight] | None:
    """And the cell to bring into view."""
    match advice:
        case Step(deduction, _, Stage.WHERE):
            return deduction.cell, Spotlight.near(deduction)
        case Step(deduction, board):
            return deduction.cell, Spotlight.on(deduction, puzzle, board)
        case Mistake(cells):
            return cells[0], Spotlight(wrong=cells)
        case Reveal(cell):
            return cell, Spotlight(cells=(cell,))
    return None


def check_message(checked: Checked) -> Message:
    numbers, looped = len(checked.clashes.points), len(checked.clashes.cells)
    unmet = tr_plural("{count} number cannot be met", "{count} numbers cannot be met", numbers)
    loop = tr_plural("{count} diagonal lies on a loop", "{count} diagonals lie on a loop", looped)
    if numbers and looped:
        text = tr("{numbers} and {loops}.", numbers=unmet, loops=loop)
        return Message(tr("Check · clash"), text, "bad")
    if numbers or looped:
        return Message(
            tr("Check · clash"), tr("{clause}.", clause=loop if looped else unmet), "bad"
        )
    if left := checked.cells_left:
        text = tr_plural(
            "No clashes, and {count} cell left.", "No clashes, and {count} cells left.", left
        )
        return Message(tr("Check · clean so far"), text, "good")
    return Message(tr("Check · solved"), tr("Every number is met, and no loop closes."), "good")
