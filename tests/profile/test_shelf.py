from datetime import timedelta

import pytest

from game.host.storage import MemoryStorage
from tests.profile.making import TODAY, attempt, player, solve


@pytest.fixture
def storage():
    return MemoryStorage()


def save(shelf):
    shelf.keep()
    shelf._store.flush()


def play(shelf, *attempts):
    for each in attempts:
        shelf.switch_to(each)
        save(shelf)
    return shelf


def puzzles(attempts):
    return [each.game.puzzle for each in attempts]


def move(shelf, *cells):
    for cell in cells:
        shelf.current.game.play({cell: 2})
    save(shelf)


def reachable(storage):
    shelf = player(storage).shelf
    return [each for each in (shelf.current, *shelf.kept()) if each]


def lengths(storage):
    return sorted(len(each.game.steps) for each in reachable(storage) if each.begun)


def test_no_game_goes_until_the_player_removes_it(storage):
    games = [attempt(seed) for seed in range(42)]
    shelf = play(player(storage).shelf, *games, attempt(99, begun=False), attempt(98))
    assert len(player(storage).shelf.kept()) == 42
    assert shelf.remove(games[:2])
    assert puzzles(player(storage).shelf.kept()) == puzzles(games[:1:-1])


def test_glances_at_dailies_keep_their_clocks_and_displace_no_work(storage):
    days = [TODAY - timedelta(back) for back in range(60)]
    glances = [attempt(seed, begun=False, day=day, seconds=5) for seed, day in enumerate(days)]
    play(player(storage).shelf, work := attempt(999), *glances, attempt(998, begun=False))
    shelf = player(storage).shelf
    assert puzzles(shelf.kept()) == puzzles([work])
    assert len(storage.texts) == 4  # two games, the pointer, and all the clocks together
    assert shelf.switch_to(attempt(0, begun=False, day=TODAY)).seconds == 5


def test_a_game_taken_from_the_shelf_and_solved_does_not_come_back(storage):
    shelf = play(player(storage).shelf, attempt(1), attempt(2, begun=False))
    play(shelf, *shelf.kept())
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
    shelf.put_back(removed[0])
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
        assert both[1].later_state() is None
        move(both[0], 1)
        play(both[0], attempt(2))
        save(both[1])
        assert both[1].later_state().game.board[:2] == [1, 2]

    def test_removing_a_game_spares_moves_that_the_remover_has_not_seen(self, both, storage):
        seen = play(both[1], attempt(2, begun=False)).kept()
        move(both[0], 1)
        both[1].remove(seen)
        assert lengths(storage) == [2]


def test_moves_made_after_a_puzzle_was_solved_elsewhere_are_kept(storage):
    shelf = play(player(storage).shelf, attempt(1))
    player(storage).record(attempt(1), TODAY)
    move(shelf, 1)
    play(shelf, attempt(2, begun=False))
    assert lengths(storage) == [2]
