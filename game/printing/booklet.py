"""Puts a booklet's pages in order: the rules, the puzzles, then their solutions."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from game.core.puzzle import PuzzleError
from game.core.work import batches
from game.formats.pieces import quoted
from game.formats.tatham import write_id
from game.printing import layout
from game.printing.boards import PlacedBoard
from game.printing.canvas import CENTRE, NOTE, Canvas, Type
from game.printing.contents import Booklet, Entry
from game.printing.furniture import draw_footer, draw_header
from game.printing.layout import PaperBox, Shape
from game.printing.rules_page import add_rules_page, rules_in_brief
from game.text import phrase, tr, tr_plural

CAPTION: Final = Type("SemiBold", 3.4)
LONGEST_TITLE: Final = 80
MOST_PARTS_OF_A_LETTER: Final = 4  # decomposed, as Greek's ᾂ


def printable_title(title: str, canvas: Canvas) -> str:
    """Raises PuzzleError if it is too long, or has a character that no font has."""
    # Soft hyphens, direction marks and the like come along unseen with pasted text.
    visible = "".join(each for each in title if unicodedata.category(each) != "Cf")
    title = " ".join(visible.split())
    if len(title) <= LONGEST_TITLE * MOST_PARTS_OF_A_LETTER:
        title = unicodedata.normalize("NFC", title)
    if len(title) > LONGEST_TITLE:
        reason = tr_plural(
            "the title is too long: the limit is {count} character",
            "the title is too long: the limit is {count} characters",
            LONGEST_TITLE,
        )
        raise PuzzleError(reason)
    return "".join(_spelling(character, canvas) for character in title)


def _spelling(character: str, canvas: Canvas) -> str:
    """A ligature that the fonts lack can still be written as its letters."""
    for spelling in (character, unicodedata.normalize("NFKC", character)):
        if canvas.can_write(spelling, "SemiBold"):
            return spelling
    reason = tr("the booklet's font has no {character} for the title", character=quoted(character))
    raise PuzzleError(reason)


def check_title(title: str, paper: str) -> None:
    printable_title(title, Canvas(paper))


def render(booklet: Booklet, *, puzzles: bool = True, solutions: bool = True) -> bytes:
    """Without its puzzles, it is the answer key."""
    canvas = Canvas(booklet.paper)
    booklet = booklet._replace(title=printable_title(booklet.title, canvas))
    canvas.pdf.set_title(booklet.title)
    if puzzles and booklet.has_rules_page:
        add_rules_page(canvas, booklet.title)
    if puzzles:
        for section in booklet.sections:
            _add_puzzles(canvas, booklet, section)
    if solutions:
        for entries in _solution_runs(booklet):
            _add_solutions(canvas, booklet, entries)
    return bytes(canvas.pdf.output())


def _shapes(entries: Sequence[Entry]) -> set[Shape]:
    return {Shape.of(entry.puzzle) for entry in entries}


def _add_puzzles(canvas: Canvas, booklet: Booklet, entries: Sequence[Entry]) -> None:
    paper, shapes = booklet.paper, _shapes(entries)
    roomy = layout.most_that_fit(paper, shapes, layout.PENCIL_CELL, len(entries))
    count = booklet.per_page or roomy
    layout.check_fit(paper, shapes, count)
    slots, heading = layout.slots_for(paper, shapes, count), _heading(entries)
    for page in batches(entries, count):
        canvas.pdf.add_page()
        draw_header(canvas, booklet.title, heading, asks_name=True)
        for entry, slot in zip(page, slots, strict=False):
            placed = _captioned(canvas, entry, slot)
            placed.draw()
            _draw_id(canvas, entry, slot, placed.bottom + 1)
        draw_footer(canvas, rules_in_brief())


def _heading(entries: Sequence[Entry]) -> str:
    """Nothing, if they are of several kinds."""
    (size, grade), *others = {(entry.size, entry.grade) for entry in entries}
    return "" if others else tr("{size} · {difficulty}", size=size, difficulty=grade)


def _solution_runs(booklet: Booklet) -> Iterator[list[Entry]]:
    """To save paper, neighbouring sections share pages if as many of each fit on one."""

    def density(section: Sequence[Entry]) -> int:
        return layout.most_that_fit(booklet.paper, _shapes(section), layout.READABLE_CELL)

    for _, sections in groupby(booklet.sections, density):
        yield [entry for section in sections for entry in section]


def _add_solutions(canvas: Canvas, booklet: Booklet, entries: Sequence[Entry]) -> None:
    paper, shapes = booklet.paper, _shapes(entries)
    readable = layout.most_that_fit(paper, shapes, layout.READABLE_CELL, len(entries))
    count = max(booklet.per_page or 1, readable)
    slots = layout.slots_for(paper, shapes, count)
    for page in batches(entries, count):
        canvas.pdf.add_page()
        draw_header(canvas, booklet.title, tr("Solutions"), asks_name=False)
        for entry, slot in zip(page, slots, strict=False):
            _captioned(canvas, entry, slot).draw(entry.solution)
        draw_footer(canvas)


def _captioned(canvas: Canvas, entry: Entry, slot: PaperBox) -> PlacedBoard:
    """Writes the caption, and gives the board's place under it."""
    message = phrase("No. {number} · {size} · {difficulty}")
    caption = tr(message, number=entry.number, size=entry.size, difficulty=entry.grade)
    canvas.write(caption, CAPTION, slot.middle, slot.y + 3.5, CENTRE, slot.width)
    cell = Shape.of(entry.puzzle).cell_size(slot)
    return PlacedBoard(canvas, entry.puzzle, slot.middle, slot.y + layout.CAPTION, cell)


def _draw_id(canvas: Canvas, entry: Entry, slot: PaperBox, top: float) -> None:
    style = Type("Regular", Shape.of(entry.puzzle).id_size(slot), NOTE)
    for index, line in enumerate(canvas.lines(write_id(entry.puzzle), style, slot.width), 1):
        baseline = top + index * style.size * layout.ID_LINE_SPACING
        canvas.write(line, style, slot.middle, baseline, CENTRE)
