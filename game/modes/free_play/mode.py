"""Which puzzle is on the play screen, and the ways to another."""

from datetime import date
from functools import partial

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.core.solver.assessment import Count
from game.core.work import Work, finish
from game.formats.tatham import write_id
from game.modes import dealing
from game.modes.capabilities import Capabilities
from game.modes.dealing import Given
from game.modes.free_play.gallery import Gallery
from game.modes.free_play.journey import Level
from game.modes.free_play.solving import Arrived, CaughtUp, Solving
from game.modes.task import Prefetch
from game.modes.world import World
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, Band
from game.profile.editor.draft import DRAFT
from game.profile.lists import Listed, listed_from
from game.profile.player import Player
from game.profile.results import RESULTS
from game.profile.shelf import GLANCE_SECONDS
from game.text import tr


class FreePlay(Solving):
    def __init__(self, player: Player, capabilities: Capabilities, world: World) -> None:
        self.capabilities, self.world = capabilities, world
        self._next = Prefetch(self._make)
        self.previous: Attempt | None = None  # on offer, in case it was left by a stray tap
        self._won_before_link: Attempt | None = None
        self._refused: set[Listed] = set()  # Next passes over them
        shelf = player.shelf
        self._reading = shelf.read_ahead()
        first_order = capabilities.first_band, 0.0
        attempt = shelf.current or shelf.switch_to(finish(self._make(first_order)))
        super().__init__(attempt, player, world)
        self.gallery = Gallery(self.journey)
        # Of the last puzzle that was no level.
        self._band_before = self._band_last_played() if self.level else attempt.band
        if self.offers_tutorial:
            self.tell(Arrived(is_given=True, solved_before=False))

    @property
    def offers_tutorial(self) -> bool:
        return self.is_newcomer and not (self.attempt.begun or self._player.shelf.has_kept)

    @property
    def is_newcomer(self) -> bool:
        """Until the player has been through the tutorial, or has solved a puzzle without."""
        return not (self._player.settings.tutorial_done or self._player.store.get(RESULTS).bands)

    @property
    def is_editors_draft(self) -> bool:
        return self.game.puzzle == self._player.store.get(DRAFT).sketch.puzzle

    @property
    def usual_band(self) -> Band:
        """For a new puzzle. A level's is no choice of the player's."""
        return self._band_before if self.level else self.attempt.band

    def new_puzzle(self, band: Band | None = None, clue_share: float | None = None) -> None:
        band, share = self._order(band, clue_share)
        self._deal(self._next.take((band, share)), band)

    def work_ahead(self) -> bool:
        is_dealing = self._next.work_ahead(self._order(None, None))
        return (
            is_dealing
            or super().work_ahead()
            or self.coach.work_ahead()
            or next(self._reading, False) is None
        )

    def waiting_game(self, band: Band | None = None) -> Attempt | None:
        """An unfinished one that is no level and no day's puzzle."""

        def is_plain(each: Attempt) -> bool:
            return not (each.day or each.solved or self.journey.level_of(each.game.puzzle))

        return self._player.shelf.find(lambda each: band in (None, each.band) and is_plain(each))

    def choose_band(self, wanted: Band) -> None:
        """Back to the unfinished game of that band, if there is one."""
        band = self.capabilities.nearest_band(wanted)
        if waiting := self.waiting_game(band):
            self.switch_to(waiting)
        else:
            self.new_puzzle(band, 0.0)

    def open_daily(self, day: date | None = None, linked: bool = False) -> None:
        self.open_day(day or self.world.today(), DAILY_BAND, linked)

    def open_challenge(self, day: date) -> None:
        self.open_day(day, dealing.challenge_band(day))

    def open_day(self, day: date, band: Band, linked: bool = False) -> None:
        """One that has been solved opens on its result."""

        def deal() -> Work[Attempt]:
            attempt = yield from dealing.attempt_for(day, band)
            solve = self._player.results().solve_of(attempt)
            return dealing.as_solved(Given(attempt), solve) if solve and solve.daily else attempt

        if waiting := self.attempt_of(day, band):
            self.switch_to(waiting, linked)
        else:
            self._deal(deal(), band, linked)

    def attempt_of(self, day: date, band: Band) -> Attempt | None:
        return self._player.shelf.find(lambda each: (each.day, each.band) == (day, band))

    def open_level(self, level: Level) -> None:
        self.switch_to(self.attempt_at(level))

    def attempt_at(self, level: Level) -> Attempt:
        """Where it was left, or afresh once it is solved."""
        puzzle = level.puzzle
        waiting = self._player.shelf.find(lambda a: a.game.puzzle == puzzle and not a.finished)
        return waiting or Attempt(Game(puzzle), level.tier)

    @property
    def rest_of_list(self) -> list[Listed]:
        rest = listed_from(self._player.store, self.game.puzzle)[1:]
        return [each for each in rest if each not in self._refused]

    def open_next_in_list(self) -> None:
        def check(listed: Listed) -> Work[Given]:
            try:
                game, today = listed.game(), self.world.today()
                return (yield from dealing.validate_import(game, today, listed.ghost_code))
            except PuzzleError:
                self._refused.add(listed)
                raise

        self.deal.start(check(self.rest_of_list[0]), self.open_given, tr("Checking the puzzle…"))

    def open_given(self, given: Given, linked: bool = False) -> None:
        """A puzzle that brings no moves of its own picks up where the player left it.

        A race on a solved puzzle is against that solve.
        """
        game = given.attempt.game

        def is_the_same(known: Attempt) -> bool:
            return known.contains_history_of(given.attempt) and (
                known.game.board == game.board if game.steps else not known.came_solved
            )

        attempt = self._player.shelf.find(is_the_same) or given.attempt
        ghost, solve = given.attempt.ghost, self._player.results().solve_of(attempt)
        if ghost and solve:
            if attempt.solved_before or not attempt.finished:
                attempt = dealing.as_solved(given, solve)
            is_own = ghost.initials == self._player.settings.initials
            ghost = None if is_own and abs(ghost.seconds - solve.seconds) < 0.11 else ghost
        self._switch(attempt, linked, is_given=True, count=given.counted)
        self.attempt.day = self.attempt.day or given.attempt.day
        self.attempt.can_recur = True
        self.attempt.ghost = ghost or self.attempt.ghost
        self._player.shelf.note_change()
        if given.has_damaged_ghost and not self.attempt.ghost:
            self.tell(Arrived(True, False, has_damaged_ghost=True))

    def return_to(self, puzzle_id: str) -> bool:
        """To this very game, or to a won one that a link displaced. The shelf has any other."""
        won = self._won_before_link
        if write_id(self.game.puzzle) == puzzle_id:
            return True
        if won is None or write_id(won.game.puzzle) != puzzle_id:
            return False
        self._won_before_link = None
        self._switch(won, linked=True, is_given=True)
        return True

    def switch_to(self, attempt: Attempt, linked: bool = False) -> None:
        """A game that another window has solved since it was offered starts afresh."""
        player = self._player
        is_gone = attempt.unfinished and not (
            attempt is self.attempt or player.shelf.latest_of(attempt)
        )
        if is_gone and player.results().has_solved(attempt):
            attempt = Attempt(Game(attempt.game.puzzle), attempt.tier, day=attempt.day)
        self._switch(attempt, linked, is_given=linked)

    def offer(self, imported: Attempt | None) -> None:
        """A backup's game in hand takes the place of a board with no work in it."""
        is_listed = imported and listed_from(self._player.store, imported.game.puzzle)
        if imported and (imported.unfinished or is_listed) and not self.attempt.unfinished:
            self.switch_to(imported)
        else:
            self.catch_up()

    def catch_up(self) -> bool:
        """True if another window had played on, solved or removed this game."""
        shelf = self._player.shelf
        later = None if self.deal.running else shelf.later_state()
        if later:
            self.previous = None
            self._take_up(shelf.follow(later), CaughtUp())
        return later is not None

    def _band_last_played(self) -> Band:
        """For a start on a level: that of an unfinished game, or else of the latest solve."""
        if waiting := self.waiting_game():
            return waiting.band
        bands = self._player.results().bands
        levels = {each.checksum for each in self.journey.levels}
        solves = ((solve, band) for band, of_band in bands.items() for solve in of_band.recent)
        plain = {s.place: band for s, band in solves if not (s.daily or s.puzzle in levels)}
        return plain[max(plain)] if plain else self.capabilities.first_band

    def _order(self, band: Band | None, clue_share: float | None) -> tuple[Band, float]:
        """What can be dealt, as near as may be to this, or else to the puzzle in play."""
        band = self.capabilities.nearest_band(band or self.usual_band)
        wanted = self.attempt.clue_share if clue_share is None else clue_share
        return band, dealing.reachable_share(band, wanted)

    def _make(self, order: tuple[Band, float]) -> Work[Attempt]:
        return dealing.new_attempt(order[0], self.world.fresh_seed(), order[1])

    def _deal(self, work: Work[Attempt], band: Band, linked: bool = False) -> None:
        self.hints.task.cancel()
        self.deal.start(work, partial(self.switch_to, linked=linked), making(band))

    def _switch(
        self, attempt: Attempt, linked: bool, is_given: bool, count: Count | None = None
    ) -> None:
        shelf, left, self._band_before = self._player.shelf, self.attempt, self.usual_band
        solved_before = self._player.results().has_solved(attempt)
        if attempt is not left:
            self.previous = self._worth_going_back_to(left, attempt)
            self._won_before_link = left if linked and left.solved else self._won_before_link
            attempt.solved_before |= solved_before and not attempt.finished
            attempt = shelf.switch_to(attempt)
        if not linked:
            self.world.forget_fragment()
        self._take_up(attempt, Arrived(is_given, solved_before), count)

    def _worth_going_back_to(self, left: Attempt, onward: Attempt) -> Attempt | None:
        """After two stray taps on New, the way back still leads to the game with work in it."""
        if left.solved:
            return None
        is_reopened = self.previous and onward.contains_history_of(self.previous)
        earlier = None if is_reopened else self.previous
        was_seen = left.seconds > GLANCE_SECONDS and not (earlier and earlier.unfinished)
        return left if left.game.steps or was_seen else earlier

    def reset(self) -> None:
        """A level that has been solved starts again, with its clock and its stars to be won."""
        if self.level and self.attempt.finished:
            self.open_level(self.level)
        else:
            super().reset()


def making(band: Band) -> str:
    return tr("Making {band}…", band=band.name)
