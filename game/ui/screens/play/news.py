"""Free play's news in words."""

from typing import Final, assert_never

from game.core.hints import Effort
from game.core.wording import techniques_line
from game.modes.free_play import Arrived, Won
from game.profile.attempt import Attempt
from game.profile.results import help_had
from game.text import phrase, sentences, tr, tr_plural
from game.text.quantities import clock_text, day_name
from game.ui.toolkit.widgets import Message

RULES: Final = phrase(
    "Fill each cell with a diagonal. Numbers count the diagonals that touch them. No loops!"
)


def greeting(attempt: Attempt, arrived: Arrived, zoom_advice: str) -> Message:
    title = tr("Daily puzzle") if attempt.day else attempt.band.name
    day = tr("{clause}.", clause=day_name(attempt.day)) if attempt.day else ""
    if not attempt.unique:
        warning = tr("It may have several solutions. Any filling that obeys the rules wins.")
        return Message(tr("Not a proper puzzle"), warning, "hint")
    if attempt.game.steps:
        note = tr("Here is the board as it was left.")
    elif arrived.solved_before:
        note = tr("You have solved this one before.")
    else:
        note = zoom_advice or ("" if day else tr("A new puzzle, with exactly one solution."))
    return Message(title, sentences(day, note))


def win_message(attempt: Attempt, won: Won, with_time: bool) -> Message:
    rating = _rating(won.effort, with_time) if won.effort else ""
    if won.again and not attempt.came_solved:
        text = sentences(tr("Only the first solve counts."), rating)
        return Message(tr("Solved again"), text, "good")
    if attempt.came_solved:
        text = sentences(tr("It came already solved, so it does not count."), rating)
        return Message(tr("Solved"), text, "good")
    title = tr("Solved in {time}", time=clock_text(attempt.seconds)) if with_time else tr("Solved")
    notes = [_how_it_counts(attempt)]
    if won.is_best:
        notes.append(tr("Your best on {band}.", band=attempt.band.name))
    if won.streak > 1:
        notes.append(tr_plural("{count} day in a row.", "{count} days in a row.", won.streak))
    return Message(title, sentences(*notes, rating), "good")


def _rating(effort: Effort, with_time: bool) -> str:
    if with_time:
        par = clock_text(effort.par_seconds)
        modelled = tr("Effort {rating} and par {time}, by a model.", rating=effort.rating, time=par)
    else:
        modelled = tr("Effort {rating}, by a model.", rating=effort.rating)
    return sentences(modelled, techniques_line(effort.techniques))


def _how_it_counts(attempt: Attempt) -> str:
    if attempt.solved_before:
        return tr("You had solved this one before, so it does not count again.")
    match helped := help_had(attempt):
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
