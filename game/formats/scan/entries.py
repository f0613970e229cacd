"""The puzzles that stand on one line: game IDs, links, and their shorter forms.

What gives no puzzle, but looks like the remains of one of these, is refused.
"""

import re
from collections.abc import Iterator
from math import isqrt
from typing import Final

from game.core.game import Game
from game.core.puzzle import MAX_SIDE, TIERS, Puzzle, PuzzleError
from game.formats import pzprv3, tatham
from game.formats.decoding import percent_decoded
from game.formats.links import is_penpa, read_link, why_no_puzzle
from game.formats.pieces import quoted
from game.formats.puzzlink import refuse_variant
from game.formats.tables import TableReader
from game.formats.tatham import DESCRIPTION, is_description, points_covered
from game.text import phrase, tr

_IN_WORD: Final = r"""[^\s"'`<>()\[\]{},;|*]"""
WORD: Final = re.compile(_IN_WORD + "+")
_MAY_HOLD_ONE: Final = re.compile(r"[:#/?%]|[0-9]{9}|[0-9][a-zA-Z]|[a-z][0-9]")
_LINK_OR_ID: Final = re.compile(
    rf"(?<!{_IN_WORD})(?={_IN_WORD}*?[#/?]|[0-9]++x[0-9]|sgtpuzzles:){_IN_WORD}++", re.I
)
_ONE_LINE_PZPRV3: Final = re.compile(r"pzprv3(?:\.[0-9]{1,3})?/", re.I)
_AFTER_PZPRV3: Final = re.compile(r" (?:[0-9]++x[0-9]++:|https?://)")
_ID: Final = re.compile(r"[0-9]++[xX][0-9]++\w{0,9}[:#].")
_SIZE: Final = r"(?<![0-9a-zA-Z_.])[0-9]{1,30}+\s*+[xX]\s*+[0-9]{1,30}+"
# These could also be titles, such as `12:30` or `5x5: easy`.
LOOSE_ID: Final = re.compile(
    rf"(?:({_SIZE})|(?<![\w.:-])[0-9]{{1,3}}+)(?:d[a-z])?\s*+:\s*+(?=([0-9a-z]++))"
)
_LEAST_BARE_SIDE: Final = 4  # anything smaller is too easily a code or a name

_WITHOUT_COLON: Final = re.compile(
    r"(?<![\w.])([0-9]{1,3}+)x([0-9]{1,3})(?:d[eh])?\W?(?=([0-9a-z]++)(?![\w:]))"
)
_WITHOUT_QUESTION_MARK: Final = re.compile(r"gokigen/[0-9]++/[0-9]++/\w\S*+")
# A size, a date or a number, perhaps with a word: `5x5de`, `week1`, `v2`, `5x5_easy`, `2nd`.
_HEADING: Final = re.compile(
    r"[^a-z]*+|[^0-9]*+|[0-9]++x[0-9]++(?:d[eh])?|[a-z][0-9.]++|[0-9]++(?:st|nd|rd|th)"
    r"|(?:[0-9]++x[0-9]++[\W_]?)?[a-y]{3}[^#]*+"
)


def read_entries(line: str, table: TableReader) -> list[Game]:
    """Empty for a line that holds no puzzle; one that seems to hold a damaged one is refused."""
    if not _MAY_HOLD_ONE.search(line):
        return list(map(Game, table.read_row(line)))
    line = percent_decoded(percent_decoded(line))  # a mail filter may have wrapped the link again
    line, *files = _ONE_LINE_PZPRV3.split(line)
    for address in [line, *files][:-1]:
        refuse_variant(address)
    if files:
        line = line.rpartition(" ")[0]  # without the address that carries the first file
    games = list(map(Game, _read_puzzles(line, table)))
    for file in files:
        more = _AFTER_PZPRV3.search(file) if "{" not in file else None
        end = more.start() if more else len(file)
        games.append(pzprv3.read_lines(file[:end].rstrip(">)]").split("/")))
        if not file.endswith("?"):  # or else it is the address of the next file
            games += map(Game, _read_puzzles(file[end:], table))
    return games


def _read_puzzles(line: str, table: TableReader) -> list[Puzzle]:
    found: dict[int, Puzzle] = {}

    def take(word: re.Match[str]) -> str:
        if puzzle := _read_word(word[0].rstrip("!?")):
            found[word.start()] = puzzle
            return "\0" * len(word[0])
        return word[0]

    rest = _LINK_OR_ID.sub(take, line)
    for start, end, puzzle in _read_loose_ids(rest):
        found[start] = puzzle
        rest = rest[:start] + "\0" * (end - start) + rest[end:]
    puzzles = [found[start] for start in sorted(found)]
    if not puzzles and (alone := table.read_row(line) or _read_bare(line)):
        return alone
    _refuse_remains(rest, has_puzzle=bool(puzzles))
    return puzzles


