"""Back returns to where the player came from."""

from datetime import timedelta

import pygame
import pytest

from game.modes.tutorial import STAGES
from tools.tours.editor import tap_point
from tools.tours.kiosk import KIOSK

LINK = "3x2:b0f2a0"


def screen(game):
    return type(game.app.screen).__name__


def screens_going_back(game):
    """As many presses as the browser has entries for."""
    seen = []
    for _ in range(game.app.stack.depth):
        game.bring("", "back")
        seen.append(screen(game))
    assert game.app.stack.depth == 0
    return seen


@pytest.mark.parametrize(
    ("way", "place"),
    [
        (("journey", "level:2"), "JourneyScreen"),
        (("today", "daily"), "Today"),
        (("today", "challenge"), "Today"),
    ],
)
@pytest.mark.parametrize("reloads", [False, True])
def test_from_a_level_or_a_daily(start, way, place, reloads):
    game = start()
    game.press("menu", *way)
    game.settle()
    if reloads:
        game.app.suspend_and_save()
        game = start(storage=game.host.storage)
        game.bring("", "reloaded")
    assert screens_going_back(game) == [place, "Home", "PlayScreen"]


def test_from_the_first_level_after_the_tutorial(start):
    game = start()
    game.press("tutorial", *["skip"] * len(STAGES))
    assert game.app.free_play.level.number == 1
    assert screens_going_back(game) == ["JourneyScreen", "Home", "PlayScreen"]


def test_a_kiosk_that_is_reloaded_leads_back_to_its_own_home(start):
    game = start(kiosk=KIOSK)
    game.bring("", "reloaded")
    game.app.home()
    game.bring("", "back")
    assert screen(game) == "KioskHome"


def test_the_next_morning_it_leads_to_the_new_day(game):
    game.press("menu", "today", "daily")
    game.settle()
    game.host.day += timedelta(1)
    game.bring("", "back")
    game.press("challenge")
    game.settle()
    assert game.app.free_play.attempt.day == game.host.day


def test_an_editor_that_it_leads_to_blames_no_other_window_for_a_later_change(game):
    game.press("menu", "create")
    game.bring(LINK)
    game.settle()
    game.press("play")
    game.settle()
    game.press("menu", "create")
    tap_point(game, 1, 1)
    changed = game.app.screen.mode.sketch
    for _ in range(3):
        game.key(pygame.K_ESCAPE)
    game.settle()
    assert game.app.screen.mode.sketch == changed
    assert game.card and "Another window" not in game.card


def test_from_a_draft(game):
    game.press("menu", "create")
    game.bring(LINK)
    game.settle()
    game.press("play")
    game.settle()
    assert screens_going_back(game) == ["EditorScreen", "Home", "PlayScreen"]


def test_from_an_unfinished_game(game):
    game.draw(0, 1)
    game.new_puzzle()
    game.press("menu", "unfinished")
    game.press(next(each.id for each in game.app.controls() if each.id.startswith("resume")))
    assert screens_going_back(game) == ["Unfinished", "Home", "PlayScreen"]


def test_the_map_shows_what_was_won_since_and_escape_leads_there_too(game):
    game.press("menu", "journey", "level:1")
    game.solve()
    game.press("next")
    game.key(pygame.K_ESCAPE)
    assert game.control("level:1").stars == 3


def test_a_link_begins_a_way_of_its_own(game):
    game.press("menu", "journey", "level:1")
    game.bring(LINK, "address")
    game.settle()
    assert screens_going_back(game) == []


def test_the_tutorial_ends_on_the_friends_puzzle(start):
    game = start()
    game.bring(LINK, "address")
    game.settle()
    sent = game.app.free_play.game.puzzle
    game.press("tutorial")
    for _ in STAGES:
        game.solve()
        game.press("next")
    game.settle()
    assert (screen(game), game.app.free_play.game.puzzle) == ("PlayScreen", sent)


@pytest.mark.parametrize("key", ["d", "n"])
def test_another_puzzle_keeps_the_way_back(game, key):
    game.press("menu", "journey", "level:2")
    game.type(key)
    game.settle()
    assert screens_going_back(game) == ["JourneyScreen", "Home", "PlayScreen"]


def test_the_link_to_the_editor_does_not_lead_round_in_a_circle(game):
    game.press("menu", "create")
    game.bring(LINK)
    game.settle()
    game.press("play")
    game.settle()
    game.press("edit")
    assert screens_going_back(game) == ["PlayScreen"]
