"""Every sentence that a player sees passes through here, whole, on its way to the screen.

Placeholders are named, as in `tr("Play {band}", band=name)`. Translate at the moment of showing:
a constant holds `phrase("…")`, and its user calls `tr` on it.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()  # English, until another is put in use
STOPS = tuple(".!?…:。！？")  # noqa: RUF001


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue_in_use() -> NullTranslations:
    """For the key of whatever keeps translated text."""
    return _catalogue


def tr(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def tr_plural(one: str, several: str, count: int, /, **values: object) -> str:
    """Both forms may use `{count}`."""
    return _catalogue.ngettext(one, several, count).format(count=count, **values)


def tr_in(context: str, message: str, /, **values: object) -> str:
    """For English words that mean different things in different places."""
    return _catalogue.pgettext(context, message).format(**values)


def phrase(message: str) -> str:
    """Marks a message for the catalogue without translating it yet."""
    return message


def sentence(clause: str) -> str:
    """An error's clause as a sentence. One that opens with a file name or link keeps its case."""
    first = clause.split(" ", 1)[0]
    text = clause[:1].upper() + clause[1:] if first.replace("’", "").isalpha() else clause
    # Translators: this closes an error message, which has no full stop of its own.
    return tr("{clause}.", clause=text.rstrip("."))


def stopped(words: str) -> str:
    """A label or a title, ending so that a voice pauses after it."""
    return words if not words or words.endswith(STOPS) else tr("{clause}.", clause=words)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return tr_in("between sentences", " ").join(filter(None, parts)).replace("。 ", "。")
