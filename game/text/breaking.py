"""Where a line may end. Japanese has no spaces, so its phrases are told by their scripts."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

NO_BREAK_SPACE: Final = "\xa0"
_HIRAGANA: Final = "\u3041-\u309f"
_FIRST_WIDE: Final = "\u3000"
_WIDE: Final = f"{_FIRST_WIDE}-\u30ff\u4e00-\u9fff\uff00-\uffef"
_STOPS: Final = "、。，．：；！？）」』・"  # noqa: RUF001
OPENS_NO_LINE: Final = f"{_STOPS}ー々〜…ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ,.:;!?)"
ENDS_NO_LINE: Final = "（「『("  # noqa: RUF001

# These two are compiled when first used, since their ranges would slow every start.
_HAS_WIDE: Final = f"[{_WIDE}]"
_STEM_ENDS: Final = "いえきしびみめり"  # as in the compounds 行き止まり and 読み込む
_KANA_WORDS: Final = "この|その|どの|どちら|すべて|すでに|つなが|あと|もう"
_PHRASE_END: Final = (
    # A phrase ends in hiragana or a stop. Polite お and ご belong to the word after them.
    f"(?:(?<=[{_HIRAGANA}])(?<![おご{_STEM_ENDS}])(?![{_HIRAGANA}])|(?<=[{_STOPS}を])"
    f"|(?<=[はがにで])(?={_KANA_WORDS})|(?<=[{_WIDE}])(?=[{ENDS_NO_LINE}]))"
    f"(?<![{ENDS_NO_LINE}])(?![{OPENS_NO_LINE} ])"
    # A particle stays with the bracket before it, a sign with its word, and set phrases whole.
    f"(?!(?<=[）」』])[{_HIRAGANA}]|（.）|(?<=もう)一|(?<=つ)目)"  # noqa: RUF001
)
_AFTER_SPACE_OR_HYPHEN: Final = re.compile(r"(?<= )|(?<=[^\W\d]{3}-)(?=[^\W\d]{3})")


class Lines(NamedTuple):
    lines: tuple[str, ...]
    breaks_a_word: bool


@lru_cache(maxsize=1024)
def has_wide_letters(text: str) -> bool:
    return max(text, default="") >= _FIRST_WIDE and re.search(_HAS_WIDE, text) is not None


@lru_cache(maxsize=512)
def pieces(text: str) -> tuple[str, ...]:
    """The parts that stay on one line if they can, each with any space that follows it."""
    spaced = " ".join(filter(None, re.split(r"[ \t\r\n]", text)))
    words = _AFTER_SPACE_OR_HYPHEN.split(spaced)
    if has_wide_letters(text):
        words = [phrase for word in words for phrase in re.split(_PHRASE_END, word)]
    return tuple(filter(None, words))


def wrapped(text: str, fits: Callable[[str], bool]) -> Lines:
    lines: list[str] = []
    breaks_a_word = False
    for piece in pieces(text):
        if lines and fits((lines[-1] + piece).rstrip(" ")):
            lines[-1] += piece
            continue
        while len(word := piece.rstrip(" ")) > 1 and not fits(word):  # a link, say
            length = _fair_end(word, longest_start(word, fits))
            breaks_a_word |= not has_wide_letters(word[length - 1 : length + 1])
            lines.append(piece[:length])
            piece = piece[length:]
        lines.append(piece)
    return Lines(tuple(line.rstrip(" ") for line in lines), breaks_a_word)


def longest_start(text: str, fits: Callable[[str], bool]) -> int:
    """At least one character."""
    length = 1
    while length < len(text) and fits(text[: length + 1]):
        length += 1
    return length


def _fair_end(word: str, most: int) -> int:
    for length in range(most, 0, -1):
        if word[length] not in OPENS_NO_LINE and word[length - 1] not in ENDS_NO_LINE:
            return length
    return most
