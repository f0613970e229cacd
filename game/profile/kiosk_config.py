"""The operator's settings for a kiosk, from TOML."""

import json
import re
import tomllib
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any, NamedTuple

from game.core.generator import tiers_for
from game.core.generator.bands import STANDARD_SIZES
from game.core.puzzle import TIERS, PuzzleError
from game.formats.decoding import NOT_UNICODE, decoded
from game.profile.band import LEAST_SIDE, MOST_SIDE, Band
from game.profile.venue import MODES
from game.profile.venue.title import read_title
from game.text import tr
from game.text.languages import LANGUAGES

MAX_CONFIG_BYTES = 20_000
MOST_KEYS = 30  # that are searched for a broken one
MOST_SIZES = 12  # what the size menu holds
STANDARD_BANDS = tuple(Band(*size, tier) for size in STANDARD_SIZES for tier in ("easy", "medium"))

_PIN = re.compile(r"[0-9]{4,8}|[0-9a-f]{32}:[0-9a-f]{64}")  # a site has its salt and hash
_NOT_TOML = (ValueError, RecursionError)  # a number too long for Python is a plain ValueError
_CURLY = "[\u2018-\u201e\xab\xbb\u2039\u203a\u300c\u300d\uff02]"
_CURLY_DELIMITER = re.compile(rf"(?:^|[=\[,])\s*+{_CURLY}|{_CURLY}\s*+(?:[\],#]|$)")


class QuietHours(NamedTuple):
    start: int  # minutes after midnight
    end: int

    def hold(self, minute: int) -> bool:
        if self.start < self.end:
            return self.start <= minute < self.end
        return not self.end <= minute < self.start


def read_quiet_hours(value: object) -> QuietHours:
    """Raises ValueError."""
    time = r"\s*([01]?[0-9]|2[0-4])[:.]([0-5][0-9])\s*"
    found = re.fullmatch(f"{time}[-–]{time}", value) if isinstance(value, str) else None
    times = [int(found[part]) * 60 + int(found[part + 1]) for part in (1, 3)] if found else []
    if not times or max(times) > 24 * 60 or (times[1] - times[0]) % (24 * 60) == 0:
        raise ValueError(tr('must be two different times of day in quotes, such as "22:00-07:30"'))
    return QuietHours(*times)


class KioskConfig(NamedTuple):
    idle_seconds: float = 60
    bands: tuple[Band, ...] = STANDARD_BANDS
    pin: str | None = None
    volume: float = 0.6
    address: str | None = None
    title: str = ""
    languages: tuple[str, ...] = ()  # none means all, starting in the system's
    modes: tuple[str, ...] = MODES
    quiet_hours: QuietHours | None = None
    lowered: bool = False
    refused_initials: tuple[str, ...] = ()
    logo: str | None = None  # a path, from the folder of the settings
    reduced_motion: bool = False


