"""A win in words."""

from typing import assert_never

from game.core.solver.walkthrough import Effort
from game.core.wording import techniques_line
from game.modes.free_play.mode import FreePlay
from game.modes.free_play.today import days_running
from game.modes.free_play.win import Won
from game.profile.attempt import Attempt
from game.profile.results import help_had
from game.text import sentences, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.toolkit.widgets import Message


def win_message(attempt: Attempt, won: Won, with_time: bool) -> Message:
    title = tr("Solved in {time}", time=clock_text(attempt.seconds))
    if attempt.came_solved or not with_time:
        title = tr("Solved")
    elif won.again:
        title = tr("Solved again")
    notes = [standing(attempt, won, with_time)]
    if won.effort:
        notes += rating(won.effort, with_time), techniques_line(won.effort.techniques)
    return Message(title, sentences(*notes), "good")


def onward_label(mode: FreePlay) -> str:
    if mode.level is None:
        return tr("Next puzzle")
    return tr("Next level") if mode.journey.after(mode.level) else tr("To the map")


def standing(attempt: Attempt, won: Won, with_time: bool) -> str:
    if attempt.came_solved:
        return tr("It came already solved, so it does not count.")
    if won.again:
        return tr("Only the first solve counts.")
    note, band = _how_it_counts(attempt), attempt.band.name
    if won.beat_best_by and won.beat_best_by >= 1 and with_time:
        note = tr("Your best on {band}, by {time}.", band=band, time=clock_text(won.beat_best_by))
    elif won.beat_best_by:
        note = tr("Your best on {band}.", band=band)
    streak = tr("{clause}.", clause=days_running(won.streak)) if won.streak > 1 else ""
    return sentences(note, streak)


def rating(effort: Effort, with_time: bool) -> str:
    if not with_time:
        return tr("Effort {rating}, by a model.", rating=effort.rating)
    par = clock_text(effort.par_seconds)
    return tr("Effort {rating} and par {time}, by a model.", rating=effort.rating, time=par)


def _how_it_counts(attempt: Attempt) -> str:
    if attempt.solved_before:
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
        case None:
            return tr("No hints.")
    assert_never(helped)
