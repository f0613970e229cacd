"""Bytes or pasted text, however they were saved or typed, as clean text with `\\n` line ends."""

import codecs
import re
from typing import Final

from game.core.puzzle import PuzzleError
from game.text import tr

# What word processors, chat programs and Japanese keyboards put in place of plain characters.
_PLAIN_FORMS: Final[dict[int, str]] = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"), ""),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)], ""),  # text direction
    **dict.fromkeys([0xA0, 0x202F, 0x205F, 0x3000, *range(0x2000, 0x200B)], " "),
    **dict.fromkeys(map(ord, "\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e\xab\xbb\u300c\u300d\x93\x94"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019\x91\x92"), "'"),
    **dict.fromkeys([0x2212, 0x96, 0x97, *range(0x2010, 0x2016)], "-"),
    **dict.fromkeys(map(ord, "\xb7\u30fb"), "."),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    0x2026: "...",
    0x2571: "/",
    0x2572: "\\",
    0xD7: "x",
}


def clean_text(data: bytes | str) -> str:
    text = data if isinstance(data, str) else _decode(data)
    text = text.replace("\r\n", "\n").translate(_PLAIN_FORMS).rstrip("\0")
    if "\0" in text:
        raise PuzzleError(tr("this is not a text file, so it holds no puzzle that Slant can read"))
    return text


def _decode(data: bytes) -> str:
    # These functions are built in; the browser's Python lacks the codecs of the same names.
    if data.startswith(codecs.BOM_UTF32_LE):
        return codecs.utf_32_le_decode(data, "replace", True)[0]
    if data.startswith(codecs.BOM_UTF32_BE):
        return codecs.utf_32_be_decode(data, "replace", True)[0]
    # Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
    even_zeros, odd_zeros = data[::2].count(0), data[1::2].count(0)
    if data.startswith(codecs.BOM_UTF16_LE) or odd_zeros - even_zeros > len(data) // 4:
        return codecs.utf_16_le_decode(data, "replace", True)[0]
    if data.startswith(codecs.BOM_UTF16_BE) or even_zeros - odd_zeros > len(data) // 4:
        return codecs.utf_16_be_decode(data, "replace", True)[0]
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Puzzles are ASCII, so the choice of an old encoding touches little but titles.
        return codecs.latin_1_decode(data.removeprefix(codecs.BOM_UTF8))[0]


def percent_decoded(text: str) -> str:
    def decode(escapes: re.Match[str]) -> str:
        data = bytes.fromhex(escapes[0].replace("%", ""))
        return data.decode(errors="replace").translate(_PLAIN_FORMS)

    return re.sub("(?:%[0-9a-fA-F]{2})+", decode, text)
