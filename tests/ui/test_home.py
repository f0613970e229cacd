"""Home, the Journey, Today and the review, as a player meets them."""

from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from game.formats.tatham import write_id
from game.modes.free_play.today import result_lines
from game.modes.tutorial import STAGES
from game.ui.framework.routes import ToJourney
from game.ui.screens.play.result import WORDS_AT, MosaicFade
from game.ui.toolkit.art import Stars
from game.ui.toolkit.painter import Painter
from tools.tours.progress import solve_slowly


def screen(game):
    return type(game.app.screen).__name__


def test_a_new_player_goes_from_the_tutorial_through_a_chapter_to_the_next_lesson(start):
    game = start((360, 720))
    game.press("tutorial")
    for _ in STAGES:
        game.solve()
        game.press("next")
    for number in (*range(1, 8), 0):
        assert game.app.free_play.level.number == number
        game.solve()
        game.press("next")
    assert screen(game) == "Milestone"
    game.press("On to chapter 2", "lesson")
    while "next" not in [each.id for each in game.app.controls()]:
        game.press("show")
    game.press("next")
    assert game.app.free_play.level.number == 8
    game.press("menu")
    assert game.control("journey").detail == "Chapter 2 · 24 stars"


def test_an_expert_opens_the_last_chapter_at_once(game):
    game.app.open(ToJourney(1))
    game.press(*["later"] * 8, "level:63")
    assert game.app.free_play.attempt.tier == "expert"


def test_a_result_leads_to_its_review_and_from_there_to_the_step_and_its_lesson(game):
    solve_slowly(game, {7: 48})
    (stars,) = [each for each in game.app.stack.widgets() if isinstance(each, Stars)]
    assert stars.earned == 3
    game.press("review")
    assert "0:48 on one step" in game.card
    game.press("revisit")
    assert sum(map(bool, game.board_screen.mode.game.board)) == 8
    game.press("lesson", "back", "done", "back")
    game.wait(3)
    assert (screen(game), game.app.free_play.won) == ("PlayScreen", True)


def test_no_result_comes_over_the_next_puzzle_or_a_win_undone(game):
    for leave in (("tools", "undo"), ("next",)):
        game.solve()
        game.press(*leave)
        game.wait(3)
        assert screen(game) == "PlayScreen"
        assert not any(isinstance(each, MosaicFade | Stars) for each in game.app.stack.widgets())


def test_today_follows_midnight(game):
    game.press("menu", "today")
    game.host.day += timedelta(1)
    game.frame()
    game.press("daily")
    assert game.app.free_play.attempt.day == game.host.day


def test_a_shared_result_has_a_link_only_where_we_have_an_address(game, monkeypatch):
    game.type("d")
    game.solve()
    copied = []
    for address in (None, "https://example.org/slant/"):
        monkeypatch.setattr(game.host, "page_address", lambda address=address: address)
        game.app.home()
        game.press("menu", "today", "share", "copy-link")
        copied.append(pygame.scrap.get_text().splitlines())
    assert copied[0][0] == "Slant #73 · 14 March 2026"
    daily = write_id(game.app.free_play.game.puzzle)
    assert copied[1] == [*copied[0], f"https://example.org/slant/#{daily}"]


def test_the_smallest_wide_window_has_a_board_of_250_pixels(start):
    assert start((480, 320)).app.play.controller.view.viewport.card.w >= 250


def test_next_takes_a_tap_as_soon_as_it_is_there(start):
    game = start((360, 720))
    game.solve()
    game.wait(WORDS_AT + 0.1)
    game.tap(game.control("next").box.centre)
    game.settle()
    assert (screen(game), game.app.free_play.won) == ("PlayScreen", False)


def test_today_takes_in_what_another_window_has_solved(start):
    waiting = start()
    waiting.press("menu", "today")
    other = start(storage=waiting.host.storage)
    other.type("d")
    other.solve()
    waiting.send(pygame.WINDOWFOCUSGAINED)
    assert "Solved" in waiting.control("daily").detail


