"""A player's choices."""

import json
from typing import Any, Final, NamedTuple

from game.profile.checks import Json, Sieve, checked
from game.profile.kind import Kind

THEMES: Final = ("system", "light", "dark", "contrast")
MOTIONS: Final = ("system", "full", "reduced")
HOLD_TIMES: Final = (300, 450, 600, 900)


class Settings(NamedTuple):
    theme: str = "system"
    motion: str = "system"
    hold_ms: int = 450
    hide_clock: bool = False
    sound: bool = True
    colour_chains: bool = False
    fade_grounded: bool = False
    dim_finished: bool = False
    nudge_first: bool = False
    draw_by_stroke: bool = False
    swap_taps: bool = False
    hide_clashes: bool = False
    tutorial_done: bool = False
    language: str = "system"  # or a code, perhaps of a language that only a later Slant has
    large_text: bool = False
    unknown: str = "{}"  # as JSON, those that only a later Slant has; they must outlive our writes


_NAMES: Final = Settings._fields[:-1]
_ALLOWED: Final = {
    "theme": THEMES,
    "motion": MOTIONS,
    "hold_ms": range(HOLD_TIMES[0], HOLD_TIMES[-1] + 1),
}


def _encode(settings: Settings) -> Json:
    return {name: getattr(settings, name) for name in _NAMES} | dict(json.loads(settings.unknown))


def _decode(saved: Json, sieve: Sieve) -> Settings:
    """A setting that is missing takes its default, so adding one needs no new version."""

    def setting(name: str) -> tuple[str, Any]:
        value = checked(saved[name], type(Settings._field_defaults[name]))
        if name in _ALLOWED and value not in _ALLOWED[name]:
            raise ValueError("a setting is out of range")
        return name, value

    names = [name for name in _NAMES if name in saved]
    unknown = {
        name: own for name, own in saved.items() if name not in (*_NAMES, "slant", "version")
    }
    return Settings(**dict(sieve.sound(names, setting)), unknown=json.dumps(unknown))


SETTINGS: Final = Kind("settings", _encode, _decode)
