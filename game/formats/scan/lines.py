"""A line of the input, once its kind is known, and what the lines above a grid say of it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Final, NamedTuple

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.formats.pieces import read_size
from game.text import phrase, tr

BLANKS: Final = frozenset(".-_+*?")  # each stands for a point without a number
DIGITS: Final = frozenset("01234")
MARKS: Final = BLANKS | DIGITS
PADDING: Final = " \t,;\"'"  # what a spreadsheet puts around a line

_COMMENT: Final = re.compile(r"""[\s,;]["']?#""")
_SIZE: Final = re.compile(r"(?<![\w.])([0-9]{1,9}+)\s*+x\s*+([0-9]{1,9}+)(?!:[a-z]*+[0-9])", re.I)
_ONLY_A_SIZE: Final = re.compile(rf"""(?:slant[\s,;"']++)?{_SIZE.pattern}""", re.I)


class LineKind(Enum):
    BLANK = auto()
    NOTE = auto()  # a title, a comment or prose
    ROW = auto()  # has no words, so it may belong to a grid
    ENTRY = auto()  # holds game IDs or links
    SECTION = auto()  # starts a save, a pzprv3 file or a Janko text, and stands for all of it


class Line(NamedTuple):
    number: int
    kind: LineKind
    text: str
    games: tuple[Game, ...] = ()


def at_line(number: int, reason: object) -> PuzzleError:
    return PuzzleError(tr("line {number}: {reason}", number=number, reason=reason))


@contextmanager
def blaming(number: int) -> Iterator[None]:
    """Puts a line's number in front of any refusal."""
    try:
        yield
    except PuzzleError as error:
        raise at_line(number, error) from None


def without_comment(text: str) -> str:
    comment = _COMMENT.search(text)
    return text[: comment.start()].rstrip(" ") if comment else text


class Heading(NamedTuple):
    title: Line | None = None  # the last of the notes
    sizes: frozenset[tuple[int, int]] = frozenset()  # each one that is named, as columns and rows
    is_binding: bool = False  # it is only a size, so it cannot be about some other puzzle

    def bound_to(self, columns: str, rows: str, number: int) -> "Heading":
        """To the size that stands alone on the line with this number."""
        with blaming(number):
            return Heading(self.title, frozenset([read_size(columns, rows)]), is_binding=True)

    def confirms(self, width: int, height: int) -> bool:
        """Whether it names the size of a grid of so many points."""
        return (width - 1, height - 1) in self.sizes or (height - 1, width - 1) in self.sizes

    def check(self, width: int, height: int) -> None:
        """A size may count points, or put the rows first, unless that would hide missing rows."""
        if self.confirms(width, height):
            return
        as_wide = sorted(size for size in self.sizes if size[0] == width - 1)
        if not as_wide and ({(width, height), (height, width)} & self.sizes or not self.is_binding):
            return
        columns, rows = (as_wide or sorted(self.sizes))[0]
        if as_wide and height - 1 < rows:
            message = phrase(
                "the grid is {size} cells, but its heading says {stated}: "
                "a row is missing, so it may be cut off"
            )
        else:
            message = phrase("the grid is {size} cells, but its heading says {stated}")
        raise PuzzleError(tr(message, size=f"{width - 1}x{height - 1}", stated=f"{columns}x{rows}"))


def heading_of(notes: Sequence[Line]) -> Heading:
    """From the last paragraph of notes."""
    if not notes:
        return Heading()
    title = notes[-1]
    if stated := _ONLY_A_SIZE.fullmatch(title.text.strip(PADDING)):
        return Heading(title).bound_to(stated[1], stated[2], title.number)
    named = (size for note in notes for size in _SIZE.findall(note.text))
    return Heading(title, frozenset((int(columns), int(rows)) for columns, rows in named))


def is_only_a_size(line: Line) -> bool:
    return bool(_ONLY_A_SIZE.fullmatch(line.text.strip(PADDING)))
