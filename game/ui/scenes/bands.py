"""Choosing a size and a difficulty."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from game.core.generator.bands import max_clue_share
from game.profile.band import LEAST_SIDE, MOST_SIDE, Band
from game.ui import dealing
from game.ui.box import Box
from game.ui.column import Column
from game.ui.draw.widgets import Button, Label
from game.ui.page import Sheet
from game.ui.scenes import visit

if TYPE_CHECKING:
    from game.ui.app import App

TIER_NOTES: Final = {
    "easy": "Counting, and avoiding loops",
    "medium": "Two numbers at a time",
    "hard": "Linked cells, runs and dead ends",
    "expert": "What if? Follow a guess to a clash",
}
SHARES: Final = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9)


class BandMenu(Sheet):
    width = 320

    def __init__(self, app: "App", anchor: Box) -> None:
        super().__init__(app)
        self.anchor = anchor
        self.band = app.play.attempt.band

    def option(self, label: str, band: Band, detail: str = "") -> Button:
        return Button(
            label,
            lambda: self.app.home().choose_band(band),
            "primary" if band == self.band else "plain",
            detail=detail,
        )


class SizeMenu(BandMenu):
    title = "Size"

    def build(self, column: Column) -> None:
        bands = [Band(*size, self.band.tier) for size in dealing.sizes_offered(self.app.kiosk)]
        buttons = [self.option(band.size, band) for band in bands]
        if not self.app.kiosk:
            buttons.append(Button("Custom", partial(visit, self.app, "custom")))
        column.grid(buttons, 3)


class TierMenu(BandMenu):
    title = "Difficulty"

    def build(self, column: Column) -> None:
        columns, rows, _ = dealing.nearest_offered(self.band, self.app.kiosk)
        for tier in dealing.tiers_for(columns, rows, self.app.kiosk):
            band = Band(columns, rows, tier)
            column.row(self.option(tier.capitalize(), band, TIER_NOTES[tier]), height=54)


class CustomSize(Sheet):
    title = "Custom size"
    width = 400

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._band = dealing.nearest_offered(app.play.attempt.band, None)
        self._share = app.play.attempt.clue_share

    def build(self, column: Column) -> None:
        band = self._band
        self._stepper(column, "columns", band.columns)
        self._stepper(column, "rows", band.rows)
        tiers = {
            tier: tier.capitalize() for tier in dealing.tiers_for(band.columns, band.rows, None)
        }
        column.choice(tiers, band.tier or "", lambda tier: self._change(tier=tier), "tier")
        most = max_clue_share(band.columns, band.rows, band.tier or "easy")
        shares = [share for share in SHARES if share <= most]
        share = max(each for each in shares if each <= self._share)
        fewer, more = shares[: shares.index(share)][-1:], shares[shares.index(share) + 1 :][:1]
        words = f"{share:.0%} of points numbered" if share else "Fewest numbers"
        column.row(
            Button("−", lambda: self._set_share(*fewer), name="fewer", enabled=bool(fewer)),
            Label(words, 15, "SemiBold", "centre"),
            Button("+", lambda: self._set_share(*more), name="more", enabled=bool(more)),
            weights=[0, 1, 0],
        )
        column.row(
            Button(
                f"Play {band}", lambda: self.app.home().new_puzzle(band, share), "good", name="Play"
            )
        )

    def _stepper(self, column: Column, side: str, value: int) -> None:
        def step(label: str, by: int) -> Button:
            possible = value > LEAST_SIDE if by < 0 else value < MOST_SIDE
            change = partial(self._change, **{side: value + by})
            return Button(label, change, name=f"{side}{by:+}", enabled=possible)

        label = Label(f"{value} {side}", 15, "SemiBold", "centre")
        steps = step("−5", -5), step("−", -1), label, step("+", 1), step("+5", 5)
        column.row(*steps, height=44, weights=[0, 0, 1, 0, 0])

    def _change(self, **changes: Any) -> None:
        self._band = dealing.nearest_offered(self._band._replace(**changes), None)

    def _set_share(self, share: float) -> None:
        self._share = share
