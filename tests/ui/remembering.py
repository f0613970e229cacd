"""Work that test after test would repeat is done once in each process, and then replayed."""

import pygame

from game.core.generator.crafted.rounds import _best_draft
from game.core.solver import budget

_drafts, _samples = {}, {}


def best_draft(knobs, symmetric, rng):
    """A replay pauses as often, reports the same progress, and leaves `rng` in the same state."""
    key = knobs, symmetric, rng._state, budget.EFFORT_LIMIT
    if key in _drafts:
        progress, best, rng._state = _drafts[key]
        yield from progress
        return best
    progress, work = [], _best_draft(knobs, symmetric, rng)
    try:
        while True:
            progress.append(next(work))
            yield progress[-1]
    except StopIteration as stop:
        _drafts[key] = tuple(progress), stop.value, rng._state
        return stop.value


class Sound(pygame.mixer.Sound):
    """Decoding the sounds takes half the time of starting a game."""

    def __init__(self, path=None, buffer=None):
        if path is None or path in _samples:
            super().__init__(buffer=_samples.get(path, buffer))
        else:
            super().__init__(path)
            _samples[path] = self.get_raw()
