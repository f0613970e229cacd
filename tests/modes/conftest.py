"""Modes are played here with no window."""

import itertools

import pytest

from game.assets_folder import asset_text
from game.host.storage import MemoryStorage
from tests.profile.making import TODAY, player


class FixedWorld:
    def __init__(self):
        self.day, self._seeds = TODAY, itertools.count(1)

    def today(self):
        return self.day

    def fresh_seed(self):
        return next(self._seeds)

    def asset_text(self, name):
        return asset_text(name)

    def forget_fragment(self): ...


@pytest.fixture
def world():
    return FixedWorld()


@pytest.fixture
def own():
    return player(MemoryStorage())
