"""A race by link, a day's result, and a list that goes on."""

from datetime import timedelta

import pygame
import pytest

from game.core.game import Game
from game.core.generator import generate
from game.core.grid import opposite
from game.core.work import finish
from game.formats.tatham import write_id
from game.modes.dealing import challenge_band
from game.modes.free_play.pace import ghost_of
from game.modes.free_play.today import SQUARES
from game.profile.band import DAILY_BAND
from game.profile.importing import backup_of
from game.profile.lists import keep_list, listed_from
from game.ui.screens.play.result import END
from game.ui.toolkit.art import Bar
from game.ui.toolkit.widgets import Label
from tools.tour import deal
from tools.tours.learning import solve_as_a_learner


def solve(game, seconds_a_cell=1, stalls=None):
    for cell, diagonal in enumerate(game.solution()):
        game.app.free_play.pass_time((stalls or {}).get(cell, seconds_a_cell))
        game.play({cell: diagonal})


def copied(game, *keys):
    texts = []
    game.host.copy = texts.append
    game.press(*keys, "copy-link")
    return texts[-1]


def link_from(game, initials):
    return copied(game, "race", "initials", *initials, "done")


def opened(game, text):
    game.app.player.change_settings(tutorial_done=True)
    game.bring(text)
    game.settle()
    return game


def bars(game):
    return [each.length / each.box.w for each in game.app.stack.widgets() if type(each) is Bar]


def test_there_and_back(game, start):
    solve(game, 2)
    text = link_from(game, "KIM")
    game.press("back", "next")
    friend = opened(start(), text)
    assert "Racing KIM, 0:50" in friend.card
    friend.wait(25, step=1)
    assert bars(friend)[0] == 0 and 0.45 < bars(friend)[1] < 0.55
    friend.app.save()
    friend = start(storage=friend.host.storage)
    solve(friend, 0.52)
    assert "You beat KIM by 12 s" in friend.result()
    reply = link_from(friend, "JO")
    assert "0:50\nJO was 12 s faster" in opened(game, reply).result()
    assert "KIM" not in opened(game, text).result()


def test_a_link_to_a_solved_puzzle_shows_who_won_and_can_be_answered(game, start):
    friend = start()
    for each, pace in ((game, 2), (friend, 1)):
        each.type("d")
        each.settle()
        each.press("hint") if each is friend else None
        solve(each, pace)
    friend.press("next")
    friend.settle()
    shown = opened(friend, link_from(game, "KIM")).result()
    assert "You beat KIM by 49 s" in shown and "You had help" in shown
    assert "JO was 49 s faster" in opened(game, link_from(friend, "JO")).result()
    assert friend.app.player.results().total == 1


def test_an_old_tab_takes_up_the_race(game, start):
    solve(game)
    text = link_from(game, "KIM")
    old = opened(start(), text.splitlines()[-1].partition("&")[0])
    old.play({0: 1})
    old.app.save()
    new = opened(start(storage=old.host.storage), text)
    new.wait(6, step=1)
    old.send(pygame.WINDOWFOCUSGAINED)
    assert len(bars(old)) == 2


def test_tomorrows_daily_tells_the_true_streak_and_leads_to_todays(game):
    today = game.host.day
    for day in (today - timedelta(2), today - timedelta(1), today + timedelta(1)):
        game.host.day = min(day, today)
        game.app.home().open_daily(day)
        game.settle()
        solve(game)
    assert "2 days running" in game.result()
    game.press("next")
    game.settle()
    assert (game.app.free_play.attempt.day, game.app.free_play.attempt.band) == (today, DAILY_BAND)


def test_the_own_bar_does_not_tell_right_from_wrong(game, start):
    solve(game)
    text, lengths = link_from(game, "A"), []
    for turn in (int, opposite):
        friend = opened(start(), text)
        friend.play(dict(enumerate(map(turn, friend.solution()[:9]))))
        lengths.append(bars(friend)[0])
    assert lengths[0] == lengths[1] > 0.3


def test_a_ghost_is_the_same_whatever_the_diagonals(start):
    ghosts = []
    for seed in (1, 2):
        deal(game := start(), 5, 5, "easy", seed)
        game.app.free_play.attempt.seconds = 0
        solve(game, stalls={7: 30})
        ghosts.append(ghost_of(game.app.free_play.attempt, ""))
    assert ghosts[0] == ghosts[1]


def test_many_numbers_are_no_help_to_tell_of(game):
    game.bring("2x2:110121011")
    game.settle()
    solve(game)
    game.wait(END)
    game.press("share")
    said = " ".join(each.text for each in game.app.stack.widgets() if isinstance(each, Label))
    assert "Solved in" in said and "with help" not in said


