"""Synthesise assets/sounds: `python -m tools.make_sounds`. Needs oggenc (vorbis-tools).

One instrument, between a kalimba and a marimba, plays every sound in C major pentatonic. A file
holds a sound's takes end to end, because each Ogg file costs over 3 KB before its first note.
"""

import math
import struct
import subprocess
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.assets_folder import asset_path
from game.ui.toolkit.music import BEAT_SECONDS
from game.ui.toolkit.sounds import COMBO_NOTES, SPACER, TAKES

RATE = 22_050
PENTATONIC = (0, 2, 4, 7, 9)  # semitones above C
LEAD = 0.014  # silence before a take, where the codec's pre-echo dies away
# Frequency, strength and ringing time, each relative to the fundamental's. The second is the
# body, which carries a low note on a phone's speaker; the rest are the modes of a bar and a tine.
PARTIALS = ((1, 1, 1), (2.005, 0.3, 0.55), (3.93, 0.24, 0.3), (6.27, 0.1, 0.15), (9.2, 0.04, 0.08))


class Note(NamedTuple):
    step: int  # up the scale from middle C
    start: float = 0
    force: float = 1
    ring: float = 0.11  # seconds in which the fundamental falls to 1/e


class Voicing(NamedTuple):
    takes: Sequence[Sequence[Note]]
    seconds: float
    decibels: float  # as `loudness` measures them
    brightness: float = 1


def wander(steps: Sequence[int], ring: float) -> list[list[Note]]:
    return [[Note(step, ring=ring)] for step in steps]


def phrase(steps: Sequence[int], gap: float, ring: float, last_ring: float) -> list[Note]:
    notes = [Note(step, gap * beat, 0.8, ring) for beat, step in enumerate(steps)]
    return [*notes[:-1], notes[-1]._replace(force=1, ring=last_ring)]


def cadence(steps: Sequence[int]) -> list[Note]:
    """Climbs, leans on the last step, and comes home to the tonic over its chord."""
    home = [Note(0, 0.7, 0.35, 0.32), Note(5, 0.71, 0.55, 0.32), Note(7, 0.725, 0.3, 0.26)]
    return [*phrase(steps, 0.11, 0.12, 0.13), *home, Note(10, 0.74, 1.1, 0.34)]


def strum(steps: Sequence[int]) -> list[Note]:
    return [Note(step, 0.04 * string, 0.8, 0.3) for string, step in enumerate(steps)]


VOICINGS = {
    "bass": Voicing(wander((-5, -6, -4, -7), 0.16), BEAT_SECONDS["bass"], -25, brightness=1.6),
    "drum": Voicing(
        [[Note(-7, ring=0.04)], [Note(12, ring=0.012)], [Note(14, ring=0.008)]],
        BEAT_SECONDS["drum"],
        -32,
        2,
    ),
    "pluck": Voicing(wander(range(10), 0.07), BEAT_SECONDS["pluck"], -26, brightness=0.6),
    "ribbon": Voicing([strum((-5, 0, 3, 5, 7, 10)), strum((-5, 0, 2, 5, 8, 10))], 1.5, -18),
    "place": Voicing(wander((6, 7, 6, 7), 0.055), 0.3, -25),
    "erase": Voicing(wander((5, 6, 5, 6), 0.026), 0.18, -28, brightness=0.3),
    # The two diagonals are always at least a fifth apart.
    "backslash": Voicing(wander((3, 4, 5, 4), 0.11), 0.52, -23, brightness=1.4),
    "slash": Voicing(wander((8, 9, 10, 9), 0.095), 0.46, -23, brightness=0.7),
    "hold": Voicing([phrase((7, 6), 0.05, 0.04, 0.07)] * 2, 0.4, -24, brightness=0.7),
    "tick": Voicing(wander((8, 8), 0.04), 0.25, -24, brightness=1.4),
    **{
        name: Voicing(wander((5 + step,) * 2, 0.11 - 0.003 * step), 0.5, -21 - 0.1 * step, 0.9)
        for step, name in enumerate(COMBO_NOTES)
    },
    # Neighbouring steps beat against each other: as sour as this scale gets.
    "clash": Voicing([[Note(3, ring=0.09), Note(4, 0.012, 0.9, 0.09)]] * 2, 0.45, -23, 1.5),
    "hint": Voicing([phrase((8, 11), 0.09, 0.1, 0.14)] * 2, 0.75, -22, brightness=0.7),
    "star": Voicing([phrase((10, top), 0.045, 0.07, 0.12) for top in (12, 13)], 0.6, -23, 0.7),
    "bonus": Voicing([phrase((8, 10, 13), 0.055, 0.08, 0.12)] * 2, 0.65, -21),
    "slip": Voicing([phrase((4, 1), 0.08, 0.06, 0.11)] * 2, 0.58, -22, brightness=1.8),
    "go": Voicing([[Note(5, ring=0.16), Note(8, 0.01, 0.7, 0.16), Note(10, 0.02)]] * 2, 0.75, -20),
    "win": Voicing([cadence((5, 7, 8, 9, 11)), cadence((7, 8, 10, 12, 11))], 2.1, -18),
    "over": Voicing([phrase((9, 8, 7, 4), 0.15, 0.13, 0.22)] * 2, 1.4, -21),
}


