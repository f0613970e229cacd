"""A win in words."""

from typing import assert_never

from game.modes.free_play.mode import FreePlay
from game.modes.free_play.today import days_running
from game.profile.results import help_had
from game.text import sentences, stopped, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.toolkit.widgets import Message


def win_message(mode: FreePlay, with_time: bool) -> Message:
    """All that the result shows, to be spoken."""
    title = tr("Solved in {time}", time=clock_text(mode.attempt.seconds))
    if mode.attempt.came_solved or mode.win.again or not with_time:
        title = tr("Solved")
    stars = tr_plural("{count} star", "{count} stars", mode.stars) if mode.stars else ""
    parts = stars, *praise(mode, with_time).split(" · "), small_print(mode, with_time)
    return Message(title, sentences(*map(stopped, parts)), "good")


def onward_label(mode: FreePlay) -> str:
    if mode.level is None:
        return tr("Next puzzle")
    return tr("Next level") if mode.journey.after(mode.level) else tr("To the map")


def praise(mode: FreePlay, with_time: bool) -> str:
    """The best thing that is true of the solve, and Flawless if it is."""
    attempt, won = mode.attempt, mode.win
    if attempt.came_solved:
        return ""
    if won.again:
        return tr("Solved again")
    is_unaided, spare = help_had(attempt) is None, (mode.par or 0) - int(attempt.seconds)
    best = ""
    if with_time and (by := int(attempt.seconds + (won.beat_best_by or 0)) - int(attempt.seconds)):
        best = tr("New best, by {time}", time=span(by))
    elif won.beat_best_by:
        best = tr("New best")
    elif won.streak > 1:
        best = days_running(won.streak)
    elif spare > 0 and is_unaided:
        best = tr("{time} under par", time=span(spare)) if with_time else tr("Under par")
    elif won.total == 1:
        best = tr("Your first {band}", band=attempt.band.name)
    elif won.total and not is_unaided:
        best = tr("That makes {count} on {band}", count=won.total, band=attempt.band.name)
    elif not won.is_flawless:
        best = tr("No hints") if is_unaided else tr("Every number met")
    return " · ".join(filter(None, [best, tr("Flawless") * won.is_flawless]))


def small_print(mode: FreePlay, with_time: bool) -> str:
    """Why it sets no record, or else what the missing star takes."""
    attempt = mode.attempt
    if attempt.came_solved:
        return tr("It came already solved, so it does not count.")
    if mode.win.again:
        return tr("Only the first solve counts.")
    if attempt.solved_before and not mode.level:  # a level is played again for its stars
        return tr("Solved before, so it sets no record.")
    match helped := help_had(attempt):
        case "editor":
            return tr("It has been in the editor, so it sets no record.")
        case "head start":
            return tr("It came with moves already made, so it sets no record.")
        case "many numbers":
            return tr("With so many numbers, it sets no record.")
        case "hints":
            return tr_plural(
                "{count} hint, so no record.", "{count} hints, so no record.", attempt.hints
            )
        case None if mode.par and attempt.seconds >= mode.par and with_time:
            return tr("Under {time} earns the third star.", time=clock_text(mode.par))
        case None:
            return ""
    assert_never(helped)


def span(seconds: float) -> str:
    """A difference, which must not look like a time on the clock."""
    minutes, rest = divmod(int(seconds), 60)
    if minutes:
        return tr("{minutes} min {seconds} s", minutes=minutes, seconds=rest)
    return tr("{seconds} s", seconds=rest)
