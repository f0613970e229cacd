"""`make messages`: brings each catalogue in `locales` up to date with the code, and compiles it.

Also the pseudo-language that tests use.
"""

import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from datetime import datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import __version__
from game.assets_folder import asset_path
from game.text import use_catalogue
from game.text.languages import ENGLISH, LANGUAGES, OWN_NAMES

ROOT: Final = Path(__file__).parents[1]
LOCALES: Final = ROOT / "locales"
TRANSLATED: Final = tuple(code for code in LANGUAGES if code != ENGLISH)
FOLDER: Final = Path("build/messages")
KEYWORDS: Final[dict[str, Any]] = {
    "tr": (1,),
    "phrase": (1,),
    "tr_plural": (1, 2),
    "tr_in": ((1, "c"), 2),
}
HEADER: Final = r"""# Made by a language model, and not reviewed by a speaker. Keep to glossary.md.
msgid ""
msgstr ""
"Language: {code}\n"
"Plural-Forms: {plural_forms}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""
GROWTH: Final = 0.4
# No plain vowel is left, so a word that has one never went through the catalogue.
_ACCENTED: Final = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")


@cache
def found_in(folder: str) -> list[Any]:
    methods = [("**.py", "python"), ("**.js", "javascript")]
    found = extract_from_dir(ROOT / folder, methods, {}, KEYWORDS, ("Translators:",))
    with redirect_stderr(io.StringIO()):  # it warns of every f-string that fills a placeholder
        return list(found)


def extracted() -> Catalog:
    catalogue = Catalog(project="Slant", version=__version__, locale="en", fuzzy=False)
    for folder in ("game", "assets/web"):
        for path, line, message, comments, context in found_in(folder):
            place = f"{folder}/{Path(path).as_posix()}", line
            catalogue.add(message, None, [place], auto_comments=comments, context=context)
    for each in catalogue:
        each.flags.clear()  # Babel takes a percent sign for a placeholder
    return catalogue


@cache
def translation(code: str) -> Catalog:
    """Empty, for a language that has only just been added."""
    path = LOCALES / f"{code}.po"
    if not path.exists():
        return Catalog(locale=code, project="Slant", fuzzy=False)
    with open(path, "rb") as file:
        return read_po(file, abort_invalid=True)


def forms_of(text: Any) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def characters_in(code: str) -> set[str]:
    texts = (text for each in translation(code) if each.id for text in forms_of(each.string))
    return set(OWN_NAMES[code]).union(*texts)


def page_words() -> dict[str, dict[str, str]]:
    """For each language, what the web page says itself, before the game runs or after it stops."""
    used = sorted({message for _, _, message, _, _ in found_in("assets/web")})
    return {
        code: {
            each: str(found.string)
            for each in used
            if (found := translation(code).get(each)) and found.string
        }
        for code in TRANSLATED
    }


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
    catalogue.creation_date = catalogue.revision_date = datetime(
        2026, 1, 1
    )  # the same bytes always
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
    LOCALES.mkdir(exist_ok=True)
    for code in TRANSLATED:
        catalogue = translation(code)
        catalogue.update(extracted(), no_fuzzy_matching=True)  # it keeps the objects
        with open(LOCALES / f"{code}.po", "wb") as file:
            file.write(HEADER.format(code=code, plural_forms=catalogue.plural_forms).encode())
            write_po(file, catalogue, 0, no_location=True, omit_header=True, ignore_obsolete=True)
        target = Path(asset_path(f"languages/{code}/messages.mo"))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(compiled(catalogue))
        missing = sum(not all(forms_of(each.string) or [""]) for each in catalogue)
        print(f"{code}: {missing} of {len(catalogue)} messages have no translation")
    print(f"{FOLDER / 'slant.pot'} says where each is used")


if __name__ == "__main__":
    main()
