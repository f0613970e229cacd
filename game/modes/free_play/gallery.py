"""A player's mosaics. They come one a frame, so that a wall of them never holds one up."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import partial
from typing import Final

from game.core.game import Game
from game.core.grid import Board
from game.core.ribbons import Mosaic
from game.core.solver.assessment import grade
from game.core.work import Work
from game.modes import dealing
from game.modes.free_play.journey import Journey, Level
from game.modes.free_play.today import solve_of
from game.modes.task import Task
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.profile.results import Results, Solve, checksum

MOST_KEPT: Final = 400


class Gallery:
    """Until a mosaic is ready, asking for it gives None."""

    def __init__(self, journey: Journey) -> None:
        self._levels = {level.checksum: level for level in journey.levels}
        self._ready: dict[Hashable, Mosaic] = {}
        self._wanted: dict[Hashable, Callable[[], Work[Mosaic]]] = {}
        self._task = Task()

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted)

    def of_attempt(self, attempt: Attempt) -> Mosaic:
        game = attempt.game
        if not attempt.solved:
            return Mosaic(game.puzzle.columns, tuple(game.board), None)
        return self._coloured(game.puzzle.columns, game.board, checksum(game.puzzle), attempt.day)

    def of_level(self, level: Level) -> Mosaic | None:
        return self._get(level, lambda: self._solving(Attempt(Game(level.puzzle), level.tier)))

    def of_levels_now(self, levels: Sequence[Level]) -> list[Mosaic]:
        """For a file, which cannot wait for the next frame."""
        while not all(mosaics := [self.of_level(level) for level in levels]):
            self.advance(lambda: True)
        return list(filter(None, mosaics))

    def of_day(self, results: Results, day: date, band: Band) -> Mosaic | None:
        """Of a daily or a challenge that has been solved."""

        def making() -> Work[Mosaic]:
            solve = solve_of(results, day, band)
            if solve and solve.answer:
                return (yield from self._unpacking(band, solve))
            return (yield from self._solving((yield from dealing.attempt_for(day, band))))

        return self._get((day, band), making)

    def has_mosaic(self, solve: Solve) -> bool:
        """An older Slant kept no answer, but a level or a day's puzzle can be solved again."""
        return bool(solve.answer or solve.daily or solve.puzzle in self._levels)

    def of_solve(self, results: Results, band: Band, solve: Solve) -> Mosaic | None:
        if solve.answer:
            return self._get(solve, partial(self._unpacking, band, solve))
        if solve.daily:
            return self.of_day(results, solve.daily, band)
        return self.of_level(self._levels[solve.puzzle])

    def advance(self, has_time: Callable[[], bool]) -> bool:
        """True if another is ready."""
        if not self._wanted:
            return False
        key = next(iter(self._wanted))
        if not self._task.running:
            self._task.start(self._wanted[key](), partial(self._keep, key))
        self._task.step()
        while self._task.running and has_time():
            self._task.step()
        return not self._task.running

    def _get(self, key: Hashable, make: Callable[[], Work[Mosaic]]) -> Mosaic | None:
        if key not in self._ready:
            self._wanted.setdefault(key, make)
        return self._ready.get(key)

    def _keep(self, key: Hashable, mosaic: Mosaic) -> None:
        del self._wanted[key]
        self._ready[key] = mosaic
        if len(self._ready) > MOST_KEPT:
            del self._ready[next(iter(self._ready))]

    def _unpacking(self, band: Band, solve: Solve) -> Work[Mosaic]:
        yield 0
        board = solve.board(band.columns * band.rows)
        return self._coloured(band.columns, board, solve.puzzle, solve.daily)

    def _solving(self, attempt: Attempt) -> Work[Mosaic]:
        attempt.game.play(dict(enumerate((yield from grade(attempt.game.puzzle)).board)))
        return self.of_attempt(attempt)

    def _coloured(self, columns: int, board: Board, puzzle: int, day: date | None) -> Mosaic:
        """A chapter has one palette, and so has a week."""
        if level := self._levels.get(puzzle):
            return Mosaic.of(columns, board, level.chapter - 1)
        return Mosaic.of(columns, board, (day.toordinal() - 1) // 7 if day else None)
