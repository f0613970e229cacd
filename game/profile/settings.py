"""A player's choices."""

from typing import NamedTuple

from game.profile.document import Json

# The saved value, and what the player reads.
THEMES = {"system": "Auto", "light": "Light", "dark": "Dark", "contrast": "Contrast"}
MOTIONS = {"system": "Auto", "full": "Full", "reduced": "Reduced"}
HOLD_TIMES = (300, 450, 600, 900)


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

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, saved: Json) -> "Settings":
        """A setting that is missing takes its default, so adding one needs no new version."""
        settings = cls(**{name: saved[name] for name in cls._fields if name in saved})
        if not (
            all(type(own) is type(usual) for own, usual in zip(settings, cls(), strict=True))
            and settings.theme in THEMES
            and settings.motion in MOTIONS
            and HOLD_TIMES[0] <= settings.hold_ms <= HOLD_TIMES[-1]
        ):
            raise ValueError("a setting is out of range")
        return settings
