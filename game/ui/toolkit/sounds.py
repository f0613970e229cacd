"""Struck notes from `tools/make_sounds.py`. With no audio device the game plays on in silence."""

import math
from contextlib import suppress
from random import Random
from typing import Final

import pygame

from game.assets_folder import asset_path
from game.host.base import Host
from game.ui.toolkit.music import Music

COMBO_NOTES: Final = tuple(f"combo-{step}" for step in range(10))  # rising; runs use them too
# How many takes of equal length each file holds. The lightest sound is first.
TAKES: Final = {
    "bass": 4,  # these three are the music's
    "drum": 3,
    "pluck": 10,
    **dict.fromkeys(("place", "erase", "backslash", "slash"), 4),
    **dict.fromkeys(("hold", "tick", *COMBO_NOTES, "clash", "hint"), 2),
    **dict.fromkeys(("star", "bonus", "go", "ribbon", "slip", "win", "over"), 2),
}
SPACER: Final = 0.04  # seconds after each take, cut off because the codec smears the next into them
CHANNELS: Final = 64
LOOK_AHEAD: Final = 0.1  # seconds before its time that a note of a run goes to the mixer
RUN_LEVEL: Final = 0.5
FADE_MS: Final = 100


def run_seconds(length: int) -> float:
    """How long colour and notes take to run along a ribbon."""
    return min(0.15 + 0.02 * length, 0.9)


def run_notes(length: int, is_raised: bool) -> list[tuple[str, float]]:
    """Notes and their delays, which begin just after the move and keep pace with the colour."""
    count = min(1 + int(1.3 * math.log2(length)), len(COMBO_NOTES) - 1)
    first = (len(COMBO_NOTES) - 1 - count) * 3 // 4 + is_raised  # a small ribbon sounds small
    gap = (run_seconds(length) - 0.05) / count
    return [(COMBO_NOTES[first + beat], 0.05 + beat * gap) for beat in range(count)]


def _bytes_in(seconds: float) -> int:
    rate, bits, speakers = pygame.mixer.get_init() or (0, 0, 0)
    return round(seconds * rate) * speakers * abs(bits) // 8


class Sounds:
    def __init__(self, host: Host, volume: float) -> None:
        self._host, self._volume, self._rng = host, volume, Random(0)
        self._has_device: bool | None = None
        self._takes: dict[str, list[bytes]] = {}  # the one struck last is last
        self._wanted: set[str] = set()
        self._ribbon, self._is_raised = 0, False
        self._music, self._loops = Music(self._decode, _bytes_in), 0
        self._played_at: dict[str, float] = {}
        self._to_come: list[tuple[float, str, float]] = []  # when, which note, and how loud

    def load(self) -> None:
        """Opening the device can take a while, so this waits until a frame has been shown."""
        if self._has_device is None:
            self._has_device = False
            with suppress(pygame.error, NotImplementedError, OSError):
                self._host.open_audio()
                pygame.mixer.set_num_channels(CHANNELS)
                self._has_device = True

    def play(self, name: str) -> None:
        self._wanted.add(name)

    def play_run(self, length: int) -> None:
        self._ribbon = max(self._ribbon, length)

    def play_music(self, loops: int) -> None:
        """For this frame only, so that it cannot outlast the screen that asks."""
        self._loops = loops

    def stop_music(self) -> None:
        """At once, for when no further frame may come."""
        self._loops = 0
        self._music.stop()

    def end_frame(self, now: float, loudness: float) -> None:
        """Play the frame's weightiest sound and longest run: a drag over ten cells sounds once."""
        name = max(self._wanted, key=list(TAKES).index, default="")
        ribbon, loops = self._ribbon, self._loops
        self._wanted, self._ribbon, self._loops = set(), 0, 0
        if name == "win" or not loudness:
            self._to_come, ribbon = [], 0
        if loudness and (name or ribbon or loops):
            self.load()
        if not self._has_device:
            return
        if loops and loudness:
            self._music.play(loops, self._volume * loudness)
        else:
            self._music.stop()
        if not loudness:
            pygame.mixer.fadeout(FADE_MS)
            return
        if name:
            self._strike(name, 0, self._level(name, now) * loudness)
        for note in [each for each in self._to_come if each[0] < now + LOOK_AHEAD]:
            self._to_come.remove(note)
            self._strike(note[1], max(note[0] - now, 0), note[2] * loudness)
        if ribbon:
            self._is_raised, level = not self._is_raised, self._level("run", now) * RUN_LEVEL
            notes = run_notes(ribbon, self._is_raised)
            self._to_come += [(now + delay, note, level) for note, delay in notes]
        elif not name and len(self._takes) < len(TAKES):  # one file a frame keeps frames short
            self._decode(next(each for each in TAKES if each not in self._takes))

    def _level(self, name: str, now: float) -> float:
        """Quick repeats are softer, so that the tails of a fast drag do not pile up and clip."""
        rest, self._played_at[name] = now - self._played_at.get(name, -math.inf), now
        return self._volume * min(0.25 + rest * 6, 1)

    def _decode(self, name: str) -> list[bytes]:
        if name not in self._takes:
            try:
                file = pygame.mixer.Sound(asset_path(f"sounds/{name}.ogg"))
            except (pygame.error, OSError):  # a missing or damaged file is silent
                file = pygame.mixer.Sound(buffer=bytes(_bytes_in(1)))
            raw, size = file.get_raw(), _bytes_in(file.get_length() / TAKES[name])
            kept = size - _bytes_in(SPACER)
            self._takes[name] = [raw[take * size :][:kept] for take in range(TAKES[name])]
        return self._takes[name]

    def _strike(self, name: str, delay: float, level: float) -> None:
        """The delay is silence before the note, so a slow frame cannot upset a run's rhythm."""
        takes = self._decode(name)
        takes.append(takes.pop(self._rng.randrange(len(takes) - 1)))
        sound = pygame.mixer.Sound(buffer=bytes(_bytes_in(delay)) + takes[-1])
        sound.set_volume(level * self._rng.uniform(0.85, 1))
        sound.play()
