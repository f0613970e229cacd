"""A line of the input, once its kind is known."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Final, NamedTuple

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.text import tr

BLANKS: Final = frozenset(".-_+*?")  # each stands for a point without a number
DIGITS: Final = frozenset("01234")
MARKS: Final = BLANKS | DIGITS
PADDING: Final = " \t,;\"'"  # what a spreadsheet puts around a line

_COMMENT: Final = re.compile(r"""[\s,;]["']?#""")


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
