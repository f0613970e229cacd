"""Several windows doing random things to one store, which may lag, refuse and be killed."""

import random
from datetime import timedelta

import pytest

from game.core.editor.symmetry import Symmetry
from game.host.storage import MemoryStorage
from game.profile.editor.sketch import Sketch, write_step
from game.profile.importing import backup_of, import_backup, read_backup
from game.profile.results import checksum
from game.profile.run import Run, RunBoard
from game.profile.scores import Scores
from game.profile.settings import Settings
from game.profile.store import Store
from game.profile.venue.counts import Counts, DayCount
from tests.profile.making import SMALL, TODAY, FlakyStorage, attempt, player, solve

PUZZLES = [attempt(seed, begun=False) for seed in range(40)]
SWITCHES = [name for name, default in Settings._field_defaults.items() if default is False]


class LaggingStorage(FlakyStorage):
    """As a browser's tab has it: a copy that hears of the others' writes late, but in order."""

    def __init__(self, log):
        super().__init__()
        self.log, self.heard = log, 0
        self.hear(len(log))

    def hear(self, count):
        for source, name, text in self.log[self.heard : self.heard + count]:
            if source is not self:
                MemoryStorage.write(self, name, text) if text else self.texts.pop(name, None)
        self.heard = min(self.heard + count, len(self.log))

    def write(self, name, text):
        super().write(name, text)
        self.log.append((self, name, text))

    def remove(self, name):
        super().remove(name)
        self.log.append((self, name, None))


def history(each):
    return each.game.puzzle, tuple(each.game.steps)


def extends(longer, shorter):
    return longer[0] == shorter[0] and longer[1][: len(shorter[1])] == shorter[1]


def kept_in(storage):
    """Every fact that a new window finds, but for the games."""
    own = player(storage)
    draft, results = own.draft.read(), own.results()
    sketches = [write_step(None, each) for each in draft.history()]
    return {
        *(("solve", each.puzzle) for each in results.of(SMALL).solves),
        *(("switch", name) for name in SWITCHES if getattr(own.settings, name)),
        *(("score", each.key, each.initials) for each in Scores(own.store).all()),
        *(("run", each.key) for each in own.run.waiting()),
        *(("sketch", each) for each in (*sketches, *draft.earlier)),
    }


class Window:
    def __init__(self, world):
        self.world, self.random = world, world.random
        self.storage = LaggingStorage(world.log)
        self.player = player(self.storage, lambda trouble: None)
        self.shelf, self.counts = self.player.shelf, Counts(self.player.store)
        self.histories, self.facts, self.visits = set(), set(), 0  # not yet known to be saved
        if self.shelf.current is None:
            self.new()

    def move(self):
        game = self.shelf.current.game
        if game.position < len(game.steps):
            self.world.release(history(self.shelf.current), game.position)
        cell = self.random.randrange(24)
        # With a mark, since a lone step without one would pass for a pasted board.
        game.play({cell: game.board[cell] % 2 + 1}, [(cell, cell + 1)])
        self.histories.add(history(self.shelf.current))

    def undo(self):
        self.shelf.current.game.undo()

    def solve(self):
        self.world.release(history(self.shelf.current), self.shelf.current.game.position)
        solve(self.shelf.current.game)
        self.world.release(history(self.shelf.current))
        self.new()

    def new(self):
        self.shelf.switch_to(self.random.choice(PUZZLES[:5]).copy())

    def resume(self):
        if kept := self.shelf.kept():
            self.shelf.switch_to(self.random.choice(kept))

    def remove(self):
        if kept := self.shelf.kept():
            self.world.release(history(chosen := self.random.choice(kept)))
            self.shelf.remove([chosen])

    def catch_up(self):
        if later := self.shelf.later_state():
            self.shelf.follow(later)

    def tick(self):
        self.shelf.current.seconds += 5

    def record(self):
        self.player.record(solved := self.random.choice(PUZZLES[5:]), TODAY)
        self.facts.add(("solve", checksum(solved.game.puzzle)))

    def switch_on(self):
        self.player.change_settings(**{(name := self.random.choice(SWITCHES)): True})
        self.facts.add(("switch", name))

    def score(self):
        scores, number = Scores(self.player.store), self.random.randrange(10**6)
        scores.add(100, TODAY + timedelta(number), key=str(number))
        scores.sign_latest("Z")
        scores.sign_latest("AB")
        self.facts.add(("score", str(number), "AB-"))

    def leave_a_run(self):
        key, board = str(self.random.random()), self.world.board
        self.player.run.keep(Run(key, None, 30, (board,)))
        self.facts.add(("run", key))

    def sketch(self):
        sketch = Sketch.of(self.random.choice(PUZZLES).game.puzzle)
        self.player.draft.move(lambda draft: draft.changed_to(sketch, afresh=True))
        if self.player.draft.value.sketch == sketch:
            self.facts.add(("sketch", write_step(None, sketch)))

    def choose_a_symmetry(self):
        symmetry = self.random.choice(list(Symmetry))
        self.player.draft.change(lambda draft: draft._replace(symmetry=symmetry))

    def visit(self):
        self.counts.add(TODAY, "visits")
        self.visits += 1

    def save(self):
        if self.player.save():
            self.world.histories |= self.histories - self.world.released
            self.world.facts |= self.facts
            self.world.visits += self.visits
            self.histories, self.facts, self.visits = set(), set(), 0