def solve_the_daily(game, day):
    game.app.home().open_daily(day)
    game.settle()
    game.solve()


def test_tomorrows_daily_from_a_friend_keeps_the_streak(game):
    for ahead in (0, 1):
        solve_the_daily(game, game.host.day + timedelta(ahead))
    game.host.day += timedelta(2)
    solve_the_daily(game, game.host.day)
    assert "3 days running" in game.result()


def test_a_last_cell_after_midnight_keeps_the_streak(start):
    game = start()
    solve_the_daily(game, game.host.day)
    game.host.day += timedelta(1)
    game.type("d")
    game.settle()
    game.draw(0, game.solution()[0])
    game.app.suspend_and_save()
    day, game = game.host.day, start(storage=game.host.storage)
    game.host.day = day + timedelta(1)
    game.solve()
    assert "2 days running" in game.result()


def test_a_day_made_up_later_is_told_apart_and_claims_no_streak(game):
    first = game.host.day
    for day in (first, first + timedelta(1)):
        game.host.day = day
        solve_the_daily(game, day)
    late, game.host.day = first + timedelta(2), first + timedelta(5)
    solve_the_daily(game, late)
    game.press("menu", "today", late.isoformat())
    days = [game.control(day.isoformat()) for day in (first, late)]
    assert [(each.patch.counts, each.chosen) for each in days] == [(True, False), (False, True)]
    results = game.app.player.results()
    assert "running" not in " ".join(result_lines(results, late, None))
    assert result_lines(results, first + timedelta(1), None)[-1] == "2 days running"


def test_back_from_a_board_that_home_led_to_returns_home(game):
    for button in ("new", "play"):
        game.app.home().play({0: 1})
        game.press("menu", button)
        game.settle()
        game.bring("", "back")
        assert type(game.app.screen).__name__ == "Home"


def test_a_new_puzzle_after_a_level_has_the_players_own_size(game):
    game.choose_band("7×7")
    game.settle()
    game.app.free_play.open_level(game.app.free_play.journey.levels[0])
    game.press("menu", "new")
    game.settle()
    assert game.app.free_play.attempt.band.size == "7×7"


@pytest.mark.parametrize("is_solved", [False, True])
def test_the_players_own_size_outlives_a_restart_on_a_level(game, start, is_solved):
    game.choose_band("7×7", "medium")
    game.settle()
    game.solve() if is_solved else game.draw(0, 1)
    game.press("menu", "journey", "level:1")
    game.app.suspend_and_save()
    game = start(storage=game.host.storage)
    game.press("menu", "new")
    game.settle()
    assert game.app.free_play.attempt.band == (7, 7, "medium")


def test_a_level_with_every_star_offers_no_more(game):
    def solve_with_a_hint():
        game.press("menu", "journey", "level:1", "hint")
        game.solve()
        return game.result(), "again" in [each.id for each in game.app.controls()]

    words, offers_again = solve_with_a_hint()
    assert "another star" in words and offers_again
    game.press("again")
    game.solve()
    words, offers_again = solve_with_a_hint()
    assert "another star" not in words and not offers_again


def test_the_rules_stay_under_the_board_until_a_first_solve(game):
    game.tap(game.at(0, 0))
    assert "No loops" in game.app.play.caption()
    game.solve()
    game.press("next")
    assert game.app.play.caption() == ""


@pytest.mark.parametrize("size", [(320, 480), (640, 360)])
def test_large_words_keep_off_their_tile_s_picture(start, size, monkeypatch):
    game = start(size)
    game.app.player.change_settings(large_text=True)
    game.frame()
    game.press("menu")
    painter, titles = game.app.painter, []
    monkeypatch.setattr(Painter, "write_label", lambda _, words, box, *rest: titles.append(box))
    for name in ("journey", "today", "rush", "duel"):
        drawn = []
        replace(game.control(name), picture=lambda _, box, to=drawn: to.append(box)).draw(painter)
        assert all(picture.bottom <= titles[-1].y + 1 for picture in drawn), name
