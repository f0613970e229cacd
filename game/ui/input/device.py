"""What the player is using at the moment, so that words and focus rings can suit it."""

from dataclasses import dataclass


@dataclass
class Device:
    by_touch: bool  # the latest press was a finger's
    by_keyboard: bool = False  # a key has come since