class World:
    """The windows, and all that they have saved and that must stay."""

    def __init__(self, count, seed, lags):
        self.random, self.log, self.lags = random.Random(seed), [], lags
        self.histories, self.released, self.facts, self.visits = set(), set(), set(), 0
        solve(game := PUZZLES[0].game.copy())
        self.board = RunBoard(game.puzzle, tuple(game.board))
        self.windows = [Window(self) for _ in range(count)]

    def release(self, given_up, kept_length=0):
        """A player has solved, removed or played over this history."""
        puzzle, steps = given_up
        self.released |= {(puzzle, steps[: end + 1]) for end in range(kept_length, len(steps))}
        self.histories -= self.released

    def act(self):
        window = self.windows[place := self.random.randrange(len(self.windows))]
        window.storage.hear(self.random.choice([0, 0, 1, 5, 99]) if self.lags else len(self.log))
        window.storage.refuses = lambda verb, name: (
            self.random.random() < (0.2 if verb == "write" else 0.03)
        )
        weights = {"move": 9, "save": 9, "new": 2, "resume": 3, "solve": 0.4, "remove": 0.4}
        acts = "undo tick catch_up kill record switch_on score leave_a_run sketch visit"
        weights |= dict.fromkeys([*acts.split(), "choose_a_symmetry"], 1)
        (act,) = self.random.choices(list(weights), list(weights.values()))
        if act == "kill":
            self.windows[place] = Window(self)
        else:
            getattr(window, act)()


@pytest.mark.parametrize("lags", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_all_that_was_saved_stays_unless_a_player_removed_it(seed, lags):
    world = World(2 + seed % 2, seed, lags)

    def has_tried_everything():
        return len(world.histories) >= 5 and len({fact[0] for fact in world.facts}) == 5

    # File names are random, so a seed does not fix which saves are refused.
    for turn in range(3000):
        if turn >= 300 and has_tried_everything():
            break
        world.act()
        if turn % 5 == 4:
            storage = LaggingStorage(list(world.log))
            shelf = player(storage).shelf
            found = [history(each) for each in (shelf.current, *shelf.kept()) if each]
            assert all(any(extends(each, owed) for each in found) for owed in world.histories)
            assert len(set(found)) == len(found)
            assert world.facts <= kept_in(storage)
            assert (
                Counts(Store(storage, print)).by_day().get(TODAY, DayCount()).visits >= world.visits
            )
    assert has_tried_everything()


@pytest.mark.parametrize("seed", range(6))
def test_a_backup_holds_everything_and_a_second_import_changes_nothing(seed):
    worlds = World(1, seed, False), World(1, 100 + seed, False)
    for world in worlds * 150:
        world.act()
    first, second = (player(LaggingStorage(list(world.log))) for world in worlds)
    facts = kept_in(first.store.storage) | kept_in(second.store.storage)
    games = [history(each) for own in (first, second) for each in own.shelf.kept()]

    def carry_both_ways():
        for source, target in ((first, second), (second, first)):
            import_backup(target.store, read_backup(backup_of(source.store)))
            assert target.save()
        return [dict(own.store.storage.texts) for own in (first, second)]

    assert carry_both_ways() == carry_both_ways()
    for own in (first, second):
        assert {each for each in facts if each[0] != "switch"} <= kept_in(own.store.storage)
        found = [history(each) for each in (own.shelf.current, *own.shelf.kept())]
        assert all(any(extends(each, owed) for each in found) for owed in games)
    assert first.results() == second.results()
