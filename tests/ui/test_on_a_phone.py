"""What the game does with a browser's Back, share sheet and habit of erasing saves."""

import json

from game.formats.tatham import write_id
from game.host.base import Incoming
from game.ui.toolkit.widgets import Label
from tools.tour import deal


def test_back_closes_the_top_screen_and_never_the_board(game):
    game.press("Home", "Settings")
    for screens in (2, 1, 1):
        game.bring("", "back")
        assert len(game.app.stack.screens) == screens


def test_returning_to_the_puzzle_that_is_showing_keeps_its_win(game):
    game.solve()
    game.bring(write_id(game.app.free_play.game.puzzle), "earlier")
    assert game.app.free_play.won


def test_back_from_a_link_shows_a_won_game_as_it_was(game):
    game.solve()
    won = write_id(game.app.free_play.game.puzzle)
    game.bring("3x2:b0f2a0", "address")
    game.bring(won, "earlier")
    assert game.app.free_play.won and write_id(game.app.free_play.game.puzzle) == won
    assert sum(band.total for band in game.app.player.results().bands.values()) == 1


def test_back_while_a_link_is_being_checked_drops_the_link(game):
    before = write_id(game.app.free_play.game.puzzle)
    game.host.incoming += [Incoming("address", "3x2:b0f2a0"), Incoming("earlier", before)]
    game.wait(0.5)
    assert write_id(game.app.free_play.game.puzzle) == before


def test_a_backup_carries_rush_scores_and_counts_them_once(game, start):
    game.app.scores.add(50, game.host.today(), "ABC")
    game.press("Home", "Settings", "export")
    backup = game.host.files["slant-backup.json"]
    other = start()
    other.app.scores.add(70, other.host.today())
    for _ in range(2):
        other.bring(backup)
    assert sorted(score.points for score in other.app.scores.all()) == [50, 70]


def test_send_is_offered_only_with_a_share_sheet(game):
    game.press("More", "Share")
    assert "send" not in [control.id for control in game.app.controls()]
    game.host.has_share_sheet, game.host.share = True, (sent := []).append
    game.app.stack.invalidate()
    game.press("send")
    assert sent[0].endswith(write_id(game.app.free_play.game.puzzle)) and not game.card


def test_the_warning_comes_once_there_is_something_to_lose_and_stays_in_settings(game):
    game.host.erases_saves = "at quitting"
    deal(game, 4, 4, "easy")
    game.wait(1)
    assert "Safari" not in game.card
    game.app.scores.add(50, game.host.today(), "ABC")
    game.press("Home", "play")
    game.wait(1)
    assert "when it quits" in game.card
    game.press("back-up")
    assert json.loads(game.host.files["slant-backup.json"])["slant"] == "backup"
    game.press("Home", "play")
    game.wait(1)
    assert "Safari" not in game.card
    game.press("Home", "Settings")
    game.app.screen.scroll_by(9999)
    game.app.stack.invalidate()
    assert any("Safari" in each.text for each in game.app.stack.widgets() if type(each) is Label)
