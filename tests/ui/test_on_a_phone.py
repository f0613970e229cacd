"""What the game does with a browser's Back, share sheet and habit of erasing saves."""

import json

from game.formats.tatham import write_id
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


def test_send_is_offered_only_with_a_share_sheet(game):
    game.press("This puzzle", "Share")
    assert "send" not in [control.id for control in game.app.controls()]
    game.host.has_share_sheet, game.host.share = True, (sent := []).append
    game.app.stack.invalidate()
    game.press("send")
    assert sent[0].endswith(write_id(game.app.free_play.game.puzzle)) and not game.card


def test_the_warning_comes_once_there_is_something_to_lose_and_stays_in_settings(game):
    game.host.erases_saves = "at quitting"
    deal(game, 4, 4, "easy")
    assert "Safari" not in game.card
    game.solve()
    deal(game, 5, 5, "easy", seed=5)
    assert "when it quits" in game.card
    game.press("back-up")
    assert json.loads(game.host.files["slant-backup.json"])["slant"] == "backup"
    game.solve()
    deal(game, 5, 5, "easy", seed=6)
    assert "Safari" not in game.card
    game.press("Home", "Settings")
    game.app.screen.scroll_by(9999)
    game.app.stack.invalidate()
    assert any("Safari" in each.text for each in game.app.stack.widgets() if type(each) is Label)


def test_only_what_has_changed_is_presented(game):
    game.wait(1)
    shown = game.picture().copy()

    def present_parts(parts):
        for part in parts:
            shown.blit(game.host.surface(), part, part)
        areas.append(sum(part.w * part.h for part in parts))

    areas, game.host.present_parts = [], present_parts
    game.tap(game.at(2, 2))
    game.wait(1)
    assert 0 < max(areas) < shown.width * shown.height / 4
    is_same = shown.get_buffer().raw == game.picture().get_buffer().raw
    assert is_same
