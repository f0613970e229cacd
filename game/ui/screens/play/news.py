"""Free play's news in words."""

from functools import partial
from typing import Final

from game.modes.free_play.solving import Arrived, CaughtUp, CheckpointSet, FreePlayNews, WentBack
from game.text import phrase, sentences, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.framework.naming import attempt_name
from game.ui.framework.routes import To
from game.ui.framework.screen import Context, return_to
from game.ui.screens.play.race import race_greeting
from game.ui.toolkit.widgets import CardButton, Message

RULES: Final = phrase(
    "Fill each cell with a diagonal. Numbers count the diagonals that touch them. No loops!"
)


def greeting(context: Context, arrived: Arrived, zoom_advice: str) -> Message:
    mode = context.free_play
    message = _about_the_puzzle(context, arrived, zoom_advice)
    if arrived.is_given and mode.is_editors_draft:
        edit = partial(return_to, context, To.EDITOR)
        return message._replace(button=CardButton("edit", tr("Back to the editor"), edit))
    if arrived.is_given and mode.offers_tutorial:
        is_plain = mode.attempt.unique and not arrived.has_damaged_ghost
        welcome = Message(tr("New to Slant?"), tr(RULES)) if is_plain else message
        return welcome._replace(button=tutorial_button(context))
    if mode.previous is None or mode.level or mode.attempt.day:
        return message
    back = partial(mode.switch_to, mode.previous)
    return message._replace(button=CardButton("previous", tr("Back to previous puzzle"), back))


def tutorial_button(context: Context) -> CardButton:
    return CardButton("tutorial", tr("Learn in a minute"), partial(context.open, To.TUTORIAL))


def _about_the_puzzle(context: Context, arrived: Arrived, zoom_advice: str) -> Message:
    """With no text, there is nothing to tell that the title bar does not."""
    mode, with_time = context.free_play, not context.settings.hide_clock
    attempt, name = mode.attempt, attempt_name(mode.attempt, mode.journey)
    if not attempt.unique:
        warning = tr("It may have several solutions. Any filling that obeys the rules wins.")
        return Message(tr("Not a proper puzzle"), warning, "hint")
    if arrived.has_damaged_ghost:
        text = tr("Your friend’s part of the link is damaged or cut off. The puzzle is whole.")
        return Message(tr("No race this time"), text, "hint")
    if attempt.ghost and arrived.is_given:
        return race_greeting(attempt.ghost, with_time)
    if attempt.begun:
        return Message(name)
    if level := mode.level:
        goal = tr("Solve it with no hint, in under {time}.", time=clock_text(level.par_seconds))
        goal = goal if with_time else tr("Solve it with no hint, and under par.")
        return Message(level.twist or tr("For three stars"), goal)
    if arrived.solved_before:
        return Message(name, tr("You have solved this one before."))
    return Message(name, zoom_advice)


def report(news: FreePlayNews | None) -> Message | None:
    """What a tool, or another window, has done to the game."""
    match news:
        case WentBack(0):
            text = tr("Every diagonal is right so far.")
            return Message(tr("Nothing to take back"), text, "good")
        case WentBack(moves):
            text = tr_plural(
                "Went back {count} move. Every diagonal is right now.",
                "Went back {count} moves. Every diagonal is right now.",
                moves,
            )
            return Message(tr("Last correct position"), text, "hint")
        case CheckpointSet():
            text = tr("Moves from here on are drawn thin. Keep them, or revert to this position.")
            return Message(tr("Checkpoint set"), text)
        case CaughtUp():
            text = tr("Another window has gone on since. This is the game as it was left there.")
            return Message(tr("Caught up"), text)
    return None


def pencil_help(by_touch: bool) -> Message:
    if by_touch:
        how = tr("Tap the side between two cells to note that they slant alike.")
    else:
        how = tr("Click the side between two cells to note that they slant alike.")
    return Message(tr("Pencil marks"), sentences(how, tr("With keys: Shift and an arrow.")))
