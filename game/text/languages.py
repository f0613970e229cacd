"""The languages that the game speaks, and which of them is in use."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Final

from game.assets_folder import asset_path
from game.text import catalogue_in_use, use_catalogue

ENGLISH: Final = "en"
OWN_NAMES: Final = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ja": "日本語",
}
LANGUAGES: Final = tuple(OWN_NAMES)

_in_use = ENGLISH


def language() -> str:
    return _in_use


def use_language(code: str) -> None:
    """Raises OSError if its catalogue cannot be read."""
    global _in_use
    use_catalogue(_catalogue_of(code))
    _in_use = code


@cache
def _catalogue_of(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with open(asset_path(f"languages/{code}/messages.mo"), "rb") as file:
        return GNUTranslations(file)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    global _in_use
    before, catalogue = _in_use, catalogue_in_use()
    if code != before:
        use_language(code)
    try:
        yield
    finally:
        _in_use = before
        use_catalogue(catalogue)


def language_of(tag: str) -> str:
    """From a name such as `de-AT` or `fr_CA.UTF-8`."""
    return tag.strip().replace("_", "-").replace(".", "-").replace("@", "-").split("-")[0].lower()


def first_offered(tags: Iterable[str], offered: Sequence[str] = LANGUAGES) -> str:
    """The first of a person's languages that is offered, or else the first that is offered."""
    return next((code for code in map(language_of, tags) if code in offered), offered[0])
