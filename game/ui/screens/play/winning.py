"""A win in words."""

from datetime import date, timedelta
from typing import assert_never

from game.formats.ghost import Ghost
from game.modes.free_play.mode import FreePlay
from game.modes.free_play.pace import had_an_edge
from game.modes.free_play.today import days_running, usual_seconds
from game.profile.results import Results, help_had
from game.text import sentences, stopped, tr, tr_plural
from game.text.quantities import clock_text
from game.ui.framework.advice import capitalised
from game.ui.framework.screen import Context
from game.ui.toolkit.widgets import Message


def win_message(context: Context) -> Message:
    """All that the result shows, to be spoken."""
    mode, results, today = context.free_play, context.player.results(), context.host.today()
    with_time = not context.settings.hide_clock
    title = tr("Solved in {time}", time=clock_text(mode.attempt.seconds))
    if mode.attempt.came_solved or mode.win.again or not with_time:
        title = tr("Solved")
    stars = tr_plural("{count} star", "{count} stars", mode.stars) if mode.stars else ""
    parts = stars, *praise(mode, results, with_time).split(" · "), small_print(mode, with_time)
    parts += (*day_note(mode, results, today, with_time).split(" · "),)
    return Message(title, sentences(*map(stopped, parts)), "good")


def praise(mode: FreePlay, results: Results, with_time: bool) -> str:
    """The best thing that is true of the solve, and Flawless if it is."""
    attempt, won = mode.attempt, mode.win
    if attempt.came_solved:
        return ""
    if won.again:
        return tr("Solved again")
    is_unaided, spare = help_had(attempt) is None, (mode.par or 0) - int(attempt.seconds)
    usual = usual_seconds(results, attempt) if attempt.day and is_unaided else None
    best, gain = "", int(usual or 0) - int(attempt.seconds)
    by = int(attempt.seconds + (won.beat_best_by or 0)) - int(attempt.seconds)
    if attempt.ghost:
        best = race_verdict(attempt.ghost, attempt.seconds, with_time)
    elif with_time and by:
        best = tr("New best, by {time}", time=span(by))
    elif won.beat_best_by:
        best = tr("New best")
    elif gain > 0 and with_time and not attempt.solved_before:
        best = tr("{time} faster than usual", time=span(gain))
    elif spare > 0 and is_unaided:
        best = tr("{time} under par", time=span(spare)) if with_time else tr("Under par")
    elif won.total == 1:
        best = tr("Your first {band}", band=attempt.band.name)
    elif not won.is_flawless:
        best = tr("No hints") if is_unaided else tr("Every number met")
    return " · ".join(filter(None, [best, tr("Flawless") if won.is_flawless else ""]))


def small_print(mode: FreePlay, with_time: bool) -> str:
    """Why it sets no record, or else what the missing star takes."""
    attempt, ghost = mode.attempt, mode.attempt.ghost
    if attempt.came_solved:
        return tr("It came already solved, so it does not count.")
    if mode.win.again:
        return tr("Only the first solve counts.")
    if ghost and (ghost.helped or had_an_edge(attempt)):
        theirs = tr("{name} had help.", name=rival_name(ghost)) if ghost.helped else ""
        return sentences(tr("You had help.") if had_an_edge(attempt) else "", theirs)
    if attempt.solved_before and not mode.level:  # a level is played again for its stars
        return tr("Solved before, so it sets no record.")
    if mode.has_every_star:
        return ""
    match helped := help_had(attempt):
        case "editor":
            return tr("It has been in the editor, so it sets no record.")
        case "head start":
            return tr("It came with moves already made, so it sets no record.")
        case "many numbers":
            return tr("With so many numbers, it sets no record.")
        case "hints" if mode.level:
            return tr("With no hint, it earns another star.")
        case "hints":
            count = attempt.hints
            return tr_plural("{count} hint, so no record.", "{count} hints, so no record.", count)
        case None if mode.par and attempt.seconds >= mode.par and with_time and not attempt.day:
            return tr("Under {time} earns the third star.", time=clock_text(mode.par))
        case None:
            return ""
    assert_never(helped)


def day_note(mode: FreePlay, results: Results, today: date, with_time: bool) -> str:
    """After a daily or a challenge: the streak, and the player's usual time."""
    if mode.attempt.day is None:
        return ""
    last = max(mode.attempt.day, today) if today in results.on_the_day else today
    streak, parts = results.streak(last), list[str]()
    if streak.days:
        parts.append(days_running(streak.days))
    if streak.rests_in_hand > results.streak(last - timedelta(1)).rests_in_hand:
        parts.append(tr("rest day earned"))
    elif 0 < streak.days < streak.best:
        parts.append(tr("best {count}", count=streak.best))
    if with_time and (usual := usual_seconds(results, mode.attempt)):
        parts.append(tr("usually {time}", time=clock_text(usual)))
    return capitalised(" · ".join(parts))


def rival_name(ghost: Ghost) -> str:
    return ghost.initials or tr("Friend")


def race_verdict(ghost: Ghost, seconds: float, with_time: bool) -> str:
    name, lead = rival_name(ghost), int(ghost.seconds) - int(seconds)
    if not lead:
        return tr("A dead heat with {name}", name=name)
    if not with_time:
        return tr("You beat {name}", name=name) if lead > 0 else tr("{name} was faster", name=name)
    if lead > 0:
        return tr("You beat {name} by {time}", name=name, time=span(lead))
    return tr("{name} was {time} faster", name=name, time=span(-lead))


def span(seconds: float) -> str:
    """A difference, which must not look like a time on the clock."""
    minutes, rest = divmod(int(seconds), 60)
    if minutes:
        return tr("{minutes} min {seconds} s", minutes=minutes, seconds=rest)
    return tr("{seconds} s", seconds=rest)
