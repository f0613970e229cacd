"""What comes next: the one step that a win leads to, and what Home offers."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial

from game.core.work import finish
from game.modes.capabilities import Capabilities
from game.modes.dealing import daily_attempt
from game.modes.free_play.mode import FreePlay
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND
from game.profile.player import Player
from game.profile.results import Results


class Onward(Enum):
    LISTED = auto()
    DAILY = auto()
    CHALLENGE = auto()
    NEW = auto()
    LEVEL = auto()
    FINALE = auto()
    # The rest are screens, where the player is to choose.
    MONTH = auto()
    MILESTONE = auto()
    CHAPTER = auto()


def after_win(mode: FreePlay, results: Results) -> tuple[Onward, Callable[[], None] | None]:
    """With the way to it, if it is a puzzle."""
    # Tomorrow's daily, from a friend further east, must not put today's out of mind.
    day, level = mode.attempt.day and min(mode.attempt.day, mode.world.today()), mode.level
    if mode.rest_of_list:
        return Onward.LISTED, mode.open_next_in_list
    if day and day not in results.dailies:
        return Onward.DAILY, partial(mode.open_daily, day)
    if day and day not in results.challenges:
        return Onward.CHALLENGE, partial(mode.open_challenge, day)
    if day and mode.capabilities.keeps_records:
        return Onward.MONTH, None
    if level is None:
        return Onward.NEW, mode.new_puzzle
    if not mode.attempt.solved_before and mode.journey.chapters[level.chapter - 1].is_complete(
        results
    ):
        return Onward.MILESTONE, None
    if following := mode.journey.after(level):
        return Onward.LEVEL if following.number else Onward.FINALE, partial(
            mode.open_level, following
        )
    return Onward.CHAPTER, None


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
