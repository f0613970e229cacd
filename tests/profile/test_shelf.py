import random
from datetime import timedelta

import pytest

from game.host.storage import MemoryStorage
from game.profile.player import Player
from game.profile.shelf import MOST_GLANCES, MOST_KEPT
from tests.profile.making import TODAY, FlakyStorage, attempt, player, solve


@pytest.fixture
def storage():
    return MemoryStorage()


def play(shelf, *attempts):
    for each in attempts:
        shelf.switch_to(each)
        shelf.save()
    return shelf


def move(shelf, *cells):
    for cell in cells:
        shelf.current.game.play({cell: 2})
    shelf.save()


def reachable(storage):
    shelf = player(storage).shelf
    return [each for each in (shelf.current, *shelf.kept()) if each]


def lengths(storage):
    return sorted(len(each.game.steps) for each in reachable(storage) if each.begun)


def test_past_the_limit_nothing_goes_until_the_player_removes_it(storage):
    games = [attempt(seed) for seed in range(MOST_KEPT + 2)]
    shelf = play(player(storage).shelf, *games, attempt(99, begun=False), attempt(98))
    assert len(player(storage).shelf.kept()) == MOST_KEPT + 2
    assert [each.key for each in shelf.surplus()] == [games[1].key, games[0].key]
    assert shelf.remove(shelf.surplus())
    assert [each.key for each in player(storage).shelf.kept()] == [a.key for a in games[:1:-1]]
    assert shelf.surplus() == []


def test_glances_at_dailies_keep_their_clocks_and_displace_no_work(storage):
    days = [TODAY - timedelta(back) for back in range(MOST_GLANCES + 20)]
    glances = [attempt(seed, begun=False, day=day, seconds=5) for seed, day in enumerate(days)]
    play(player(storage).shelf, work := attempt(999), *glances, attempt(998, begun=False))
    shelf = player(storage).shelf
    assert ([each.key for each in shelf.kept()], shelf.surplus()) == ([work.key], [])
    assert shelf.find(lambda each: each.day == days[-1]).seconds == 5
    assert shelf.find(lambda each: each.day == days[0]) is None


def test_a_game_taken_from_the_shelf_and_solved_does_not_come_back(storage):
    shelf = play(player(storage).shelf, first := attempt(1), attempt(2, begun=False), first)
    solve(shelf.current.game)
    play(shelf, attempt(3))
    assert player(storage).shelf.kept() == []


def test_a_copy_or_an_earlier_state_is_not_listed_beside_its_game(storage):
    further = attempt(1)
    further.game.play({1: 1})
    shelf = play(player(storage).shelf, attempt(1), further, attempt(1), further.copy())
    assert shelf.kept() == []
    play(shelf, attempt(1), attempt(2, begun=False))
    assert lengths(storage) == [2]


def test_a_removed_game_can_be_put_back(storage):
    shelf = play(player(storage).shelf, attempt(1), attempt(2, begun=False))
    shelf.remove(removed := shelf.kept())
    assert lengths(storage) == []
    shelf.put_back(removed)
    assert lengths(storage) == [1]


class TestTwoWindowsOnOneGame:
    @pytest.fixture
    def both(self, storage):
        return play(player(storage).shelf, attempt(1)), player(storage).shelf

    def test_new_in_the_stale_one_keeps_the_further_game(self, both, storage):
        move(both[0], *range(1, 10))
        for shelf in both:
            play(shelf, attempt(2, begun=False))
        assert lengths(storage) == [10]

    def test_a_move_in_the_stale_one_makes_two_games(self, both, storage):
        move(both[0], *range(1, 10))
        play(both[0], attempt(2, begun=False))
        move(both[1], 20)
        play(both[1], attempt(3, begun=False))
        assert lengths(storage) == [2, 10]

    def test_a_solved_game_does_not_come_back_from_the_stale_one(self, both, storage):
        solve(both[0].current.game)
        for shelf in both:
            play(shelf, attempt(2, begun=False))
        assert lengths(storage) == []

    def test_the_stale_one_is_offered_the_later_state(self, both):
        assert both[1].later_state(lambda _: False) is None
        move(both[0], 1)
        play(both[0], attempt(2))
        both[1].save()
        assert both[1].later_state(lambda _: False).game.board[:2] == [1, 2]

    def test_removing_a_game_spares_moves_that_the_remover_has_not_seen(self, both, storage):
        seen = play(both[1], attempt(2, begun=False)).kept()
        move(both[0], 1)
        both[1].remove(seen)
        assert lengths(storage) == [2]


def history(each):
    return each.game.puzzle, tuple(each.game.steps)


