"""What Hint and Check have found, as words for the card and marks for the board."""

from typing import Protocol, assert_never

from game.core.hints.finder import Mistake, StoppedAtLimit, Stuck
from game.core.puzzle import Puzzle
from game.core.wording import Marks, explain, nudge
from game.modes.free_play.solving import Checked
from game.modes.hint import Advice, Hints, HintStage, HintStep, JointMistake, Reveal
from game.text import tr, tr_plural
from game.ui.board.spotlight import NO_SPOTLIGHT, Spotlight
from game.ui.toolkit.widgets import CardButton, Message, Pager, Tone


class Slideshow(Protocol):
    """What gives a reason a slide at a time."""

    def earlier_slide(self) -> None: ...

    def later_slide(self) -> None: ...


def advice_message(advice: Advice, hints: Hints) -> Message:
    match advice:
        case HintStep():
            return _step_message(advice, hints)
        case Mistake(cells):
            title = tr_plural(
                "Hint · {count} wrong diagonal", "Hint · {count} wrong diagonals", len(cells)
            )
            text = tr_plural(
                "No solution has the dotted diagonal. Change it first.",
                "No solution has the dotted diagonals. Change them first.",
                len(cells),
            )
            if isinstance(advice, JointMistake):
                text = tr_plural(
                    "No solution has the dotted diagonal along with the others. Change it.",
                    "No solution has the dotted diagonals along with the others. Change them.",
                    len(cells),
                )
            return Message(title, text, "bad")
        case Stuck():
            text = tr("Reasoning gets no further here, but Slant can reveal a cell.")
            if isinstance(advice, StoppedAtLimit):
                text = tr("Slant cannot find the next step, but it can reveal a cell.")
            reveal = CardButton("reveal", tr("Reveal a cell"), hints.reveal)
            return Message(tr("Hint · no step"), text, "hint", reveal)
        case Reveal():
            text = tr("This diagonal comes from the answer, not from reasoning.")
            return Message(tr("Reveal"), text, "hint")
    assert_never(advice)


def _step_message(step: HintStep, hints: Hints) -> Message:
    words = explain(step.puzzle, step.board_before, step.deduction)
    if step.stage is HintStage.WHERE:
        why = CardButton("why", tr("Why?"), hints.later_slide)
        return Message(tr("Hint · where"), words.where, "hint", why)
    if len(step.slides) > 1:  # its card is narrow, between the arrows
        return slide_message(capitalised(words.title), step, "hint", hints)
    message = slide_message(tr("Hint · {idea}", idea=words.title), step, "hint", hints)
    place = CardButton("place", tr("Place it"), hints.later_slide)
    return message._replace(button=place) if step.stage is HintStage.WHY else message


def slide_message(title: str, step: HintStep, tone: Tone, slides: Slideshow) -> Message:
    pager = Pager(step.place + 1, len(step.slides), slides.earlier_slide, slides.later_slide)
    return Message(title, step.text, tone, pager=pager if pager.total > 1 else None)


def capitalised(title: str) -> str:
    return title[:1].upper() + title[1:]


def advice_spotlight(advice: Advice, puzzle: Puzzle) -> Spotlight:
    match advice:
        case HintStep(deduction, board, HintStage.WHERE):
            return Spotlight(nudge(puzzle, board, deduction).marks)
        case HintStep(deduction, _, stage):
            too_soon = stage is HintStage.PLACED and not advice.is_at_last_slide
            answer = deduction.cell if too_soon else None
            return Spotlight(advice.slides[advice.place].marks, hidden=answer)
        case Mistake(cells):
            return Spotlight(wrong=cells)
        case Reveal(cell):
            return Spotlight(Marks(shaded=(cell,)))
    return NO_SPOTLIGHT


def check_message(checked: Checked) -> Message:
    numbers, looped = len(checked.clashes.points), len(checked.clashes.cells)
    unmet = tr_plural("{count} number cannot be met", "{count} numbers cannot be met", numbers)
    loop = tr_plural("{count} diagonal lies on a loop", "{count} diagonals lie on a loop", looped)
    if numbers or looped:
        both = tr("{numbers} and {loops}.", numbers=unmet, loops=loop)
        one = tr("{clause}.", clause=loop if looped else unmet)
        return Message(tr("Check · clash"), both if numbers and looped else one, "bad")
    if left := checked.cells_left:
        text = tr_plural(
            "No clashes, and {count} cell left.", "No clashes, and {count} cells left.", left
        )
        return Message(tr("Check · clean so far"), text, "good")
    return Message(tr("Check · solved"), tr("Every number is met, and no loop closes."), "good")
