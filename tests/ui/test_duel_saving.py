"""A duel outlives its window."""

import json

import pytest

from game.core.grid import SLASH
from game.host.storage import MemoryStorage
from game.modes.duel.match import Phase
from game.profile.duel import DUELS, waiting_match
from game.profile.importing import backup_of
from game.profile.schema import DamageLog
from game.ui.framework.routes import To
from tools.tours.duel import duel_screen, fill, spot_of, wait_for

LINK = "3x2:b0f2a0"


@pytest.fixture
def racing(start):
    """In the second round, one down, with moves on both boards."""
    game = start()
    game.app.open(To.DUEL_LOBBY)
    game.press("alone", "side-0:casual", "side-1:fierce", "start")
    wait_for(game, Phase.RACING)
    fill(game, 1)
    game.wait(1)
    game.press("next")
    wait_for(game, Phase.RACING)
    own = duel_screen(game).duel.racers[0]
    game.tap(spot_of(game, 0, own.game.board.index(0)))
    game.wait(4)
    return game


def name(game):
    return type(game.app.screen).__name__


def standing(game):
    duel = next(each.duel for each in game.app.stack.screens if hasattr(each, "duel"))
    sides = [(each.game.puzzle, list(each.game.board), each.fixed) for each in duel.racers]
    return duel.results, sides


def go_on(game):
    game.wait(1)
    game.press("go-on")
    wait_for(game, Phase.RACING)
    return duel_screen(game).duel


@pytest.mark.parametrize("ending", ["crash", "hide", "quit"])
def test_the_next_start_opens_it_at_its_pause(racing, start, ending):
    racing.app.save()
    before = standing(racing)
    {"crash": lambda: None, "hide": racing.app.suspend_and_save, "quit": racing.app.quit}[ending]()
    later = start(storage=racing.host.storage)
    assert name(later) == "DuelPause" and standing(later) == before
    own = go_on(later).racers[0]
    own.undo()
    assert own.cells_left == 17


def test_the_computer_finishes_when_it_would_have(racing, start):
    racing.app.suspend_and_save()
    copy = racing.host.storage.copy_of("duel")
    times = []
    for game in (racing, start(storage=copy)):
        duel = go_on(game)
        while duel.is_racing:
            duel.pass_time(0.01)
        times.append(duel.results[-1].seconds)
    assert times[0] == pytest.approx(times[1], abs=0.3)


def test_between_rounds_it_keeps_the_score_and_deals_the_next(racing, start):
    fill(racing, 0)
    racing.app.save()
    duel = go_on(start(storage=racing.host.storage))
    assert (duel.score, duel.round_number, duel.racers[0].cells_left) == ((1, 1), 3, 17)


@pytest.mark.parametrize("by_link", [False, True])
def test_put_aside_it_waits_under_duel_and_not_at_the_start(racing, start, by_link):
    racing.press("back")
    before = standing(racing)
    racing.wait(1)
    racing.bring(LINK, "address") if by_link else racing.press("later")
    racing.wait(1)
    later = start(storage=racing.host.storage)
    assert (name(racing), name(later)) == ("PlayScreen" if by_link else "Home", "PlayScreen")
    later.press("menu")
    assert later.control("duel").detail == "Back to your duel"
    later.press("duel")
    assert name(later) == "DuelPause" and standing(later) == before


def test_a_reload_returns_to_it_though_the_address_has_a_link(racing, start):
    racing.app.suspend_and_save()
    later = start(storage=racing.host.storage)
    later.bring(LINK, "reloaded")
    later.wait(1)
    assert name(later) == "DuelPause"


def test_ended_it_leaves_its_terms_in_the_lobby_and_no_save(racing, start):
    racing.app.quit()
    later = start(storage=racing.host.storage)
    later.wait(1)
    later.press("end-run")
    assert name(later) == "DuelLobby" and waiting_match(later.app.store) is None
    later.press("start")
    wait_for(later, Phase.RACING)
    own, other = duel_screen(later).duel.racers
    assert own.cells_left == 17 and other.is_computer


def test_a_decided_match_leaves_no_save(racing, start):
    fill(racing, 1)
    racing.app.quit()
    assert name(start(storage=racing.host.storage)) == "PlayScreen"


def test_a_stale_window_takes_up_the_others_play_and_its_ending(racing, start):
    racing.app.suspend_and_save()
    other = start(storage=racing.host.storage)
    own = go_on(other).racers[0]
    own.play({own.game.board.index(0): SLASH})
    other.app.suspend_and_save()
    racing.app.screen.catch_up()
    assert standing(racing) == standing(other)
    other.wait(1)
    other.press("end-run")
    other.app.save()
    racing.app.screen.catch_up()
    racing.frame()
    racing.app.quit()
    assert waiting_match(racing.app.store) is None


def test_a_stale_window_that_closes_undoes_nothing(racing, start):
    racing.app.suspend_and_save()
    other = start(storage=racing.host.storage)
    go_on(other)
    fill(other, 0)
    other.app.quit()
    racing.app.quit()
    assert go_on(start(storage=racing.host.storage)).score == (1, 1)


def test_after_a_message_the_race_counts_in_on_the_latest_boards(racing, start):
    racing.bring("junk")
    racing.app.suspend_and_save()
    other = start(storage=racing.host.storage)
    go_on(other)
    fill(other, 0)
    other.app.save()
    racing.app.screen.back()
    racing.frame()
    assert go_on(racing).score == (1, 1)
    racing.bring("junk")
    racing.app.screen.back()
    assert duel_screen(racing).duel.phase is Phase.COUNTING_IN


@pytest.mark.parametrize("way", ["link", "quit", "backup"])
def test_nothing_old_brings_a_finished_match_back(racing, start, way):
    racing.app.suspend_and_save()
    backup, other = backup_of(racing.app.store), start(storage=racing.host.storage)
    go_on(other)
    fill(other, 1)
    other.app.quit()
    if way == "backup":
        racing = start(storage=racing.host.storage)
    if way != "quit":
        racing.bring(backup if way == "backup" else LINK)
        racing.wait(1)
    racing.app.quit()
    assert waiting_match(racing.app.store) is None


def test_a_window_that_only_looked_leaves_it_put_aside(racing, start):
    racing.app.suspend_and_save()
    other = start(storage=racing.host.storage)
    other.wait(1)
    other.press("later")
    other.app.save()
    racing.app.screen.catch_up()
    racing.app.quit()
    assert name(start(storage=racing.host.storage)) == "PlayScreen"


def test_a_backup_holds_it(racing, start):
    racing.app.suspend_and_save()
    new = start(storage=MemoryStorage())
    new.bring(backup_of(racing.app.store))
    new.app.open(To.DUEL_LOBBY)
    assert standing(new) == standing(racing)


@pytest.mark.parametrize(
    "damage",
    [
        {"first": "FIERCE"},
        {"second": "NOBODY"},
        {"band": [5, 5, "odd"]},
        {"boards": [[LINK, "......"]]},
        {"boards": [[LINK, "....."]] * 2},
        {"boards": [[LINK, "......", "0 6/"]] * 2},
        {"results": [[0, 1, LINK, "......"]]},
    ],
    ids=str,
)
def test_a_damaged_match_is_dropped_and_a_sound_one_kept(racing, damage):
    saved = json.loads(DUELS.to_text(racing.app.store.get(DUELS)))
    saved["matches"].append(saved["matches"][0] | damage)
    log = DamageLog()
    assert DUELS.from_json(saved, log) == racing.app.store.get(DUELS) and log.found_damage
