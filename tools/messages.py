"""Extracts every message with Babel, and compiles a pseudo-language from them: `make messages`."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from game import __version__
from game.text import use_catalogue

PACKAGE: Final = Path(__file__).parents[1] / "game"
FOLDER: Final = Path("build/messages")
KEYWORDS: Final[dict[str, Any]] = {
    "tr": (1,),
    "phrase": (1,),
    "tr_plural": (1, 2),
    "tr_in": ((1, "c"), 2),
}
GROWTH: Final = 0.4
# No plain vowel is left, so a word that has one never went through the catalogue.
_ACCENTED: Final = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")


def extracted() -> Catalog:
    catalogue = Catalog(project="Slant", version=__version__, locale="en", fuzzy=False)
    found = extract_from_dir(PACKAGE, keywords=KEYWORDS, comment_tags=("Translators:",))
    for path, line, message, comments, context in found:
        catalogue.add(
            message, None, [(f"game/{path}", line)], auto_comments=comments, context=context
        )
    return catalogue


def stretched(message: str) -> str:
    """Accented, and with each word longer by its share of `GROWTH`. Placeholders stay."""
    letters = added = 0

    def stretch(found: re.Match[str]) -> str:
        nonlocal letters, added
        if found[0].startswith("{"):
            return found[0]
        word = found[0].rstrip()
        letters += len(found[0])
        extra = math.ceil(letters * GROWTH) - added
        added += extra
        return (word + (word.lower() * 2)[:extra]).translate(_ACCENTED) + found[0][len(word) :]

    return re.sub(r"\{.*?\}|[A-Za-z]{2,} ?|[aAI] ?", stretch, message)


@cache
def pseudo_catalogue() -> Catalog:
    catalogue = extracted()
    for message in catalogue:
        if isinstance(message.id, str):
            message.string = stretched(message.id) if message.id else message.string
        else:
            message.string = tuple(map(stretched, message.id))
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


@contextmanager
def pseudo_language() -> Iterator[None]:
    use_catalogue(GNUTranslations(io.BytesIO(compiled(pseudo_catalogue()))))
    try:
        yield
    finally:
        use_catalogue(NullTranslations())


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    template = extracted()
    with open(FOLDER / "slant.pot", "wb") as file:
        write_po(file, template)
    (FOLDER / "pseudo.mo").write_bytes(compiled(pseudo_catalogue()))
    print(f"{len(template)} messages are in {FOLDER / 'slant.pot'}")


if __name__ == "__main__":
    main()
