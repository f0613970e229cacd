"""The part of Export that saves PDFs. A browser's copy of the game leaves this file out."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.core.generator import craft
from game.core.puzzle import Puzzle, PuzzleError
from game.core.verdict import judge
from game.core.work import Work, scaled
from game.modes.dealing import reachable_share
from game.printing import require_fpdf
from game.printing.background import render_in_background
from game.printing.contents import Booklet, Entry
from game.profile.band import Band
from game.text import tr, tr_in, tr_plural
from game.ui.framework.column import Column
from game.ui.framework.screen import Screen, complaint
from game.ui.screens.exchange.handing import hand_over
from game.ui.toolkit.widgets import Button, Label

BOOKLET_PUZZLES: Final = 12  # fills its pages, whether they take 1, 2, 4 or 6
SHARE_BEFORE_DRAWING: Final = 0.9  # of the progress bar


class PdfSaver:
    def __init__(self, screen: Screen, draft: Puzzle | None = None) -> None:
        self._screen, self._draft = screen, draft
        self._context = screen.context
        self._paper = "a4"

    def build(self, column: Column) -> None:
        column.heading(tr("PDF for printing"))
        papers = {"a4": tr_in("paper size", "A4"), "letter": tr_in("paper size", "Letter")}
        column.choice(papers, self._paper, self._choose_paper, "paper")
        booklet = tr_plural(
            "Booklet of {count} new puzzle, {band}",
            "Booklet of {count} new puzzles, {band}",
            BOOKLET_PUZZLES,
            band=self._band.name,
        )
        offers = [("pdf", tr("This puzzle"), self._save_puzzle)]
        if self._draft is None:
            offers.append(("booklet", booklet, self._save_booklet))
        for name, label, save in offers:
            button = Button(f"save:{name}", tr("Save"), save, group=label)
            column.row(Label(label, 15, "SemiBold"), button, height=44, weights=[3, 1])

    @property
    def _band(self) -> Band:
        return self._context.capabilities.nearest_band(self._context.free_play.attempt.band)

    def _choose_paper(self, paper: str) -> None:
        self._paper = paper

    def _save_puzzle(self) -> None:
        puzzle = self._draft or self._context.free_play.game.puzzle
        self._start(_one_sheet(puzzle, self._paper), "slant-puzzle.pdf")

    def _save_booklet(self) -> None:
        band = self._band
        share = reachable_share(band, self._context.free_play.attempt.clue_share)
        seeds = [self._context.host.fresh_seed() for _ in range(BOOKLET_PUZZLES)]
        name = f"slant-booklet-{band.columns}x{band.rows}-{band.tier}.pdf"
        self._start(_new_booklet(band, share, seeds, self._paper), name)

    def _start(self, work: Work[bytes], name: str) -> None:
        try:
            require_fpdf()
        except PuzzleError as error:
            self._screen.say(complaint(tr("Not saved"), error))
            return
        self._screen.say(None)
        self._screen.task.start(work, partial(hand_over, self._screen, name), tr("Making the PDF"))


def _one_sheet(puzzle: Puzzle, paper: str) -> Work[bytes]:
    entry = yield from scaled(_entry(1, puzzle), 0, SHARE_BEFORE_DRAWING)
    sheet = Booklet([[entry]], paper=paper, has_rules_page=False)
    return (yield from _drawn(sheet, solutions=False))  # it is still to be solved


def _new_booklet(band: Band, clue_share: float, seeds: Sequence[int], paper: str) -> Work[bytes]:
    entries, each = [], SHARE_BEFORE_DRAWING / len(seeds)
    for number, seed in enumerate(seeds, 1):
        making = craft(band.columns, band.rows, band.tier or "easy", seed, clue_share)
        done = number * each
        puzzle = yield from scaled(making, done - each, done)
        entries.append((yield from scaled(_entry(number, puzzle), done, done)))
    return (yield from _drawn(Booklet([entries], paper=paper), solutions=True))


def _entry(number: int, puzzle: Puzzle) -> Work[Entry]:
    entry = Entry.of(number, puzzle, (yield from judge(puzzle)))
    if entry is None:
        raise PuzzleError(tr("only a puzzle that is known to have one solution can be printed"))
    return entry


def _drawn(booklet: Booklet, solutions: bool) -> Work[bytes]:
    return scaled(render_in_background(booklet, solutions), SHARE_BEFORE_DRAWING, 1)
