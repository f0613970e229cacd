"""What a win is worth: its record, its stars, and whether it is time for another band."""

from datetime import date
from typing import Final, NamedTuple

from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES
from game.core.puzzle import TIERS
from game.core.solver.walkthrough import Effort
from game.modes.capabilities import Capabilities
from game.modes.free_play.journey import Level
from game.modes.free_play.pace import pace_of
from game.modes.free_play.review import is_flawless
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.profile.player import Player
from game.profile.results import Results

QUICK_SOLVES: Final = 3  # in a row, before the next band is suggested
_ROOMY_CELLS: Final = 49  # a smaller board grows before it gets harder


class Won(NamedTuple):
    again: bool = False  # the win had been undone
    is_new: bool = False  # it has just been earned, not found in a save
    beat_best_by: float | None = None  # seconds
    total: int = 0  # solves of its band, if this one has added to them
    is_flawless: bool = False
    effort: Effort | None = None  # it follows a moment later


def note_if_in_editor(player: Player, attempt: Attempt) -> None:
    """The editor shows a puzzle's answer."""
    attempt.was_in_editor = player.draft.read().has_revealed(attempt.game.puzzle)


def record(player: Player, attempt: Attempt, level: Level | None, today: date) -> Won:
    before = player.results()
    attempt.finished, attempt.solved_before = True, before.has_solved(attempt)
    note_if_in_editor(player, attempt)
    earned = stars(attempt, level.par_seconds) if level else 0
    flawless = is_flawless(attempt)
    pace = pace_of(attempt) if attempt.day else ""
    player.record(attempt, today, earned, is_flawless=flawless, pace=pace)
    after = player.results()
    old, new = before.of(attempt.band).best, after.of(attempt.band).best
    return Won(
        is_new=True,
        is_flawless=flawless,
        beat_best_by=old - new if old is not None and new is not None and new < old else None,
        total=0 if attempt.solved_before else after.of(attempt.band).total,
    )


def stars(attempt: Attempt, par_seconds: int) -> int:
    """One for the solve, one for no hint, and one for being under par."""
    if attempt.head_start or (attempt.was_in_editor and not attempt.solved_before):
        return 1
    return 1 + (not attempt.hints) + (attempt.seconds < par_seconds)


def suggested_band(
    results: Results, band: Band, par_seconds: int, capabilities: Capabilities
) -> Band | None:
    """Puzzles of one band are close in effort, so this one's par serves for them all."""
    latest = results.of(band).recent[-QUICK_SOLVES:]
    quick = [each for each in latest if not each.helped and each.seconds < par_seconds]
    if len(quick) < QUICK_SOLVES or band.tier is None:
        return None
    cells = band.columns * band.rows
    bigger = [
        Band(columns, rows, band.tier)
        for columns, rows in (*STANDARD_SIZES, *LARGE_SIZES)
        if columns == rows and columns * rows >= max(_ROOMY_CELLS, 1.5 * cells)
    ]
    harder = [band._replace(tier=tier) for tier in TIERS[TIERS.index(band.tier) + 1 :]]
    steps_up = bigger + harder if cells < _ROOMY_CELLS else harder + bigger
    return next((each for each in steps_up if capabilities.nearest_band(each) == each), None)
