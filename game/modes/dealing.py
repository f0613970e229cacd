"""Where attempts come from: the generator, the calendar, or somewhere else."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Final, NamedTuple

from game.core.clashes import is_solved
from game.core.game import Game, game_with
from game.core.generator import craft
from game.core.generator.bands import daily_answer, daily_puzzle, max_clue_share
from game.core.generator.knobs import PuzzleMaker
from game.core.puzzle import Puzzle, PuzzleError
from game.core.solver.assessment import Count
from game.core.verdict import judge, why_unsolvable
from game.core.work import Work, scaled
from game.formats.ghost import read_ghost
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, Band
from game.profile.results import Solve

DAILIES_RECOGNISED: Final = 366  # days back; and tomorrow's, from a friend further east
CHALLENGES: Final = (  # from Monday, rising in effort
    Band(6, 6, "medium"),
    Band(8, 8, "medium"),
    Band(7, 7, "hard"),
    Band(8, 8, "hard"),
    Band(10, 10, "hard"),
    Band(9, 9, "expert"),
    Band(10, 10, "expert"),
)


class Given(NamedTuple):
    """A puzzle that the player has asked for by name."""

    attempt: Attempt
    counted: Count | None = None  # its solutions, if that has been done
    has_damaged_ghost: bool = False


def new_attempt(
    band: Band, seed: int, clue_share: float = 0.0, make: PuzzleMaker = craft
) -> Work[Attempt]:
    puzzle = yield from make(band.columns, band.rows, band.tier or "easy", seed, clue_share)
    return Attempt(Game(puzzle), band.tier, clue_share)


def daily_attempt(day: date) -> Work[Attempt]:
    return Attempt(Game((yield from daily_puzzle(day))), DAILY_BAND.tier, day=day)


def challenge_band(day: date) -> Band:
    return CHALLENGES[day.weekday()]


def challenge_attempt(day: date) -> Work[Attempt]:
    """The same in every release, so a change to `craft` must leave these bands' puzzles alone."""
    columns, rows, tier = challenge_band(day)
    puzzle = yield from craft(columns, rows, tier or "easy", day.toordinal())
    return Attempt(Game(puzzle), tier, day=day)


def attempt_for(day: date, band: Band) -> Work[Attempt]:
    return daily_attempt(day) if band == DAILY_BAND else challenge_attempt(day)


def reachable_share(band: Band, clue_share: float) -> float:
    columns, rows, tier = band
    return clue_share and min(clue_share, max_clue_share(columns, rows, tier or "easy"))


def seeded(band: Band, seed: int, make: PuzzleMaker) -> Work[Given]:
    return Given((yield from new_attempt(band, seed, make=make)))


def judged(game: Game) -> Work[Given]:
    """Raises PuzzleError if it has no solution."""
    verdict = yield from judge(game.puzzle)
    if verdict.solutions == 0:
        raise PuzzleError(why_unsolvable(game.puzzle))
    attempt = Attempt(
        game,
        verdict.difficulty,
        unique=verdict.solutions == 1,
        head_start=bool(game.steps),
        finished=is_solved(game.puzzle, game.board),
    )
    return Given(attempt, verdict.as_count())


def validate_import(game: Game, today: date, ghost_code: str | None = None) -> Work[Given]:
    """As `judged`, and a daily or a challenge is given its day, and a race its ghost."""
    given = yield from judged(game)
    attempt = given.attempt
    if attempt.band == DAILY_BAND and not attempt.finished:
        attempt.day = yield from _day_of(game.puzzle, today)
    for day in () if attempt.finished else (today - timedelta(back) for back in range(-1, 7)):
        if attempt.band == challenge_band(day):
            challenge = yield from challenge_attempt(day)
            attempt.day = day if challenge.game.puzzle == game.puzzle else attempt.day
    try:
        attempt.ghost = None if ghost_code is None else read_ghost(ghost_code, game.puzzle)
    except ValueError:
        return given._replace(has_damaged_ghost=True)
    return given


def _day_of(puzzle: Puzzle, today: date) -> Work[date | None]:
    """A link holds only the puzzle, so a shared daily is known by its answer, then made again."""
    for tried, back in enumerate(range(-1, DAILIES_RECOGNISED + 1)):
        day, progress = today - timedelta(back), tried / DAILIES_RECOGNISED
        fits = is_solved(puzzle, (yield from scaled(daily_answer(day), progress, progress)))
        if fits and (yield from scaled(daily_puzzle(day), progress, progress)) == puzzle:
            return day
    return None


def as_solved(given: Given, solve: Solve) -> Attempt:
    """The game as it was won, but for its moves, which were not kept."""
    puzzle, found = given.attempt.game.puzzle, given.counted and given.counted.solution
    board = solve.board(puzzle.grid.cell_count) if solve.answer else found
    if not board:
        return given.attempt
    won = replace(given.attempt, game=game_with(puzzle, board), ghost=None, hinted=None)
    won.seconds, won.hints, won.finished = solve.seconds, int(solve.helped), True
    return won
