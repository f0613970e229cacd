"""The name of the place, as its public screen shows it."""

import unicodedata
from typing import Final

from game.formats.pieces import quoted
from game.text import phrase, tr

LONGEST: Final = 40
# The bold screen font is cut to have them all: Latin, Greek and Cyrillic.
CHARACTERS: Final = frozenset("–—‘’“”„•…€").union(
    map(chr, (*range(0x20, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x149), *range(0x14A, 0x17F))),
    map(chr, range(0x218, 0x21C)),
    map(chr, (0x386, 0x388, 0x389, 0x38A, 0x38C, *range(0x38E, 0x3A2), *range(0x3A3, 0x3CF))),
    map(chr, (*range(0x400, 0x460), 0x490, 0x491)),
)


def read_title(value: object) -> str:
    """Raises ValueError."""
    title = _as_shown(value) if isinstance(value, str) else None
    if title is None or len(title) > LONGEST:
        raise ValueError(tr("must be text in quotes, of at most {most} characters", most=LONGEST))
    if strange := [each for each in title if each not in CHARACTERS]:
        fault = phrase("the font has no {character}; use Latin, Greek or Cyrillic letters")
        raise ValueError(tr(fault, character=quoted(strange[0])))
    return title


def _as_shown(text: str) -> str:
    return " ".join("".join(map(_spelling, unicodedata.normalize("NFC", text))).split())


def _spelling(character: str) -> str:
    """Pasted text brings soft hyphens, special dashes and ligatures, which the font lacks."""
    if character in CHARACTERS:
        return character
    compatible = unicodedata.normalize("NFKC", character)
    plain = {"Cf": "", "Pd": "-"}.get(unicodedata.category(character), compatible)
    return plain if CHARACTERS.issuperset(plain) else character
