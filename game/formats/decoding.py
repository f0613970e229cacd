"""Bytes or pasted text, however they were saved or typed, as clean text with `\\n` line ends."""

import codecs
import json
import re
from typing import Final

from game.core.puzzle import PuzzleError
from game.text import phrase, tr

UNREADABLE: Final = "\ufffd"  # stands for each byte that is not Unicode
NOT_UNICODE: Final = phrase("the file is not Unicode text: save it as UTF-8")
_NOT_TEXT: Final = phrase("this is not a text file, so it holds no puzzle that Slant can read")

# What word processors, chat programs and Japanese keyboards put in place of plain characters.
_PLAIN_FORMS: Final[dict[int, str]] = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"), ""),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)], ""),  # text direction
    **dict.fromkeys([0xA0, 0x202F, 0x205F, 0x3000, *range(0x2000, 0x200B)], " "),
    **dict.fromkeys(map(ord, "\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e\xab\xbb\u300c\u300d"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys([0x2212, *range(0x2010, 0x2016)], "-"),
    **dict.fromkeys(map(ord, "\xb7\u30fb"), "."),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    0x2026: "...",
    0x2571: "/",
    0x2572: "\\",
    0xD7: "x",
    # Puzzles are ASCII, so of an old Windows file's other bytes only the same signs matter.
    **dict.fromkeys(range(0xDC80, 0xDD00), UNREADABLE),
    **dict(zip(map(ord, "\udcd7\udca0\udcb7\udc96\udc97\udc91\udc92"), "x .--''", strict=True)),
    **dict.fromkeys(map(ord, "\udc84\udc93\udc94\udcab\udcbb"), '"'),
    0xDC85: "...",
}


def decoded(data: bytes, errors: str = "strict") -> str:
    """UTF-8, UTF-16 or UTF-32. Raises UnicodeDecodeError."""
    # `data.decode(name)` would need codec modules that a browser lacks; these are built in.
    name = json.detect_encoding(data).removesuffix("-sig").replace("-", "_")
    text: str = getattr(codecs, f"{name}_decode")(data, errors, True)[0]
    return text


def clean_text(data: bytes | str) -> str:
    try:
        text = data if isinstance(data, str) else decoded(data, "surrogateescape")
    except UnicodeDecodeError:
        raise PuzzleError(tr(_NOT_TEXT)) from None
    text = text.replace("\r\n", "\n").translate(_PLAIN_FORMS).rstrip("\0")
    if "\0" in text:
        raise PuzzleError(tr(_NOT_TEXT))
    return text


def percent_decoded(text: str) -> str:
    def decode(escapes: re.Match[str]) -> str:
        data = bytes.fromhex(escapes[0].replace("%", ""))
        return data.decode(errors="replace").translate(_PLAIN_FORMS)

    return re.sub("(?:%[0-9a-fA-F]{2})+", decode, text)
