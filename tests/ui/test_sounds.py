"""The instrument: its files as pygame decodes them, and what is handed to the mixer."""

import math
from array import array
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.assets_folder import asset_path
from game.ui.toolkit.sounds import CHANNELS, COMBO_NOTES, TAKES, Sounds, run_notes
from tools.make_sounds import VOICINGS

RATE = 22_050  # the files' own, in mono, which keeps the sums below quick
FRAME = 1 / 60


class Studio:
    """Runs frames at full volume, and keeps each note in place of playing it."""

    def __init__(self):
        self.sounds = Sounds(SimpleNamespace(open_audio=self.open_audio), 1)
        self.now, self.notes = 0, []

    def open_audio(self):
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)

    def frame(self, *names, run=0, seconds=FRAME, loudness=1):
        before = len(self.notes)
        for name in names:
            self.sounds.play(name)
        self.sounds.play_run(run)
        for _ in range(frames := round(seconds / FRAME)):
            self.sounds.end_frame(self.now, loudness)
            self.now += seconds / frames
        return self.notes[before:]

    def peak(self):
        mix = [0] * int((self.now + 3) * RATE)
        for note in self.notes:
            level = note.get_volume()
            for index, value in enumerate(note.samples, int(note.start * RATE)):
                mix[index] += value * level
        return peak(mix)


@pytest.fixture
def studio(monkeypatch):
    studio = Studio()

    class Kept(pygame.mixer.Sound):
        def play(self, loops=0):
            self.start, self.samples = studio.now, array("h", self.get_raw())
            studio.notes.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", Kept)
    monkeypatch.setattr("tests.ui.remembering._samples", {})  # those have another format
    pygame.mixer.quit()
    yield studio
    pygame.mixer.quit()


def peak(samples):
    return max(map(abs, samples)) / 32768


def onset(note):
    return next(index for index, value in enumerate(note.samples) if abs(value) > 1000) / RATE


def takes_of(studio, name):
    return {tuple(studio.frame(name)[0].samples) for _ in range(5 * TAKES[name])}


def test_the_folder_holds_these_sounds_and_is_small():
    files = list(Path(asset_path("sounds")).iterdir())
    assert {file.stem for file in files} == set(TAKES) == set(VOICINGS)
    assert sum(file.stat().st_size for file in files) < 190_000


@pytest.mark.parametrize("name", TAKES)
def test_every_take_has_headroom_and_no_click(studio, name):
    takes = takes_of(studio, name)
    assert len(takes) == TAKES[name]
    for take in takes:
        assert len(take) / RATE == pytest.approx(VOICINGS[name].seconds, abs=0.001)
        assert 0.12 < peak(take) < 0.45
        assert peak(take[:4]) < 0.002
        assert peak(take[-100:]) < 0.0002
        assert abs(sum(take) / len(take)) / 32768 < 0.0005


