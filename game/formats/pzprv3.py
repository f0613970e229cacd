"""The file format of puzz.link's editor: height, width, the points, then the cells."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Final

from game.core.game import Game, game_with
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.pieces import NUMBERS, Section, another_puzzle, read_size, read_table
from game.formats.puzzlink import CHANGED_RULES
from game.text import tr

HEADER: Final = re.compile(r"""^[ \t"']*pzprv3(?:\.[0-9]+)?[ \t,;"']*$""", re.I | re.M)
_LINE: Final = re.compile(r"""^[ \t,;"']*+.+""", re.M)  # any that is not blank
_EXTRA: Final = re.compile(r"\s*(?:info|history):")
_POINTS: Final = {**NUMBERS, ".": NO_CLUE, "-": NO_CLUE}
_CELLS: Final = {".": EMPTY, "1": BACKSLASH, "2": SLASH}


def find_file(text: str, position: int) -> Section | None:
    header = HEADER.search(text, position)
    if not header:
        return None
    line_before = text[position : header.start()].strip().rpartition("\n")[2]
    is_variant = line_before.lstrip(" \t\"'").startswith("v:")
    return Section(header.start(), partial(_read_section, text, header.end(), is_variant))


def _read_section(text: str, start: int, is_variant: bool) -> tuple[Game, int]:
    if is_variant:
        raise PuzzleError(tr(CHANGED_RULES))
    following = HEADER.search(text, start)
    lines = list(_LINE.finditer(text, start, following.start() if following else len(text)))
    game = read_lines([line[0] for line in lines])
    grid_lines = 2 * game.puzzle.rows + 1
    used = 3 + grid_lines
    while used < len(lines):
        if lines[used][0].startswith("TrialData"):  # an earlier copy of both grids
            used += 1 + grid_lines
        elif _EXTRA.match(lines[used][0]):
            used += _extra_length(lines[index][0] for index in range(used, len(lines)))
        else:
            break
    return game, lines[min(used, len(lines)) - 1].end()


def _extra_length(lines: Iterable[str]) -> int:
    """How many lines the editor's JSON takes: up to the brace that closes it."""
    depth = length = 0
    for line in lines:
        length += 1
        outside_strings = "".join(line.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        depth += outside_strings.count("{") - outside_strings.count("}")
        if depth <= 0:
            break
    return length


def read_lines(after_header: Sequence[str]) -> Game:
    lines = [line for each in after_header if (line := each.strip(" \t,;\"'"))]
    if any(line.startswith("v:") for line in lines[:4]):
        raise PuzzleError(tr(CHANGED_RULES))
    if lines and lines[0].lower() != "gokigen":
        raise another_puzzle("pzprv3 text", lines[0])
    if len(lines) < 3:
        raise PuzzleError(tr("the pzprv3 text is cut off before the puzzle's size"))
    columns, rows = read_size(lines[2], lines[1])
    clues = read_table("numbers", lines[3:], columns + 1, rows + 1, _POINTS)
    board = read_table("cells", lines[4 + rows :], columns, rows, _CELLS)
    return game_with(Puzzle(columns, rows, tuple(clues)), board)
