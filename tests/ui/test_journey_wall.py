"""The Journey's walls, a chapter's end and the ending, as a player meets them."""

import io

import pygame
import pytest

from game.profile.kiosk_config import KioskConfig
from game.ui.framework.routes import ToJourney, ToMilestone
from game.ui.screens.home.wall import shades_of
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.theme import PALETTES, THEMES
from tests.ui.test_look import contrast
from tools.tours.progress import earn_stars


def mosaics_shown(game):
    return sum(isinstance(each, MosaicView) for each in game.app.stack.widgets())


def test_a_level_that_lacks_a_star_shows_those_it_has(game):
    earn_stars(game, game.app.free_play.journey.chapters[0].levels, 2)
    game.app.open(ToJourney(1))
    game.settle()
    tile = game.control("level:1")
    assert (tile.stars, tile.is_next, bool(tile.mosaic)) == (2, False, True)
    assert game.control("finale").spoken() == (
        "Even ground, button. Finale. Only even numbers. 2 stars."
    )


def test_with_every_numbered_level_solved_the_finales_are_waiting(game):
    earn_stars(game, [each for each in game.app.free_play.journey.levels if each.number])
    game.press("menu")
    assert game.control("journey").detail == "Finale: Even ground"
    game.press("journey")
    assert game.control("finale").is_next


def test_the_last_chapter_alone_leads_round_to_the_first(game):
    earn_stars(game, game.app.free_play.journey.chapters[-1].levels)
    game.app.open(ToMilestone(9))
    assert game.control("next").label == "On to chapter 1"


@pytest.mark.parametrize(("motion", "is_gradual"), [("full", True), ("reduced", False)])
def test_the_last_gap_leads_to_the_ending_and_its_picture(game, motion, is_gradual):
    game.app.player.change_settings(motion=motion)
    first, *others = game.app.free_play.journey.levels
    earn_stars(game, others)
    game.app.home().open_level(first)
    game.solve()
    game.press("Finish the chapter")
    game.settle()
    assert (mosaics_shown(game) < 72) == is_gradual
    game.wait(5, step=0.25)
    assert mosaics_shown(game) == 72
    game.press("back", "menu")
    assert game.control("journey").detail == "216 of 216 stars"


def test_the_picture_can_be_saved_before_it_has_come_together(game, monkeypatch):
    saved = {}
    monkeypatch.setattr(game.host, "save_file", saved.__setitem__)
    earn_stars(game, game.app.free_play.journey.levels)
    game.app.open(ToJourney(3))
    game.press("picture")
    game.control("save-picture").action()
    picture = pygame.image.load(io.BytesIO(saved["slant-journey.png"]))
    for colour, *_ in PALETTES:
        assert pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count() > 1000


def test_a_kiosk_saves_no_picture(start):
    game = start(kiosk=KioskConfig())
    game.tap((200, 200))
    earn_stars(game, game.app.free_play.journey.levels)
    game.app.open(ToMilestone(9))
    assert game.control("next").label == "Home"
    assert "save-picture" not in [each.id for each in game.app.controls()]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_words_can_be_read_in_every_chapters_colours(theme):
    for chapter in range(1, len(PALETTES) + 1):
        ground, accent, deep = shades_of(chapter, theme)
        pairs = (accent, ground), (accent, theme.card), ("#ffffff", deep)
        assert min(contrast(*pair) for pair in pairs) >= 4.5, chapter
