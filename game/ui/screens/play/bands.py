"""Choosing a size and a difficulty."""

from dataclasses import replace
from functools import partial
from typing import Final

from game.core.generator.bands import max_clue_share
from game.core.puzzle import tier_title
from game.profile.band import LEAST_SIDE, MOST_SIDE, Band
from game.text import phrase, tr
from game.text.quantities import percentage
from game.ui.framework.column import Column
from game.ui.framework.screen import Context
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.widgets import Button, Control, Label, option

TIER_NOTES: Final = {
    "easy": phrase("Counting, and avoiding loops"),
    "medium": phrase("Two numbers at a time"),
    "hard": phrase("Linked cells, runs and dead ends"),
    "expert": phrase("What if? Follow a guess to a clash"),
}
SHARES: Final = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9)


class BandMenu(Sheet):
    title = phrase("Size and difficulty")

    def __init__(self, context: Context, anchor: Box) -> None:
        super().__init__(context)
        self.anchor, self.width = anchor, 380 if context.area.h >= 460 else 620
        self._choose(context.free_play.attempt.band)

    def _choose(self, band: Band) -> None:
        mode = self.context.free_play
        self._band = band = self.context.capabilities.nearest_band(band)
        self._is_waiting = band != mode.attempt.band and mode.waiting_game(band) is not None

    def build(self, column: Column) -> None:
        allowed, (columns, rows, tier) = self.context.capabilities, self._band
        sizes = [self._size(Band(*size, tier)) for size in allowed.sizes]
        if not allowed.only_bands:
            sizes.append(Button("custom", tr("Custom"), self.opener(CustomSize), size=14))
        column.grid(sizes, min(4 if column.width < 400 else 6, len(sizes)), TARGET)
        column.y += 4
        tiers = {each: tier_title(each) for each in allowed.tiers_for(columns, rows)}
        column.choice(tiers, tier or "", lambda to: self._choose(Band(columns, rows, to)), "tier")
        note = Label(tr(TIER_NOTES[tier or "easy"]), 14, align="centre", colour=column.theme.soft)
        column.row(note, height=32)
        label = tr("Play {band}", band=self._band.name)
        if self._is_waiting:
            label = tr("Continue {band}", band=self._band.name)
        elif self._band == self.context.free_play.attempt.band:
            label = tr("New puzzle")
        column.row(Button("play", label, self._play, "good", size=17))

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next((each for each in controls if each.chosen), None)

    def _size(self, band: Band) -> Button:
        button = option(band.size, band.size, partial(self._choose, band), band == self._band)
        return replace(button, group=tr("Size"))

    def _play(self) -> None:
        mode = self.context.home()
        if self._band == mode.attempt.band:
            mode.new_puzzle()
        else:
            mode.choose_band(self._band)


class CustomSize(Sheet):
    title = phrase("Custom size")
    width = 400

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._band = context.capabilities.nearest_band(context.free_play.attempt.band)
        self._share = context.free_play.attempt.clue_share

    def build(self, column: Column) -> None:
        band = columns, rows, tier = self._band
        sides, offered = range(LEAST_SIDE, MOST_SIDE + 1), self.context.capabilities.tiers_for
        column.size_steppers((columns, rows), sides, lambda x, y: self._choose(Band(x, y, tier)))
        tiers = {each: tier_title(each) for each in offered(columns, rows)}
        column.choice(tiers, tier or "", lambda to: self._choose(Band(columns, rows, to)), "tier")
        shares = [each for each in SHARES if each <= max_clue_share(columns, rows, tier or "easy")]
        share = max(each for each in shares if each <= self._share)
        fewer, more = shares[: shares.index(share)][-1:], shares[shares.index(share) + 1 :][:1]
        words = tr("{share} of points numbered", share=percentage(share))
        words = words if share else tr("Fewest numbers")
        column.row(
            Button("fewer", "−", lambda: self._set_share(*fewer), enabled=bool(fewer), group=words),
            Label(words, 15, "SemiBold", "centre"),
            Button("more", "+", lambda: self._set_share(*more), enabled=bool(more), group=words),
            weights=[0, 1, 0],
        )
        label = tr("Play {band}", band=band.name)
        column.row(Button("play", label, partial(self._play, share), "good"))

    def _play(self, share: float) -> None:
        self.context.home().new_puzzle(self._band, share)

    def _choose(self, band: Band) -> None:
        self._band = self.context.capabilities.nearest_band(band)

    def _set_share(self, share: float) -> None:
        self._share = share
