"""Synthesise assets/sounds: `python -m tools.make_sounds`. Needs oggenc (vorbis-tools)."""

import math
import struct
import subprocess

from game.assets_folder import asset_path
from game.ui.toolkit.sounds import COMBO_NOTES

Note = tuple[float, int, float, float]  # start in seconds, pitch in Hz, seconds, loudness

RATE = 22_050
PENTATONIC = (0, 2, 4, 7, 9)  # semitones above C


def pitch(step: int) -> int:
    """Steps up one scale from middle C, so that any two sounds go together."""
    octave, degree = divmod(step, len(PENTATONIC))
    return round(261.63 * 2 ** (octave + PENTATONIC[degree] / 12))


def run_of(steps: tuple[int, ...], gap: float, length: float) -> list[Note]:
    return [(gap * beat, pitch(step), length, 0.15) for beat, step in enumerate(steps)]


SOUNDS: dict[str, list[Note]] = {
    "place": [(0.0, pitch(7), 0.06, 0.22)],
    "hold": [(0.0, pitch(4), 0.06, 0.2), (0.045, pitch(3), 0.08, 0.2)],
    "tick": [(0.0, pitch(3), 0.09, 0.24)],
    **{name: [(0.0, pitch(4 + step), 0.13, 0.2)] for step, name in enumerate(COMBO_NOTES)},
    "clash": [(0.0, pitch(-2), 0.16, 0.22), (0.0, pitch(-1), 0.16, 0.14)],
    "hint": [(0.0, pitch(8), 0.14, 0.16), (0.08, pitch(11), 0.22, 0.13)],
    "star": run_of((10, 12), 0.04, 0.2),
    "bonus": run_of((8, 10, 13), 0.05, 0.18),
    "slip": [(0.0, pitch(-1), 0.12, 0.26), (0.07, pitch(-4), 0.24, 0.3)],
    "go": [(0.0, pitch(5), 0.35, 0.18), (0.0, pitch(8), 0.35, 0.14)],
    "win": run_of((5, 7, 8, 10), 0.09, 0.5),
    "over": run_of((8, 7, 4, 0), 0.12, 0.45),
}


def samples(notes: list[Note]) -> bytes:
    mix = [0.0] * (int(RATE * max(start + length for start, _, length, _ in notes)) + 1)
    for start, hertz, length, loudness in notes:
        for index in range(int(length * RATE)):
            seconds = index / RATE
            envelope = min(1, seconds / 0.003) * (1 - seconds / length) ** 3
            phase = math.tau * hertz * seconds
            tone = math.sin(phase) + 0.2 * math.sin(2 * phase)
            mix[int(start * RATE) + index] += loudness * envelope * tone
    return struct.pack(f"<{len(mix)}h", *(round(value * 32767) for value in mix))


if __name__ == "__main__":
    for name, notes in SOUNDS.items():
        raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
        output = ["--serial=1", "-o", asset_path(f"sounds/{name}.ogg")]
        subprocess.run(["oggenc", "--quiet", *raw, *output, "-"], input=samples(notes), check=True)
