"""Synthesise assets/sounds: `python -m tools.make_sounds`. Needs oggenc (vorbis-tools)."""

import math
import struct
import subprocess

from game.assets_folder import asset_path

RATE = 22_050
# Each note is (start in seconds, pitch in Hz, length in seconds, loudness).
SOUNDS = {
    "place": [(0.0, 660, 0.06, 0.22)],
    "hold": [(0.0, 494, 0.06, 0.2), (0.045, 392, 0.08, 0.2)],
    "clash": [(0.0, 196, 0.16, 0.22), (0.0, 208, 0.16, 0.14)],
    "hint": [(0.0, 784, 0.14, 0.16), (0.08, 1175, 0.22, 0.13)],
    "win": [(0.09 * beat, pitch, 0.5, 0.15) for beat, pitch in enumerate((523, 659, 784, 1047))],
}


def samples(notes: list[tuple[float, int, float, float]]) -> bytes:
    mix = [0.0] * (int(RATE * max(start + length for start, _, length, _ in notes)) + 1)
    for start, pitch, length, loudness in notes:
        for index in range(int(length * RATE)):
            seconds = index / RATE
            envelope = min(1, seconds / 0.003) * (1 - seconds / length) ** 3
            phase = math.tau * pitch * seconds
            tone = math.sin(phase) + 0.2 * math.sin(2 * phase)
            mix[int(start * RATE) + index] += loudness * envelope * tone
    return struct.pack(f"<{len(mix)}h", *(round(value * 32767) for value in mix))


if __name__ == "__main__":
    for name, notes in SOUNDS.items():
        raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
        output = ["--serial=1", "-o", asset_path(f"sounds/{name}.ogg")]
        subprocess.run(["oggenc", "--quiet", *raw, *output, "-"], input=samples(notes), check=True)