def test_the_diagonals_differ_in_pitch_but_not_in_level_and_erasing_is_softer(studio):
    def measure(name):
        starts = [take[: RATE // 10] for take in takes_of(studio, name)]
        rings = [start[RATE // 20 :] for start in starts]
        hertz = [20 * sum(a < 0 <= b for a, b in pairwise(ring)) for ring in rings]
        return hertz, [20 * math.log10(math.hypot(*start)) for start in starts]

    (low, lows), (high, highs), (_, erased) = map(measure, ("backslash", "slash", "erase"))
    assert min(high) > 1.4 * max(low)
    assert max(lows + highs) - min(lows + highs) < 3
    assert max(erased) < min(lows + highs) - 2


@pytest.mark.parametrize("name", TAKES)
def test_no_note_repeats_exactly(studio, name):
    notes = [studio.frame(name, seconds=1)[0] for _ in range(20)]
    assert all(one.samples != other.samples for one, other in pairwise(notes))
    assert len({note.get_volume() for note in notes}) > 3


def test_a_longer_ribbon_has_a_longer_run(studio):
    lengths = 1, 2, 3, 6, 12, 20, 30, 50, 400
    runs = [studio.frame(run=length, seconds=2) for length in lengths]
    assert [len(run) for run in runs] == list(range(1, 10))
    for length, run in zip(lengths, runs, strict=True):
        times = [note.start + onset(note) for note in run]
        assert all(later - earlier > 0.04 for earlier, later in pairwise(times))
        assert times[-1] - run[0].start < min(0.15 + 0.02 * length, 0.9)


@pytest.mark.parametrize("is_raised", [False, True])
def test_every_run_climbs_the_scale(is_raised):
    for length in range(1, 500):
        steps = [COMBO_NOTES.index(note) for note, _ in run_notes(length, is_raised)]
        assert all(higher == lower + 1 for lower, higher in pairwise(steps))


def test_a_frame_sounds_one_move_and_its_longest_run(studio):
    assert len(studio.frame(*["slash", "backslash"] * 5)) == 1
    studio.sounds.play_run(3)
    assert len(studio.frame("slash", run=1, seconds=1)) == 1 + 3


def test_the_win_replaces_a_run_and_drops_the_notes_still_to_come(studio):
    assert len(studio.frame(run=100, seconds=0.3)) == 4
    assert len(studio.frame("slash", "win", run=100, seconds=1)) == 1


def test_loudness_scales_and_muting_drops_everything(studio, monkeypatch):
    faded = []
    monkeypatch.setattr(pygame.mixer, "fadeout", faded.append)
    assert all(
        0 < note.get_volume() <= 0.3 for note in studio.frame("go", run=50, seconds=1, loudness=0.3)
    )
    assert not faded
    assert studio.frame("slash", run=5, loudness=0) == studio.frame() == []
    assert faded


def test_a_muted_game_leaves_the_device_closed(studio):
    studio.frame("slash", run=5, loudness=0)
    assert pygame.mixer.get_init() is None


def test_loading_takes_one_file_a_frame(studio, monkeypatch):
    read = []
    monkeypatch.setattr(
        "game.ui.toolkit.sounds.asset_path", lambda name: read.append(name) or asset_path(name)
    )
    studio.sounds.load()
    for frames in range(len(TAKES) + 3):
        assert len(read) == min(frames, len(TAKES))
        studio.frame()


def test_a_missing_file_is_silent(studio, monkeypatch, tmp_path):
    monkeypatch.setattr("game.ui.toolkit.sounds.asset_path", lambda name: str(tmp_path / name))
    assert {peak(note.samples) for note in studio.frame("slash", run=5, seconds=1)} == {0}


@pytest.mark.parametrize("seconds", [FRAME, 0.05, 0.125], ids=["swipe", "drag", "taps"])
def test_fast_play_with_runs_and_a_win_does_not_clip_or_run_out_of_channels(studio, seconds):
    for run in (0, 1, 0, 70, 0, 0, 6, 0, 0, 25, 0, 3, 0, 0, 120, 0, 0, 12, 0, 0):
        studio.frame("backslash", run=run, seconds=seconds)
    studio.frame("win")
    assert studio.peak() < 0.8
    spans = [(note.start, note.start + note.get_length()) for note in studio.notes]
    busiest = max(sum(start <= time < end for start, end in spans) for time, _ in spans)
    assert busiest <= CHANNELS == pygame.mixer.get_num_channels()


def test_the_musics_loops_stay_in_step_come_in_by_turns_and_leave_room(studio):
    def playing(loops):
        for _ in range(30):
            studio.sounds.play_music(loops)
            studio.frame()
        return [note.get_volume() > 0 for note in studio.notes]

    assert playing(2) == [True] * 2 + [False] * 3
    assert playing(5) == [True] * 5
    lengths = [len(note.samples) for note in studio.notes]
    assert len({note.start for note in studio.notes}) == 1
    assert all(max(lengths) % length == 0 for length in lengths)
    for run in (0, 6, 0, 70):
        studio.sounds.play_music(5)
        studio.frame("ribbon" if run else "backslash", run=run, seconds=0.25)
    studio.frame(seconds=1)
    studio.now += 16
    assert studio.peak() < 0.9
