"""A size and a tier together."""

from typing import Final, NamedTuple

from game.core.puzzle import TIERS, check_size
from game.profile.checks import checked

LEAST_SIDE: Final = 3  # of the boards that the menus can offer
MOST_SIDE: Final = 30


class Band(NamedTuple):
    columns: int
    rows: int
    tier: str | None  # None for a puzzle from elsewhere that no tier finishes

    @property
    def size(self) -> str:
        return f"{self.columns}×{self.rows}"

    def __str__(self) -> str:
        return f"{self.size} {self.tier or 'ungraded'}"

    @classmethod
    def checked(cls, columns: object, rows: object, tier: str | None) -> "Band":
        band = cls(checked(columns, int), checked(rows, int), tier)
        check_size(band.columns, band.rows)
        if tier not in (*TIERS, None):
            raise ValueError("unknown tier")
        return band


FIRST_BAND: Final = Band(5, 5, "easy")
DAILY_BAND: Final = Band(7, 7, "easy")
