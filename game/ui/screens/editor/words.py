"""The editor's verdicts and places in words."""

from typing import Final

from game.core.editor.findings import Conflict, Findings, Openness
from game.core.editor.symmetry import Symmetry
from game.core.grid import Point
from game.core.puzzle import Puzzle, tier_word
from game.core.wording import Marks, techniques_line
from game.modes.editor.mode import Event, Report
from game.text import phrase, sentence, sentences, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.board.speech import point_name, spotlight_words
from game.ui.board.spotlight import Spotlight
from game.ui.toolkit.widgets import Message

SYMMETRIES: Final = {
    Symmetry.NONE: phrase("No symmetry"),
    Symmetry.HALF_TURN: phrase("Half turn"),
    Symmetry.MIRROR: phrase("Mirrored"),
    Symmetry.FOUR_WAY: phrase("Four-way"),
}


def report_message(report: Report, is_to_solve: bool, by_touch: bool, zoom_advice: str) -> Message:
    findings = report.findings
    if findings.puzzle.clue_share:
        message = verdict_message(findings)
        if is_to_solve:
            message = message._replace(text=_copyists_advice(findings, message.text))
        elif findings.openness and not findings.openness.stopped:
            advice = tr("Add numbers there, or press Complete.")
            message = message._replace(text=sentences(message.text, advice))
    else:
        message = _invitation(is_to_solve, by_touch)
        message = message._replace(text=sentences(message.text, zoom_advice))
    return message._replace(text=sentences(_event(report), message.text))


def _invitation(is_to_solve: bool, by_touch: bool) -> Message:
    if is_to_solve:
        how = tr("Set the size, then number the points. The answer stays hidden.")
        return Message(tr("A puzzle to solve"), how)
    if by_touch:
        how = tr("Tap a point to number it, or draw the answer first.")
    else:
        how = tr("Click a point to number it, or draw the answer first.")
    return Message(tr("Make your own"), how)


def _copyists_advice(findings: Findings, verdict: str) -> str:
    """A published puzzle is sound, so a fault in a copy of one is likely to be the copy's."""
    if findings.conflict:
        return sentences(verdict, tr("Look for a typo there."))
    if findings.openness and findings.openness.cells:
        return tr("Keep adding numbers. If that was all, look for a typo near the shaded cells.")
    if findings.verdict.difficulty is None:
        return sentences(verdict, tr("If every number is in, look for a typo."))
    return tr("It is ready to play.")


def drawing_message(cells_left: int, has_a_loop: bool) -> Message:
    if has_a_loop:
        loop = sentence(tr("the drawing has a loop, which no answer may have"))
        return Message(tr("Draw the answer"), loop, "bad")
    if cells_left:
        how = tr("Draw diagonals, then read their numbers off. Complete fills any gaps.")
        return Message(tr("Draw the answer"), how)
    return Message(tr("The answer is drawn"), tr("Read its numbers off, then trim them."))


def verdict_message(findings: Findings) -> Message:
    verdict = findings.verdict
    if findings.conflict:
        return Message(tr("No solution"), _conflict(findings.conflict), "bad")
    if findings.openness:
        return Message(tr("Several solutions"), _openness(findings.openness), "hint")
    if verdict.solutions is None:
        text = tr("There are too many possibilities to check. More numbers may settle it.")
        return Message(tr("Not known"), text, "hint")
    if verdict.grading_stopped:
        return Message(tr("One solution"), tr("Slant cannot tell how hard it is."), "good")
    if verdict.difficulty is None:
        text = tr("Reasoning alone does not solve it, so a player must guess.")
        return Message(tr("One solution, beyond expert"), text, "hint")
    title = tr("One solution, {tier}", tier=tier_word(verdict.difficulty))
    if findings.effort is None:
        return Message(title, tone="good")
    par = tr("Par is {time}.", time=clock_text(findings.effort.par_seconds))
    return Message(title, sentences(par, techniques_line(findings.effort.techniques)), "good")


def point_words(puzzle: Puzzle, point: Point, findings: Findings | None) -> str:
    """For a screen reader: its place and number, and the marks on or beside it."""
    parts = [sentence(point_name(puzzle, point))]
    if findings and findings.conflict and point in findings.conflict.points:
        parts.append(tr("It is spiked."))
    shaded = findings.openness.cells if findings and findings.openness and puzzle.clue_share else ()
    if count := sum(cell in shaded for cell, _ in puzzle.grid.around[point]):
        near = tr_plural("{count} shaded cell beside it.", "{count} shaded cells beside it.", count)
        parts.append(near)
    return sentences(*parts)


def change_words(before: Puzzle, after: Puzzle) -> str:
    """For a screen reader. A board of another size introduces itself."""
    if (before.columns, before.rows) != (after.columns, after.rows):
        return ""
    changed = [point for point, number in enumerate(after.clues) if number != before.clues[point]]
    if len(changed) <= 1:
        return sentences(*(sentence(point_name(after, point)) for point in changed))
    return tr_plural("{count} number has changed.", "{count} numbers have changed.", len(changed))


def marks_words(findings: Findings) -> str:
    """For a screen reader: where the marks are."""
    shaded = sorted(findings.openness.cells if findings.openness else ())
    spiked = sorted(findings.conflict.points if findings.conflict else ())
    marks = Marks(shaded=tuple(shaded), spiked=tuple(spiked))
    return spotlight_words(findings.puzzle, Spotlight(marks))


def _conflict(conflict: Conflict) -> str:
    marked = tr_plural(
        "The spiked number cannot be met.",
        "The {count} spiked numbers cannot all be met.",
        len(conflict.points),
    )
    fewer = tr("Some of them may not be to blame.")
    return sentences(marked, fewer if conflict.stopped else "")


def _openness(openness: Openness) -> str:
    count = len(openness.cells)
    shaded = tr_plural("{count} shaded cell can differ.", "{count} shaded cells can differ.", count)
    if openness.stopped:
        more = tr("Cells with no shading may differ too.")
        return sentences(shaded if count else "", more)
    return shaded


def _event(report: Report) -> str:
    count = report.numbers
    match report.event:
        case Event.COMPLETED if count:
            return tr_plural("Added {count} number.", "Added {count} numbers.", count)
        case Event.COMPLETED:
            return tr("No number was needed.")
        case Event.TRIMMED if count:
            return tr_plural("Removed {count} number.", "Removed {count} numbers.", count)
        case Event.TRIMMED:
            return tr("No number can be spared.")
        case Event.READ_OFF if count:
            return tr_plural("Read off {count} number.", "Read off {count} numbers.", count)
        case Event.READ_OFF:
            return tr("No new number: a point needs all its cells drawn.")
        case Event.PARTNERS_CLEARED:
            return tr("The symmetry cleared more than one number.")
        case Event.CAUGHT_UP:
            return tr("Another window has changed this draft.")
    return ""
