"""The operator's settings for a kiosk, from TOML."""

import re
import tomllib
from importlib.util import find_spec
from typing import Any, NamedTuple

from game.core.generator import tiers_for
from game.core.generator.bands import STANDARD_SIZES
from game.core.puzzle import TIERS, PuzzleError
from game.profile.band import LEAST_SIDE, MOST_SIDE, Band
from game.text import tr

MAX_CONFIG_BYTES = 20_000
MOST_SIZES = 12  # what the size menu holds
STANDARD_BANDS = tuple(Band(*size, tier) for size in STANDARD_SIZES for tier in ("easy", "medium"))


class KioskConfig(NamedTuple):
    idle_seconds: float = 60
    bands: tuple[Band, ...] = STANDARD_BANDS
    pin: str | None = None
    volume: float = 0.6
    address: str | None = None


def read_kiosk_config(text: str) -> KioskConfig:
    if len(text) > MAX_CONFIG_BYTES:
        raise PuzzleError(tr("the file is over {most} KB", most=MAX_CONFIG_BYTES // 1000))
    try:
        table = tomllib.loads(text.removeprefix("\ufeff"))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        where = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(where[1]) - 1] if where else text.strip().split("\n")[-1]
        key = re.match(r"\W*(\w{1,30})\s*=", line)
        fault = tr("not valid TOML: {cause}", cause=error)
        raise PuzzleError(f"{key[1]}: {fault}" if key else fault) from None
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


def _checked_value(name: str, value: Any) -> Any:
    if name in ("idle_seconds", "volume"):
        least, most = (5, 3600) if name == "idle_seconds" else (0, 1)
        if type(value) not in (int, float) or not least <= value <= most:
            raise ValueError(tr("must be a number from {least} to {most}", least=least, most=most))
        return value
    if name == "pin":
        if type(value) not in (str, int) or not re.fullmatch(r"[0-9]{4,8}", str(value)):
            raise ValueError(tr('must be 4 to 8 digits in quotes, such as "0451"'))
        return str(value)
    if name == "address":
        if not isinstance(value, str) or not re.fullmatch(r"https?://[!$-~]{1,200}", value):
            raise ValueError(tr("must be an http(s) address of at most 200 characters, with no #"))
        if find_spec("segno") is None:  # better now than under a visitor's finger
            raise ValueError(tr("its QR code needs the segno package (pip install segno)"))
        return value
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
        raise ValueError(
            tr('{entry} is not a size and a tier, such as "7x7 easy"', entry=ascii(str(entry)[:30]))
        )
    band = Band(int(found[1]), int(found[2]), found[3])
    if not all(LEAST_SIDE <= side <= MOST_SIDE for side in (band.columns, band.rows)):
        raise ValueError(
            tr(
                "{band}: each side must be {least} to {most}",
                band=band.name,
                least=LEAST_SIDE,
                most=MOST_SIDE,
            )
        )
    if band.tier not in tiers_for(band.columns, band.rows):
        raise ValueError(tr("{band} is not offered", band=band.name))
    return band
