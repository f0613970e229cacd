"""What a daily player meets on coming back."""

from datetime import timedelta

from game.ui.toolkit.widgets import Label


def open_daily(game):
    game.app.home().open_daily()
    game.settle()


def solve(game):
    game.play(dict(enumerate(game.solution())))
    return game.result()


def sleep(game):
    game.host.day += timedelta(1)
    game.frame()


def streak(game):
    return game.app.player.results().streak(game.host.day).days


def test_yesterdays_result_leads_to_todays_daily(game):
    open_daily(game)
    solve(game)
    assert game.control("next").label == "Next: the challenge"
    sleep(game)
    game.press("Today’s daily")
    game.settle()
    attempt = game.app.free_play.attempt
    assert (attempt.day, attempt.band.size) == (game.host.day, "7×7")


def test_a_daily_that_was_opened_before_midnight_counts_after_it(game):
    open_daily(game)
    game.wait(1)
    sleep(game)
    solve(game)
    assert streak(game) == 1


def test_a_streak_that_can_still_be_saved_is_not_shown_as_lost(game):
    open_daily(game)
    solve(game)
    sleep(game)
    open_daily(game)
    game.play({0: 1})
    begun = game.app.free_play.attempt.day
    game.app.free_play.new_puzzle()
    game.settle()
    solve(game)
    sleep(game)
    game.press("menu", "today")
    shown = [each.text for each in game.app.stack.widgets() if isinstance(each, Label)]
    assert "Finish yesterday’s puzzle to keep it" in shown and "1" in shown
    game.press("back", "play")
    assert game.app.free_play.attempt.day == begun


def test_an_abandoned_challenge_waits_behind_todays_daily(game):
    game.app.free_play.open_challenge(game.host.day)
    game.settle()
    game.play({0: 1})
    sleep(game)
    sleep(game)
    game.press("menu", "play")
    assert game.app.free_play.attempt.day == game.host.day


def test_a_solved_daily_opens_on_its_result_with_its_time(game):
    open_daily(game)
    game.app.free_play.attempt.seconds = 59.998
    assert "0:59" in (first := solve(game)) and "Flawless" in first
    game.app.free_play.new_puzzle()
    game.settle()
    open_daily(game)
    assert game.result() == first


def test_back_from_the_challenge_that_follows_a_daily_leads_to_today(game):
    game.press("menu", "today", "daily")
    game.settle()
    solve(game)
    game.press("next")
    game.settle()
    game.bring("", "back")
    assert type(game.app.screen).__name__ == "Today"


def test_the_seventh_day_says_that_it_earned_a_rest_day(game):
    for day in range(7):
        sleep(game)
        open_daily(game)
        assert ("rest day earned" in solve(game)) == (day == 6)
