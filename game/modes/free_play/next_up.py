"""What comes next: the one step that a win leads to, and what Home offers."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.core.work import finish
from game.modes.capabilities import Capabilities
from game.modes.dealing import daily_attempt
from game.modes.free_play.mode import FreePlay
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND
from game.profile.player import Player
from game.profile.results import Results
from game.text import tr


class Onward(NamedTuple):
    label: str
    play: Callable[[], None] | None = None  # or else a screen follows, where the player chooses
    is_milestone: bool = False


def after_win(mode: FreePlay, results: Results) -> Onward:
    # Tomorrow's daily, from a friend further east, must not put today's out of mind.
    day, level = mode.attempt.day and min(mode.attempt.day, mode.world.today()), mode.level
    if count := len(mode.rest_of_list):
        return Onward(tr("Next in the list ({count} left)", count=count), mode.open_next_in_list)
    if day and day not in results.dailies:
        return Onward(tr("Next: the daily"), partial(mode.open_daily, day))
    if day and day not in results.challenges:
        return Onward(tr("Next: the challenge"), partial(mode.open_challenge, day))
    if day and mode.capabilities.keeps_records:
        return Onward(tr("See your month"))
    if level is None:
        return Onward(tr("Next puzzle"), mode.new_puzzle)
    chapter = mode.journey.chapters[level.chapter - 1]
    if chapter.is_complete(results) and not mode.attempt.solved_before:
        return Onward(tr("Finish the chapter"), is_milestone=True)
    if following := mode.journey.after(level):
        label = tr("Next level") if following.number else tr("On to the finale")
        return Onward(label, partial(mode.open_level, following))
    return Onward(tr("Back to the chapter"))


def next_up(mode: FreePlay, player: Player, allowed: Capabilities, today: date) -> Attempt | None:
    """Never a finished game. None stands for a new puzzle."""
    if not mode.won:
        return mode.attempt
    results = player.results()
    later = mode.journey.beyond(mode.level) if mode.level else []
    if level := next((each for each in later if not each.stars(results)), None):
        return mode.attempt_at(level)
    if waiting := next(iter(player.shelf.kept()), None):
        return waiting
    if "today" in allowed.modes and today not in results.dailies:
        return mode.attempt_of(today, DAILY_BAND) or finish(daily_attempt(today))
    return None
