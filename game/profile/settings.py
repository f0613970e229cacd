"""A player's choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, NamedTuple

from game.formats.ghost import VALID_INITIALS
from game.profile.migrations import settings_1_to_2
from game.profile.schema import DamageLog, Json, checked
from game.profile.store import RecordKind

THEMES: Final = ("system", "light", "dark", "contrast")
MOTIONS: Final = ("system", "full", "reduced")
VOLUMES: Final = (25, 50, 100)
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
    ribbons: bool = True
    volume: int = 100  # per cent, while there is sound
    vibration: bool = True
    music: bool = True  # in Rush
    initials: str = ""  # on a race link


_ALLOWED: Final = {
    "theme": THEMES,
    "motion": MOTIONS,
    "volume": range(1, 101),
    "hold_ms": range(HOLD_TIMES[0], HOLD_TIMES[-1] + 1),
}


@dataclass(frozen=True)
class Choices:
    """The settings that have been chosen, with any that only a later Slant knows."""

    values: Mapping[str, Any] = field(default_factory=dict)
    revisions: Mapping[str, int] = field(default_factory=dict)  # how often each has been changed

    @cached_property
    def settings(self) -> Settings:
        known = self.values.keys() & Settings._fields
        return Settings(**{name: self.values[name] for name in known})

    def changed(self, changes: Mapping[str, Any]) -> "Choices":
        revisions = {name: self.revisions.get(name, 0) + 1 for name in changes}
        return self.merged(Choices(changes, revisions))

    def merged(self, other: "Choices") -> "Choices":
        values = dict(self.values)
        for name, value in other.values.items():
            if other.revisions.get(name, 0) >= self.revisions.get(name, 0):
                values[name] = value
        revisions = dict(sorted([*self.revisions.items(), *other.revisions.items()]))
        return Choices(values, revisions)


def _encode(choices: Choices) -> Json:
    return {**choices.values, "revisions": dict(choices.revisions)}


def _decode(saved: Json, damage: DamageLog) -> Choices:
    """A setting that is missing takes its default, so adding one needs no new version."""

    def setting(name: str) -> tuple[str, Any]:
        value = checked(saved[name], type(Settings._field_defaults.get(name, saved[name])))
        if name in _ALLOWED and value not in _ALLOWED[name]:
            raise ValueError("a setting is out of range")
        if name == "initials" and not VALID_INITIALS.fullmatch(str(value)):
            raise ValueError("not initials")
        return name, value

    names = [name for name in saved if name not in ("slant", "version", "revisions")]
    revisions = {name: checked(count, int) for name, count in saved["revisions"].items()}
    return Choices(dict(damage.decode_valid(names, setting)), revisions)


SETTINGS: Final = RecordKind(
    "settings", _encode, _decode, (settings_1_to_2,), empty=Choices(), merge=Choices.merged
)
