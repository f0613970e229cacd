"""What the player is using at the moment, so that words and focus rings can suit it."""

from dataclasses import dataclass, field


@dataclass
class Device:
    by_touch: bool  # the latest press was a finger's
    by_keyboard: bool = False  # a key or a pad's button has come since
    pad: int | None = None  # the one that the latest press came from
    is_repeating: bool = False  # that press is a held one, come again
    pads: list[int] = field(default_factory=list)  # in the order that they were plugged in
