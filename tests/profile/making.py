"""What the tests of saved data are made of."""

import re
from datetime import date

from game.core.game import Game
from game.core.generator import generate
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.host.storage import MemoryStorage, StorageError
from game.profile.attempt import Attempt
from game.profile.band import Band
from game.profile.importing import backup_of, import_backup, read_backup
from game.profile.player import Player
from game.profile.store import Store

TODAY = date(2026, 3, 14)
SMALL = Band(5, 5, "easy")


class FlakyStorage(MemoryStorage):
    """Refuses whenever `refuses(verb, name)` says so."""

    def __init__(self):
        super().__init__()
        self.refuses = lambda verb, name: False

    def fill(self, full=True):
        self.refuses = lambda verb, name: full and verb == "write"

    def read(self, name):
        if self.refuses("read", name):
            raise StorageError("the disk is asleep")
        return super().read(name)

    def write(self, name, text):
        if self.refuses("write", name):
            raise StorageError("the disk is full")
        super().write(name, text)


def nothing_to_report(trouble):
    raise AssertionError(trouble)


def attempt(seed, begun=True, **facts):
    side = 7 if facts.get("day") else 5
    game = Game(finish(generate(side, side, "easy", seed)))
    game.play({0: 1} if begun else {})
    return Attempt(game, "easy", **facts)


def solve(game):
    game.play(dict(enumerate(finish(count_solutions(game.puzzle)).solution)))


def player(storage, report=nothing_to_report):
    return Player(Store(storage, report))


def file_of(storage, kind):
    """The name of its one file."""
    (name,) = (each for each in storage.names() if re.fullmatch(rf"{kind}\b.*\.json", each))
    return name


def carry(source, target):
    import_backup(target.store, read_backup(backup_of(source.store)))
    return target.save()
