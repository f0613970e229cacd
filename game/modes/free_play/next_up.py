"""What Home offers to play."""

from datetime import date

from game.core.work import finish
from game.modes.capabilities import Capabilities
from game.modes.dealing import daily_attempt
from game.modes.free_play.mode import FreePlay
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND
from game.profile.player import Player


def next_up(mode: FreePlay, player: Player, allowed: Capabilities, today: date) -> Attempt | None:
    """Never a finished game. None stands for a new puzzle."""
    if not mode.won:
        return mode.attempt
    results = player.results()
    later = mode.journey.beyond(mode.level) if mode.level else []
    if level := next((each for each in later if not each.stars(results)), None):
        return mode.attempt_at(level)
    if waiting := next((each for each in player.shelf.kept() if each.unfinished), None):
        return waiting
    if "today" in allowed.modes and today not in results.dailies:
        return mode.attempt_of(today, DAILY_BAND) or finish(daily_attempt(today))
    return None
