"""Rush's music: loops that are strung together from single notes, and come in one by one."""

from collections.abc import Callable
from typing import Final

import pygame

# Each loop is a sound, and which of its takes to play on each beat; a dot is a rest.
LOOPS: Final = (
    ("bass", "0.00 1.11 2.22 3.33"),
    ("drum", ".1.2.1.2 .1.2.122"),
    ("pluck", "0.32.3.2 0.42.4.2 1.43.4.3 1.31.3.4"),
    ("drum", "0...0... 0...0.0."),
    ("pluck", "7..8..7. 5.4.5... 6..7..6. 4.3.6... 7..8..9. 8.7.5... 6.7.6.4. 6...3.4."),
)
BEAT_SECONDS: Final = {"bass": 0.5, "drum": 0.25, "pluck": 0.25}
LEVEL: Final = 0.3  # well under the sounds of play
SWELL: Final = 0.02  # a frame; a jump in volume would click
FADE_MS: Final = 150


class Music:
    def __init__(self, takes_of: Callable[[str], list[bytes]], bytes_in: Callable[[float], int]):
        self._takes_of, self._bytes_in = takes_of, bytes_in
        self._loops: list[pygame.mixer.Sound] = []
        self._volumes: list[float] = []  # none while it is silent

    def play(self, loops: int, loudness: float) -> None:
        """Once a frame. All loops run from the start, so that each comes in on the beat."""
        if len(self._loops) < len(LOOPS):  # one a frame keeps frames short
            self._loops.append(self._string(*LOOPS[len(self._loops)]))
            return
        is_starting = not self._volumes
        self._volumes = self._volumes or [0.0] * len(LOOPS)
        for place, (loop, volume) in enumerate(zip(self._loops, self._volumes, strict=True)):
            wanted = LEVEL * loudness if place < loops else 0
            self._volumes[place] = min(max(wanted, volume - SWELL), volume + SWELL)
            loop.set_volume(self._volumes[place])
        for loop in self._loops if is_starting else ():
            loop.play(loops=-1)

    def stop(self) -> None:
        for loop in self._loops if self._volumes else ():
            loop.fadeout(FADE_MS)
        self._volumes = []

    def _string(self, name: str, score: str) -> pygame.mixer.Sound:
        size = self._bytes_in(0.25) * round(BEAT_SECONDS[name] / 0.25)  # alike for all, to the byte
        takes = dict(zip("0123456789", self._takes_of(name), strict=False))
        beats = {sign: takes.get(sign, b"")[:size].ljust(size, b"\0") for sign in set(score)}
        return pygame.mixer.Sound(buffer=b"".join(beats[sign] for sign in score if sign != " "))