def pitch(step: int) -> float:
    octave, degree = divmod(step, len(PENTATONIC))
    return 261.63 * math.pow(2, octave + PENTATONIC[degree] / 12)


def smooth(fraction: float) -> float:
    return 0.5 - 0.5 * math.cos(math.pi * min(max(fraction, 0), 1))


def low_pass(samples: Sequence[float], hertz: float) -> list[float]:
    pull = 1 - math.exp(-math.tau * hertz / RATE)
    return list(accumulate(samples, lambda held, new: held + pull * (new - held), initial=0.0))[1:]


def high_pass(samples: Sequence[float], hertz: float) -> list[float]:
    return [whole - low for whole, low in zip(samples, low_pass(samples, hertz), strict=True)]


def strike(note: Note, count: int, brightness: float, rng: Random) -> list[float]:
    """No two are alike: the mallet lands a little harder or softer, on another spot."""
    times = [index / RATE for index in range(count)]
    noise = [rng.uniform(-1, 1) * math.exp(-time / 0.005) for time in times]
    mallet = high_pass(low_pass(low_pass(noise, 1800), 1800), 400)
    samples = [1.2 * brightness * value for value in mallet]
    fundamental = pitch(note.step) * 2 ** (rng.uniform(-3, 3) / 1200)
    for ratio, strength, ring in PARTIALS:
        hertz, gain = fundamental * ratio, float(strength)
        if hertz > 0.4 * RATE:
            break
        if ratio > 1:  # a soft mallet hardly stirs the highest modes
            gain *= brightness * rng.uniform(0.7, 1.3) / (1 + (hertz / 4500) ** 2)
        fall = note.ring * ring * rng.uniform(0.93, 1.07)
        for index, time in enumerate(times):
            samples[index] += gain * math.exp(-time / fall) * math.sin(math.tau * hertz * time)
    return [note.force * smooth(t / 0.0025) * each for t, each in zip(times, samples, strict=True)]


def in_a_room(dry: Sequence[float], rng: Random) -> list[float]:
    """Scattered, dull echoes. Unlike a feedback loop, they favour no note of the scale."""
    samples, dull = list(dry), low_pass(dry, 3000)
    for echo in range(48):
        delay = 0.012 + 0.005 * (echo + rng.random())
        gain, start = rng.choice((-0.04, 0.04)) * math.exp(-delay / 0.09), int(delay * RATE)
        for index in range(start, len(samples)):
            samples[index] += gain * dull[index - start]
    return samples


def loudness(samples: Sequence[float]) -> float:
    """RMS of the loudest tenth of a second, with the bass that a small speaker lacks cut down."""
    energy, span = [0, *accumulate(each**2 for each in high_pass(samples, 300))], RATE // 10
    return math.sqrt(max(b - a for a, b in zip(energy, energy[span:], strict=False)) / span)


def render(notes: Sequence[Note], voicing: Voicing, rng: Random) -> list[float]:
    count = round(voicing.seconds * RATE)
    dry = [0.0] * count
    for note in notes:
        start = round((LEAD + note.start) * RATE)
        for index, value in enumerate(strike(note, count - start, voicing.brightness, rng), start):
            dry[index] += value
    wet = high_pass(in_a_room(dry, rng), 80)  # a sudden onset leaves a little DC
    # The tail ends in silence, so that the file can be cut between takes without a click.
    faded = [each * smooth((count - index) / (0.3 * count)) for index, each in enumerate(wet)]
    gain = 10 ** (voicing.decibels / 20) / loudness(faded)
    return [gain * each for each in faded] + [0.0] * round(SPACER * RATE)


def write(name: str, voicing: Voicing) -> None:
    assert len(voicing.takes) == TAKES[name], name
    rng = Random(name)
    samples = [round(32767 * x) for notes in voicing.takes for x in render(notes, voicing, rng)]
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    output = ["--quality=1", "--serial=1", "-o", asset_path(f"sounds/{name}.ogg")]
    data = struct.pack(f"<{len(samples)}h", *samples)
    subprocess.run(["oggenc", "--quiet", *raw, *output, "-"], input=data, check=True)


if __name__ == "__main__":
    for name in TAKES:
        write(name, VOICINGS[name])