def _read_word(word: str) -> Puzzle | None:
    if not _ID.match(word):
        return read_link(word)
    return None if word.partition(":")[2] in TIERS else tatham.read_id(word.rstrip("."))


def _read_loose_ids(line: str) -> Iterator[tuple[int, int, Puzzle]]:
    """Those with spaces in them, with text against them, or with one number for a size."""
    for match in LOOSE_ID.finditer(line) if ":" in line else ():
        start, end = match.start(), match.end(2)
        description, is_alone = match[2], end - start == len(line)
        is_spaced, is_in_prose = match[0][-1].isspace(), not is_alone and not match[1]
        is_of_one_sort = description.isalpha() or description.isdigit()
        if description in TIERS or (is_spaced and is_in_prose and is_of_one_sort):
            continue  # the digits of `Day 1: 2024` happen to add up
        if is_in_prose and len(description) < 6 and not fills_a_square(match[0], description):
            continue  # as below, but much quicker over a big file of times and ratios
        try:
            puzzle = tatham.read_id(line[start:end])
        except PuzzleError:
            is_a_time = re.fullmatch("[0-9]{1,2}:[0-9]{2}", line)
            if is_alone and re.search("[0-9]", description) and not is_a_time:
                raise
            if is_description(description, 3 if match[1] else 6):
                raise
            continue
        is_a_word = description.isalpha() and description != tatham.write_description(puzzle)
        if not (is_spaced and is_a_word):  # and so may the letters of a word
            yield start, end, puzzle


def fills_a_square(start: str, description: str) -> bool:
    side = int(start.partition(":")[0].partition("d")[0].strip())
    return points_covered(description) == (side + 1) ** 2


def _read_bare(line: str) -> list[Puzzle]:
    """A description alone, as puzzle-slant.com keeps it: the board is a square."""
    description = line.strip(" \t,;\"'")
    if not is_description(description, 8):
        return []
    points = points_covered(description)
    side = isqrt(points) - 1
    if (side + 1) ** 2 != points or not _LEAST_BARE_SIDE <= side <= MAX_SIDE:
        return []
    puzzle = tatham.read_description(side, side, description)
    clues, width = puzzle.clues, side + 1
    border = clues[:width] + clues[-width:] + clues[::width] + clues[side::width]
    # A description of some other shape, folded into a square, puts inner numbers on the border.
    return [puzzle] if max(border) <= 2 else []


def _refuse_remains(rest: str, *, has_puzzle: bool) -> None:
    """`rest` is a line without the puzzles that were read from it."""
    if link := _WITHOUT_QUESTION_MARK.search(rest):
        raise _not_an_entry(link[0])
    for match in _WITHOUT_COLON.finditer(rest.lower()):
        word, description = rest[match.start() : match.end(3)], match[3]
        points, covered = (int(match[1]) + 1) * (int(match[2]) + 1), points_covered(description)
        is_whole = covered == points and not description.isalpha() and not description.isdigit()
        is_most = is_description(description, 3) and (word == rest or 2 * covered > points)
        if is_most or (is_whole and DESCRIPTION.fullmatch(description)):
            raise _not_an_entry(word)
    if has_puzzle:
        return
    words = WORD.findall(rest)
    if is_penpa(rest):
        worded = [word for word in words if re.search(r"[^\W\d_]{2}", word)]
        if worded and all(map(is_penpa, worded)):  # in a sentence, it is only mentioned
            raise PuzzleError(why_no_puzzle(worded[0]))
    for word in (word for word in words if len(word) >= 5):
        description = word.rstrip(".!?").rpartition(":")[2]
        is_size = re.fullmatch("[0-9]++(?:x[0-9]++)+", description)
        if not is_size and is_description(description, 5 if len(words) == 1 else 8):
            message = phrase(
                "{text} looks like a game ID without its size, which comes first, as in 3x2:b0f2a0"
            )
            raise PuzzleError(tr(message, text=quoted(word)))


def refuse_odd_entry(line: str) -> None:
    """Within a list, one word that starts as an entry does must be a heading or another link."""
    if not re.fullmatch(r"[0-9a-z]\S*+", line):
        return
    if reason := why_no_puzzle(line):
        if re.search("#(?:[0-9]|daily$)", line):
            raise PuzzleError(reason)
    elif not _HEADING.fullmatch(line.rstrip(",;")):
        raise _not_an_entry(line)


def _not_an_entry(text: str) -> PuzzleError:
    return PuzzleError(tr("{text} is not a game ID or a link", text=quoted(text)))
