"""Short sounds. With no audio device the game plays on in silence."""

from contextlib import suppress
from typing import Final

import pygame

from game.assets_folder import asset_path
from game.host.base import Host

COMBO_NOTES: Final = tuple(f"combo-{step}" for step in range(10))  # rising
# The lightest first.
NAMES: Final = (
    *("place", "hold", "tick", *COMBO_NOTES, "clash", "hint"),
    *("star", "bonus", "slip", "go", "win", "over"),
)


class Sounds:
    def __init__(self, host: Host, volume: float) -> None:
        self._host = host
        self._volume = volume
        self._loaded: dict[str, pygame.mixer.Sound] | None = None
        self._wanted: set[str] = set()

    def load(self) -> None:
        """Opening the device can take a while, so this waits until a frame has been shown."""
        if self._loaded is None:
            self._loaded = {}
            with suppress(pygame.error, NotImplementedError, OSError):
                self._host.open_audio()
                for name in NAMES:
                    self._loaded[name] = pygame.mixer.Sound(asset_path(f"sounds/{name}.ogg"))
                    self._loaded[name].set_volume(self._volume)

    def play(self, name: str) -> None:
        self._wanted.add(name)

    def end_frame(self, enabled: bool) -> None:
        """Play the weightiest of this frame's sounds: a drag over ten cells clicks once."""
        if self._wanted and enabled:
            self.load()
            if sound := (self._loaded or {}).get(max(self._wanted, key=NAMES.index)):
                sound.stop()
                sound.play()
        self._wanted.clear()
