"""A quick search of a whole text for any sign of a puzzle. It errs towards finding one."""

import re
from typing import Final

from game.formats.decoding import percent_decoded
from game.formats.pieces import split_row
from game.formats.scan.entries import LOOSE_ID, fills_a_square
from game.formats.tables import sizes_that_fit
from game.formats.tatham import is_description

_NAMES: Final = ("savefile", "pzprv3", "gokigen", "puzz.link", "pzv.jp", "sgtpuzzles:")
_JANKO_HEADING: Final = re.compile(r"\n[ \t\[]*+problem[ \t\],;]*+\n")
_ROW: Final = r"""[0-4._+*?|\\/,;"'>-][0-4._+*?|\\/,;"'> \t-]*+(?:#.*+)?\n"""
_TWO_ROWS: Final = re.compile(rf"\n[ \t]*+{_ROW}\s*+{_ROW}")
_FIELD: Final = re.compile(r"""(?<![^\s,;|"'`*>])(?:[0-4z]|[a-y](?![a-z]))++(?![^\s,;|"'`*])""")
_SIDE: Final = re.compile(r"""(?<![^\s,;|"'`*>#])[0-9]{1,3}+(?![0-9a-z:-])""")


def may_hold_a_puzzle(text: str) -> bool:
    text = f"\n{percent_decoded(percent_decoded(text))}\n".lower()
    if any(name in text for name in _NAMES) or _JANKO_HEADING.search(text):
        return True
    if any(each[1] or fills_a_square(each[0], each[2]) for each in LOOSE_ID.finditer(text)):
        return True
    return bool(_TWO_ROWS.search(text)) or any(map(_has_a_description, text.split("\n")))


def _has_a_description(line: str) -> bool:
    """Alone, or in a table's row with two sides."""
    fields = [field for field in _FIELD.findall(line) if len(field) >= 9 or not field.isdigit()]
    if not fields:
        return False
    sides = [int(side) for side in _SIDE.findall(line)]
    if any(is_description(field, 3) for field in fields):
        return len(sides) > 1 or len(split_row(line.lstrip("> "))) == 1
    distinct = set(sides)
    return len(sides) > 1 and any(sizes_that_fit(field, distinct, distinct) for field in fields)
