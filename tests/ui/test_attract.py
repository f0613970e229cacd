import itertools
from datetime import timedelta

import pygame
import pytest

from game.host.base import Preferences
from game.profile.scores import Table
from game.profile.venue.display import MOST_MOSAICS
from game.ui.framework.routes import To
from game.ui.kiosk.idle import COUNTDOWN_SECONDS
from game.ui.kiosk.poster import VenueLogo
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.theme import ARCADE
from game.ui.toolkit.widgets import Label
from tools.tours.kiosk import KIOSK, fill_the_wall, wait_for_scene
from tools.tours.rush import wait_for_the_board


@pytest.fixture
def kiosk(start):
    return start((800, 480), kiosk=KIOSK)


def test_it_cycles_in_silence_and_its_bot_takes_no_place(kiosk, monkeypatch):
    heard, scenes, texts, attract = [], [], set(), kiosk.app.screen
    monkeypatch.setattr(kiosk.app.sounds, "play", heard.append)
    kiosk.app.scores.add(12_110, kiosk.host.day, "KIT")
    for _ in range(400):
        kiosk.frame(0.25)
        scenes.append(attract.scene)
        texts.update(each.text for each in kiosk.app.stack.widgets() if isinstance(each, Label))
    assert [name for name, _ in itertools.groupby(scenes)][:5] == [
        "mosaic",
        "rush",
        "wall",
        "scores",
        "mosaic",
    ]
    assert {"KIT", "12,110"} <= texts and any("Ribbon of" in each for each in texts)
    assert (heard, len(kiosk.app.scores.all()), kiosk.app.player.run.is_waiting) == ([], 1, False)


@pytest.mark.parametrize("scene", ["mosaic", "rush", "wall", "scores"])
def test_a_touch_wakes_it_from_any_scene(kiosk, scene):
    attract = kiosk.app.screen
    while attract.scene != scene:
        kiosk.frame(0.9)
    kiosk.tap((200, 200))
    assert attract not in kiosk.app.stack.screens


def test_a_visitor_who_walks_away_keeps_the_score_and_leaves_no_run(kiosk):
    kiosk.app.home()
    kiosk.app.open(To.RUSH)
    wait_for_the_board(kiosk)
    kiosk.solve()
    points = kiosk.app.screen.mode.run.points
    kiosk.wait(KIOSK.idle_seconds + COUNTDOWN_SECONDS + 2, step=0.5)
    assert kiosk.app.screen.scene == "mosaic" and kiosk.app.scores.best() == points > 0
    assert not kiosk.app.player.run.is_waiting


def pixels(game):
    return pygame.image.tobytes(game.picture(), "RGB")


@pytest.mark.parametrize("size", [(800, 480), (333, 517), (1920, 1080)])
def test_the_mosaic_fills_the_screen_and_its_patches_add_up_to_the_whole(start, size):
    game, seen = start(size, kiosk=KIOSK._replace(title="")), set()
    for _ in range(6):
        game.wait(1.5, step=0.1)
        seen.add(patched := pixels(game))
        game.app.renderer.forget()
        game.app.draw()
        assert pixels(game) == patched
    assert len(seen) >= 5
    for corner in itertools.product((0, size[0] - 1), (0, size[1] - 1)):
        assert game.picture().get_at(corner) != pygame.Color(ARCADE.paper)


@pytest.mark.parametrize("asked_by", ["system", "operator"])
@pytest.mark.parametrize("scene", ["mosaic", "wall"])
def test_with_reduced_motion_it_stands_still(start, asked_by, scene):
    game = start((800, 480), kiosk=KIOSK._replace(reduced_motion=asked_by == "operator"))
    game.host.system = Preferences(reduced_motion=asked_by == "system")
    fill_the_wall(game, 5)
    wait_for_scene(game, "scores")
    wait_for_scene(game, scene)
    drawn = game.host.presented
    game.wait(8, step=0.25)
    assert game.host.presented == drawn
    assert scene == "mosaic" or len(on_the_wall(game)) == 5


def on_the_wall(game):
    return [each for each in game.app.stack.widgets() if isinstance(each, MosaicView)]


@pytest.mark.parametrize("made", [0, 1, 7, 400])
def test_the_wall_holds_the_latest_of_today_even_after_a_restart(start, made):
    game = start((800, 480), kiosk=KIOSK)
    fill_the_wall(game, made)
    game = start((800, 480), game.host.storage, KIOSK)
    for expected in (min(made, MOST_MOSAICS), 0):
        wait_for_scene(game, "wall")
        game.wait(3, step=0.5)
        shown = on_the_wall(game)
        assert len(shown) == expected
        assert not shown or shown[0].mosaic.palette == 4 * (made - 1)
        assert all(game.app.area.covers(each.box) and each.box.w > 28 for each in shown)
        game.host.day += timedelta(1)
        wait_for_scene(game, "scores")


@pytest.mark.parametrize(
    ("ground", "ink", "plate"),
    [
        ((0, 0, 0, 0), "navy", "#ffffff"),
        ((0, 0, 0, 0), "white", ARCADE.card),
        ("#c81e28", "white", "#c81e28"),
    ],
)
def test_the_logo_stands_out_from_its_plate(start, ground, ink, plate):
    logo = pygame.Surface((300, 300), pygame.SRCALPHA)
    logo.fill(ground)
    logo.fill(ink, (100, 100, 100, 100))
    game = start((800, 480), kiosk=KIOSK, logo=logo)
    box = next(each.box for each in game.app.stack.widgets() if isinstance(each, VenueLogo))
    x, y = box.centre
    assert game.picture().get_at((x, y))[:3] == pytest.approx(pygame.Color(ink)[:3], abs=6)
    assert game.picture().get_at((x, box.y + 2)) == pygame.Color(plate)


@pytest.mark.parametrize(
    ("extra", "headings"),
    [
        (None, []),
        ((1, Table.RUSH), ["Best of all time"]),
        ((0, Table.DAILY), ["Today’s daily Rush"]),
    ],
)
def test_the_tables_take_turns_and_none_repeats_another(kiosk, extra, headings):
    kiosk.app.scores.add(500, kiosk.host.day, "KIT")
    if extra:
        kiosk.app.scores.add(900, kiosk.host.day - timedelta(extra[0]), "OWL", table=extra[1])
    wait_for_scene(kiosk, "scores")
    seen = []
    while kiosk.app.screen.scene == "scores":
        texts = [each.text for each in kiosk.app.stack.widgets() if isinstance(each, Label)]
        seen += [each for each in texts if each.startswith(("Today", "Best"))]
        kiosk.frame(0.5)
    assert [name for name, _ in itertools.groupby(seen)] == ["Today’s best Rush", *headings]