def extends(longer, shorter):
    return longer[0] == shorter[0] and longer[1][: len(shorter[1])] == shorter[1]


@pytest.mark.parametrize("moves", [1, 3])
class TestAnIdleTabSavesItsClockBeforeItHearsOfOurMoves:
    """A browser has no lock: each tab reads its own copy of the storage, which can lag."""

    @pytest.fixture
    def ours(self, storage, moves):
        ours = play(player(storage).shelf, attempt(1, begun=False))
        lagging = MemoryStorage()
        lagging.texts = storage.texts
        idle = play(player(lagging).shelf, attempt(2))
        lagging.texts = dict(storage.texts)
        for cell in range(moves):
            move(ours, cell)
        idle.current.seconds += 5
        idle.save()
        storage.write("game.json", lagging.read("game.json"))
        return ours

    def test_our_board_stays_and_what_was_overwritten_is_saved_again(self, storage, ours, moves):
        assert ours.later_state(lambda _: False) is None
        if not ours.is_saved:
            ours.save()
        assert lengths(storage) == [1, moves]

    def test_closing_at_once_loses_nothing(self, storage, ours, moves):
        ours.save()
        assert lengths(storage) == [1, moves]


class Windows:
    """Windows doing random things to one store, and the histories that must stay reachable."""

    def __init__(self, count, seed):
        self.random, self.storage = random.Random(seed), FlakyStorage()
        self.puzzles = [attempt(each, begun=False) for each in range(5)]
        self.owed, self.released = set(), set()
        self.unsaved = [set() for _ in range(count)]  # histories that each window has made
        self.shelves = [self.opened() for _ in range(count)]

    def opened(self):
        shelf = Player(self.storage, lambda trouble: None).shelf
        if shelf.current is None:
            self.new(shelf, None)
        return shelf

    def release(self, given_up, kept_length=0):
        """A player has solved, removed or played over this history."""
        puzzle, steps = given_up
        self.released |= {(puzzle, steps[: end + 1]) for end in range(kept_length, len(steps))}
        self.owed -= self.released

    def move(self, shelf, index):
        game = shelf.current.game
        if game.position < len(game.steps):
            self.release(history(shelf.current), game.position)
        cell = self.random.randrange(24)
        # With a mark, since a lone step without one would pass for a pasted board.
        if game.play({cell: game.board[cell] % 2 + 1}, [(cell, cell + 1)]):
            self.unsaved[index].add(history(shelf.current))

    def undo(self, shelf, index):
        shelf.current.game.undo()

    def solve(self, shelf, index):
        self.release(history(shelf.current), shelf.current.game.position)
        solve(shelf.current.game)
        self.release(history(shelf.current))
        self.new(shelf, index)

    def new(self, shelf, index):
        fresh = self.random.choice(self.puzzles).copy()
        fresh.key = str(self.random.random())
        shelf.switch_to(fresh)

    def resume(self, shelf, index):
        if kept := shelf.kept():
            shelf.switch_to(self.random.choice(kept))

    def remove(self, shelf, index):
        if kept := shelf.kept():
            self.release(history(chosen := self.random.choice(kept)))
            shelf.remove([chosen])

    def catch_up(self, shelf, index):
        if later := shelf.later_state(lambda _: False):
            shelf.follow(later)

    def tick(self, shelf, index):
        shelf.current.seconds += 5

    def save(self, shelf, index):
        if shelf.save():
            self.owed |= self.unsaved[index] - self.released
            self.unsaved[index].clear()

    def close(self, shelf, index):
        if self.random.random() < 0.7:  # or else it is killed
            self.save(shelf, index)
        self.unsaved[index].clear()
        self.shelves[index] = self.opened()

    def act(self):
        weights = {self.move: 9, self.save: 8, self.new: 2, self.resume: 3, self.tick: 1}
        weights |= {self.undo: 1, self.solve: 0.4, self.remove: 0.4}
        weights |= {self.catch_up: 1, self.close: 1}
        (act,) = self.random.choices(list(weights), list(weights.values()))
        index = self.random.randrange(len(self.shelves))
        self.storage.refuses = lambda verb, name: (
            self.random.random() < (0.25 if verb == "write" else 0.03)
        )
        act(self.shelves[index], index)
        self.storage.fill(False)


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("seed", range(20))
def test_every_saved_move_stays_reachable_unless_a_player_removed_it(count, seed):
    windows, most_owed = Windows(count, seed), 0
    for _ in range(200):
        windows.act()
        found = [history(each) for each in reachable(windows.storage)]
        assert all(any(extends(each, owed) for each in found) for owed in windows.owed)
        assert len(set(found)) == len(found)
        most_owed = max(most_owed, len(windows.owed))
    assert most_owed >= 10
