"""A title as it can be printed."""

import unicodedata
from typing import Final

from game.core.puzzle import PuzzleError
from game.formats.pieces import quoted
from game.printing.canvas import Canvas
from game.text import tr, tr_plural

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
        raise PuzzleError(
            tr_plural(
                "the title is too long: the limit is {count} character",
                "the title is too long: the limit is {count} characters",
                LONGEST_TITLE,
            )
        )
    return "".join(_spelling(character, canvas) for character in title)


def _spelling(character: str, canvas: Canvas) -> str:
    """A ligature that the fonts lack can still be written as its letters."""
    for spelling in (character, unicodedata.normalize("NFKC", character)):
        if canvas.can_write(spelling, "SemiBold"):
            return spelling
    raise PuzzleError(
        tr("the booklet's font has no {character} for the title", character=quoted(character))
    )
