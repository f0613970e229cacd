"""What the notes above a grid say about it."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.core.puzzle import PuzzleError
from game.formats.pieces import read_size
from game.formats.scan.lines import PADDING, Line, blaming
from game.text import tr

_SIZE: Final = re.compile(r"(?<![\w.])([0-9]{1,9}+)\s*+x\s*+([0-9]{1,9}+)(?!:[a-z]*+[0-9])", re.I)
_ONLY_A_SIZE: Final = re.compile(rf"""(?:slant[\s,;"']++)?{_SIZE.pattern}""", re.I)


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
        stated = (as_wide or sorted(self.sizes))[0]
        values = {"size": f"{width - 1}x{height - 1}", "stated": f"{stated[0]}x{stated[1]}"}
        if as_wide and height - 1 < stated[1]:
            raise PuzzleError(
                tr(
                    "the grid is {size} cells, but its heading says {stated}: "
                    "a row is missing, so it may be cut off",
                    **values,
                )
            )
        raise PuzzleError(tr("the grid is {size} cells, but its heading says {stated}", **values))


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
