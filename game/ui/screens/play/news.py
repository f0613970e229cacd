"""Free play's news in words."""

from typing import Final

from game.modes.free_play.journey import Level
from game.modes.free_play.mode import Arrived
from game.profile.attempt import Attempt
from game.text import phrase, sentences, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.toolkit.widgets import Message

RULES: Final = phrase(
    "Fill each cell with a diagonal. Numbers count the diagonals that touch them. No loops!"
)


def greeting(attempt: Attempt, name: str, arrived: Arrived, zoom_advice: str) -> Message:
    """With no text, there is nothing to tell that the title bar does not."""
    if not attempt.unique:
        warning = tr("It may have several solutions. Any filling that obeys the rules wins.")
        return Message(tr("Not a proper puzzle"), warning, "hint")
    if attempt.game.steps:
        return Message(name)
    if arrived.solved_before:
        return Message(name, tr("You have solved this one before."))
    return Message(name, zoom_advice)


def level_greeting(level: Level, with_time: bool) -> Message:
    title = tr("Level {number}", number=level.number)
    if not with_time:
        return Message(title, tr("A star each: solved, no hint, under par."))
    par = clock_text(level.par_seconds)
    return Message(title, tr("A star each: solved, no hint, under {time}.", time=par))


def went_back_message(moves: int) -> Message:
    if not moves:
        return Message(tr("Nothing to take back"), tr("Every diagonal is right so far."), "good")
    text = tr_plural(
        "Went back {count} move. Every diagonal is right now.",
        "Went back {count} moves. Every diagonal is right now.",
        moves,
    )
    return Message(tr("Last correct position"), text, "hint")


def pencil_help(by_touch: bool) -> Message:
    if by_touch:
        how = tr("Tap the side between two cells to note that they slant alike.")
    else:
        how = tr("Click the side between two cells to note that they slant alike.")
    return Message(tr("Pencil marks"), sentences(how, tr("With keys: Shift and an arrow.")))
