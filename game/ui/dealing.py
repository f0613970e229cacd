"""New puzzles and dailies, and which bands are on offer."""

from datetime import date
from typing import TYPE_CHECKING

from game.core import generator
from game.core.game import Game
from game.core.generator import generate
from game.core.generator.bands import LARGE_SIZES, STANDARD_SIZES, daily_puzzle, max_clue_share
from game.core.puzzle import TIERS
from game.core.work import Work
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, LEAST_SIDE, MOST_SIDE, Band

if TYPE_CHECKING:
    from game.profile.kiosk_config import KioskConfig


def new_attempt(band: Band, seed: int, clue_share: float = 0.0) -> Work[Attempt]:
    puzzle = yield from generate(band.columns, band.rows, band.tier or "easy", seed, clue_share)
    return Attempt(Game(puzzle), band.tier, clue_share)


def daily_attempt(day: date) -> Work[Attempt]:
    return Attempt(Game((yield from daily_puzzle(day))), DAILY_BAND.tier, day=day)


def sizes_offered(kiosk: "KioskConfig | None") -> list[tuple[int, int]]:
    if kiosk:
        return list(dict.fromkeys((band.columns, band.rows) for band in kiosk.bands))
    return [*STANDARD_SIZES, *LARGE_SIZES]


def tiers_for(columns: int, rows: int, kiosk: "KioskConfig | None") -> list[str]:
    if kiosk:
        return [tier for tier in TIERS if Band(columns, rows, tier) in kiosk.bands]
    return list(generator.tiers_for(columns, rows))


def nearest_offered(band: Band, kiosk: "KioskConfig | None") -> Band:
    """The band itself if the menus could lead to it, or else the closest that they can."""
    columns, rows = (max(LEAST_SIDE, min(side, MOST_SIDE)) for side in (band.columns, band.rows))
    if kiosk:
        columns, rows = min(
            sizes_offered(kiosk), key=lambda s: abs(s[0] - columns) + abs(s[1] - rows)
        )
    rank = TIERS.index(band.tier or "easy")
    tiers = tiers_for(columns, rows, kiosk)
    return Band(columns, rows, min(tiers, key=lambda tier: abs(TIERS.index(tier) - rank)))


def reachable_share(band: Band, clue_share: float) -> float:
    return clue_share and min(
        clue_share, max_clue_share(band.columns, band.rows, band.tier or "easy")
    )
