"""What comes next: the one step that a win leads to, and what Home offers."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from game.core.work import finish
from game.modes.dealing import daily_attempt
from game.modes.free_play.mode import FreePlay
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND
from game.profile.player import Player
from game.profile.results import Results, is_in_time
from game.profile.streak import Streak
from game.text import tr


class Onward(NamedTuple):
    label: str
    play: Callable[[], None] | None = None  # or else a screen follows, where the player chooses
    is_milestone: bool = False


def after_win(mode: FreePlay, results: Results) -> Onward:
    if mode.is_editors_draft:
        return Onward(tr("Back to the editor"))
    # Tomorrow's daily, from a friend further east, must not put today's out of mind.
    today, level = mode.world.today(), mode.level
    day = mode.attempt.day and min(mode.attempt.day, today)
    if count := len(mode.rest_of_list):
        return Onward(tr("Next in the list ({count} left)", count=count), mode.open_next_in_list)
    if day and day < today and today not in results.dailies:
        return Onward(tr("Today’s daily"), mode.open_daily)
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


def next_up(mode: FreePlay, player: Player, today: date) -> Attempt | None:
    """Never a finished game. None stands for a new puzzle."""
    if not mode.capabilities.keeps_records:  # a visitor's levels and days have tiles of their own
        return mode.waiting_game()
    results, saver = player.results(), streak_saver(player, today)

    def is_stale(game: Attempt) -> bool:
        return bool(game.day and game.day < today and today not in results.dailies)

    if not (mode.won or is_stale(mode.attempt)):
        return mode.attempt
    later = mode.journey.beyond(mode.level) if mode.level else []
    if level := next((each for each in later if not each.stars(results)), None):
        return mode.attempt_at(level)
    if waiting := saver or next(filterfalse(is_stale, player.shelf.kept()), None):
        return waiting
    if today not in results.dailies:
        return mode.attempt_of(today, DAILY_BAND) or finish(daily_attempt(today))
    return None


def streak_saver(player: Player, today: date) -> Attempt | None:
    """Yesterday's puzzle, if it was begun in time and finishing it would make that day count."""
    day = today - timedelta(1)
    if day in player.results().on_the_day:
        return None
    return player.shelf.find(lambda a: a.day == day and is_in_time(day, today, a.begun_on))


def streak_at_stake(player: Player, today: date) -> Streak | None:
    """The streak that finishing yesterday's puzzle would keep."""
    results = player.results()
    before = results.streak(today - timedelta(1))
    is_at_stake = before.days > results.streak(today).days and streak_saver(player, today)
    return before if is_at_stake else None