def test_help_is_told_and_a_daily_counts(game, start):
    game.type("d")
    game.settle()
    game.press("hint")
    solve(game)
    text = link_from(game, "KIM")
    assert "with help" in text
    friend = opened(start(), text)
    assert "KIM had help" in friend.card
    solve(friend, 3)
    assert "KIM had help" in friend.result() and "KIM was " in friend.result()
    assert friend.app.player.results().dailies == {friend.host.day}


def test_a_damaged_ghost_leaves_the_puzzle_and_a_note(game, start):
    solve(game)
    friend = opened(start(), link_from(game, "KIM")[:-5])
    assert friend.app.free_play.game.puzzle == game.app.free_play.game.puzzle
    assert "damaged or cut off" in friend.card and not bars(friend)


def test_a_daily_shows_its_streak_and_usual_time_and_leads_on(game):
    for pace in (0.5, 2, 2, 2):
        game.host.day += timedelta(1)
        game.type("d")
        game.settle()
        solve(game, pace)
    game.host.day += timedelta(1)
    game.type("d")
    game.settle()
    solve(game, 1, stalls={20: 21})
    shown = game.result()
    assert "5 days running · usually 1:38" in shown and "29 s faster than usual" in shown
    quick, _, stuck = SQUARES
    pace = quick * 4 + stuck + quick * 5
    assert copied(game, "share").splitlines()[:3] == [
        "Slant: Daily #78",
        "Solved in 1:09 · Flawless",
        pace,
    ]
    game.press("back", "next")
    game.settle()
    assert game.app.free_play.attempt.band == challenge_band(game.host.today())
    solve(game)
    game.press("next")
    assert type(game.app.screen).__name__ == "Today"
    assert pace in copied(game, "share")


def test_a_list_goes_on_to_its_next_puzzle_past_one_that_is_broken(game):
    ids = ["3x2:b0f2a0", "3x2:01f1a2a", "1x1:44b", write_id(game.app.free_play.game.puzzle)]
    game.bring("\n".join(ids))
    game.press("puzzle:2")
    game.settle()
    solve(game)
    game.press("next")
    game.settle()
    assert "That did not work" in game.card
    game.key(pygame.K_RETURN)
    game.settle()
    assert write_id(game.app.free_play.game.puzzle) == ids[3]
    solve(game)
    game.pause()
    assert game.control("next").label == "Next puzzle"


LIST = ["3x2:b0f2a0", "3x2:01f1a2a", "3x3:a0d3b4d1a"]


@pytest.mark.parametrize("way", ["reload", "backup"])
@pytest.mark.parametrize("drawn", [0, 1, 6])
def test_a_list_and_its_place_are_kept(game, start, way, drawn):
    game.bring("\n".join([*LIST, LIST[0]]))
    game.press("puzzle:1")
    game.settle()
    solve(game)
    game.press("next")
    game.settle()
    game.play(dict(enumerate(game.solution()[:drawn])))
    game.app.save()
    again = start(storage=game.host.storage) if way == "reload" else start()
    if way == "backup":
        again.bring(backup_of(game.app.store))
        again.app.home()
    solve(again)
    again.pause()
    assert again.control("next").label == "Next in the list (1 left)"
    again.press("next")
    again.settle()
    assert write_id(again.app.free_play.game.puzzle) == LIST[2]
    assert again.app.free_play.rest_of_list == []


def test_a_long_list_is_kept_only_so_far(game):
    games = [Game(finish(generate(10, 10, "easy", seed))) for seed in range(3)]
    keep_list(game.app.store, [*games[:2] * 5000, games[2]], {})
    assert len(listed_from(game.app.store, games[0].puzzle)) == 2


@pytest.mark.parametrize("chosen", [1, 2])
def test_a_race_link_in_a_list_keeps_its_ghost(game, start, chosen):
    solve(game, 2)
    friend = start()
    friend.bring(f"{LIST[0]}\n{link_from(game, 'KIM').splitlines()[-1]}")
    friend.press(f"puzzle:{chosen}")
    friend.settle()
    if chosen == 1:
        solve(friend)
        friend.press("next")
        friend.settle()
    assert friend.app.free_play.attempt.ghost.initials == "KIM"


def test_a_solve_is_studied_though_the_window_closes_just_after_next(game, start):
    deal(game, 7, 7, "medium")
    solve_as_a_learner(game.app.free_play, "pair")
    game.app.free_play.new_puzzle()
    game.app.quit()
    assert start(storage=game.host.storage).app.free_play.coach.grasp("pair").steps