def read_kiosk_config(data: bytes | str) -> KioskConfig:
    if len(data) > MAX_CONFIG_BYTES:
        raise PuzzleError(tr("the file is over {most} KB", most=MAX_CONFIG_BYTES // 1000))
    try:
        text = (data if isinstance(data, str) else decoded(data)).removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise PuzzleError(tr(NOT_UNICODE)) from None
    try:
        table = tomllib.loads(text)
    except _NOT_TOML as error:
        key, fault = _broken_key(text), _syntax_fault(text, error)
        raise PuzzleError(f"{key}: {fault}" if key else fault) from None
    values = {}
    for name, value in table.items():
        if name not in KioskConfig._fields:
            fault = tr("no such key; use {keys}", keys=", ".join(KioskConfig._fields))
            raise PuzzleError(f"{name[:30]!a}: {fault}")
        try:
            values[name] = _checked_value(name, value)
        except ValueError as error:
            raise PuzzleError(f"{name}: {error}") from None
    return KioskConfig(**values)


def _syntax_fault(text: str, error: Exception) -> str:
    """What a word processor puts in is hard to see, so it is named."""
    lines = text.rstrip().split("\n")
    place = re.search(r"at line ([0-9]+), column ([0-9]+)\)$", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line, column = lines[number - 1], int(place[2]) if place else 1
    if _CURLY_DELIMITER.search(re.sub(r'"[^"]*"(?![^\s\],#])|#[^"]*$', "", line)):
        return tr('line {number} has curly quotes: use straight ones (")', number=number)
    if re.match(r"[^\S\0-\x7f]", line[column - 1 :]):
        return tr("line {number} has a special space: use an ordinary one", number=number)
    return tr("not valid TOML: {cause}", cause=error)


def _broken_key(text: str) -> str | None:
    """A list that is left open is only noticed on a later line, so TOML's own place misleads."""
    keys = list(re.finditer(r"^[ \t\"']*(\w{1,30})[ \t\"']*=", text, re.M))[:MOST_KEYS]
    sound = [key for key in keys if _is_toml(text[: key.start()])]
    if not sound or _is_toml(text[: text.find("\n", sound[-1].end()) + 1] or text):
        return None
    return sound[-1][1]


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except _NOT_TOML:
        return False
    return True


def _checked_value(name: str, value: Any) -> Any:
    if name in ("idle_seconds", "volume"):
        least, most = (5, 3600) if name == "idle_seconds" else (0, 1)
        if type(value) not in (int, float) or not least <= value <= most:
            raise ValueError(tr("must be a number from {least} to {most}", least=least, most=most))
        return value
    if name == "pin":
        if type(value) not in (str, int) or not _PIN.fullmatch(str(value)):
            raise ValueError(tr('must be 4 to 8 digits in quotes, such as "0451"'))
        return str(value)
    if name == "address":
        if not isinstance(value, str) or not re.fullmatch(r"https?://[!$-~]{1,200}", value):
            raise ValueError(tr("must be an http(s) address of at most 200 characters, with no #"))
        if find_spec("segno") is None:  # better now than under a visitor's finger
            raise ValueError(tr("its QR code needs the segno package (pip install segno)"))
        return value
    if name == "logo":
        if not isinstance(value, str) or not re.fullmatch(r"(?i)[^\0-\x1f]+\.(png|jpe?g)", value):
            raise ValueError(tr('must be a PNG or JPEG file in quotes, such as "logo.png"'))
        return value
    if name in ("lowered", "reduced_motion"):
        if type(value) is not bool:
            raise ValueError(tr("must be true or false, with no quotes"))
        return value
    readers: dict[str, Callable[[Any], object]] = {
        "title": read_title,
        "quiet_hours": read_quiet_hours,
        "languages": partial(_some_of, LANGUAGES, least=1),
        "modes": partial(_some_of, MODES, least=0),
        "refused_initials": _initials,
        "bands": _bands,
    }
    return readers[name](value)


def _some_of(known: tuple[str, ...], value: object, least: int) -> tuple[str, ...]:
    chosen = [str(each).strip().lower() for each in value] if isinstance(value, list) else [""]
    if len(chosen) < least or not set(chosen) <= set(known):
        raise ValueError(tr("must be a list with some of {choices}", choices=json.dumps(known)))
    return tuple(dict.fromkeys(chosen))


def _initials(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list) else [None]
    if not all(type(each) is str and re.fullmatch(r" *[A-Za-z]{1,3} *", each) for each in entries):
        raise ValueError(tr('must be a list of 1 to 3 letters each, such as ["BAD", "NO"]'))
    return tuple(str(each).strip().upper() for each in entries)


def _bands(value: object) -> tuple[Band, ...]:
    if not isinstance(value, list) or not value:
        raise ValueError(tr('must be a list such as ["5x5 easy", "7x7 medium"]'))
    bands = tuple(dict.fromkeys(map(_band, value)))
    if len({band.size for band in bands}) > MOST_SIZES:
        raise ValueError(tr("at most {most} different sizes", most=MOST_SIZES))
    return bands


def _band(entry: object) -> Band:
    pattern = rf"\s*(\d\d?)\s*[x×]\s*(\d\d?)\s+({'|'.join(TIERS)})\s*"
    found = re.fullmatch(pattern, str(entry).lower())
    if not found:
        shown = ascii(str(entry)[:30])
        raise ValueError(tr('{entry} is not a size and a tier, such as "7x7 easy"', entry=shown))
    band = Band(int(found[1]), int(found[2]), found[3])
    if not all(LEAST_SIDE <= side <= MOST_SIDE for side in (band.columns, band.rows)):
        sides = {"least": LEAST_SIDE, "most": MOST_SIDE}
        raise ValueError(tr("{band}: each side must be {least} to {most}", band=band.name, **sides))
    if band.tier not in tiers_for(band.columns, band.rows):
        raise ValueError(tr("{band} is not offered", band=band.name))
    return band
