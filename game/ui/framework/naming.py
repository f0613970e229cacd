"""What a game is called, and how far it has come, wherever it is listed."""

from game.core.grid import EMPTY
from game.modes.free_play.journey import Journey
from game.modes.free_play.today import day_label, puzzle_name
from game.profile.attempt import Attempt
from game.text import tr, tr_plural
from game.text.quantities import clock_text, day_name


def attempt_name(attempt: Attempt, journey: Journey) -> str:
    if attempt.day:
        name = puzzle_name(attempt.day, attempt.band)
        return name if day_label(attempt.day) else f"{name} · {day_name(attempt.day)}"
    level = journey.level_of(attempt.game.puzzle)
    return level.name if level else attempt.band.name


def attempt_title(attempt: Attempt, journey: Journey) -> tuple[str, str]:
    """A short name, and a line to go under it."""
    if level := journey.level_of(attempt.game.puzzle):
        return level.name, journey.chapters[level.chapter - 1].title
    if attempt.day:
        return puzzle_name(attempt.day, attempt.band), day_name(attempt.day)
    return attempt.band.name, ""


def attempt_state(attempt: Attempt, with_time: bool) -> str:
    left = tr_plural("{count} cell left", "{count} cells left", attempt.game.board.count(EMPTY))
    state = tr("Solved") if attempt.solved else left
    return f"{state} · {clock_text(attempt.seconds)}" if with_time else state
