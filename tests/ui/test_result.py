"""The win: its mosaic, its words, and where that mosaic shows afterwards."""

import io

import pygame
import pytest

from game.core.grid import BACKSLASH, SLASH, opposite
from game.profile.results import RESULTS
from game.text import tr
from game.ui.framework.routes import To
from game.ui.screens.home.hero import Hero
from game.ui.screens.play.result import END, HEAVY_UNTIL
from game.ui.shell.pacing import WORK_SECONDS
from game.ui.toolkit.widgets import Label
from tools.tour import deal
from tools.tours.days import race_tour


def words(game):
    return " | ".join(each.text for each in game.app.stack.widgets() if isinstance(each, Label))


def mosaics(game):
    return [each.mosaic for each in game.app.stack.widgets() if getattr(each, "mosaic", None)]


def finish(game, seconds=0):
    game.app.free_play.pass_time(seconds)
    game.solve()
    game.wait(END + 0.5, step=0.1)


@pytest.mark.parametrize(
    ("size", "density"), [((320, 480), 1), ((780, 1328), 2), ((1170, 2532), 3), ((1000, 720), 1)]
)
def test_the_board_becomes_its_mosaic_which_stays(start, size, density):
    game = start(size, density=density)
    game.solve()
    for _ in range(30):  # each step of the change repaints as a whole painting would
        game.frame(0.11)
        patched = pygame.image.tobytes(game.picture(), "RGB")
        game.app.renderer.forget()
        game.app.draw()
        assert pygame.image.tobytes(game.picture(), "RGB") == patched
    game.wait(60, step=1)
    assert game.app.screen is game.app.play
    assert [each.board for each in mosaics(game)] == [tuple(game.solution())]
    assert not any(type(each).__name__ == "Lattice" for each in game.app.stack.widgets())


@pytest.mark.parametrize("wait", [0.05, 0.5, 1])
@pytest.mark.parametrize("by_key", [False, True])
def test_a_late_press_never_throws_the_win_away_but_may_hurry_it(game, wait, by_key):
    puzzle, hint = game.app.free_play.game.puzzle, game.control("hint").box.centre
    game.solve()
    game.wait(wait)
    for _ in range(2):
        game.key(pygame.K_RETURN) if by_key else game.tap(hint)
    assert game.app.free_play.game.puzzle == puzzle
    assert game.app.play.is_celebrating == (wait < 1)


def test_a_large_board_is_rated_while_its_last_cells_are_drawn(game):
    deal(game, 20, 20, "medium")
    solution, mode = game.solution(), game.app.free_play
    game.play(dict(enumerate(solution[:-3])))
    while mode.work_ahead():
        pass
    game.host.cost_of_a_look = 0.0005
    game.play(dict(enumerate(solution)))
    game.frame()
    game.frame()
    assert mode.won and mode.stars == 3


def test_rating_a_win_spares_its_first_frames_and_then_hurries_for_the_stars(game):
    deal(game, 20, 20, "medium")
    game.host.cost_of_a_look = 0.0005
    game.play(dict(enumerate(game.solution())))
    game.frame()
    began = game.host.time
    game.frame(0)
    assert game.app.free_play.is_rating
    assert game.host.time - began < WORK_SECONDS
    game.frame(HEAVY_UNTIL)
    began = game.host.time
    game.frame(0)
    assert game.app.play.is_celebrating
    assert game.host.time - began >= WORK_SECONDS
    game.settle()
    assert game.app.free_play.stars


def test_the_newest_mosaic_comes_first_whatever_its_band(game):
    for side, seed in ((5, 1), (5, 2), (6, 1)):
        deal(game, side, side, "easy", seed)
        game.play(dict(enumerate(game.solution())))
    game.press("menu", "results")
    game.settle()
    assert [each.columns for each in mosaics(game)] == [6, 5, 5]


def test_praise_is_true(game):
    finish(game, 20)
    mode = game.app.free_play
    assert f"{mode.par - int(mode.attempt.seconds)} s under par · Flawless" in words(game)
    deal(game, 5, 5, "easy", seed=4)
    finish(game, 10)
    assert "New best, by " in words(game)
    deal(game, 5, 5, "easy", seed=5)
    finish(game, 500)
    assert "best" not in words(game) and "under par" not in words(game)
    assert "earns the third star" in words(game) and "2 stars" in game.host.spoken[-1]


def all_wrong_first(game):
    for cell, diagonal in enumerate(game.solution()):
        game.play({cell: opposite(diagonal)})


def one_left_standing(game):
    game.play({0: opposite(game.solution()[0])})
    game.wait(3)


def two_thumbs(game):
    cells = [cell for cell, diagonal in enumerate(game.solution()) if diagonal == SLASH][:2]
    for diagonal in (BACKSLASH, SLASH):
        for cell in cells:
            game.play({cell: diagonal})


@pytest.mark.parametrize(
    ("begin", "is_flawless"),
    [
        (all_wrong_first, False),
        (one_left_standing, False),
        (lambda game: game.press("hint"), False),
        (lambda game: game.press("check"), True),
        (two_thumbs, True),
    ],
)
def test_flawless_means_no_slip_and_no_help(start, begin, is_flawless):
    game = start()
    begin(game)
    finish(game)
    assert ("Flawless" in words(game)) == is_flawless
    game.app.save()
    later = start(storage=game.host.storage)
    assert ("Flawless" in words(later)) == is_flawless
    later.press("menu", "results")
    later.settle()
    assert later.control("mosaic:0").is_flawless == is_flawless


@pytest.mark.parametrize("way", [(), ("menu", "today", "daily"), ("menu", "journey", "level:1")])
def test_a_mosaic_is_the_same_everywhere_even_if_an_older_slant_kept_no_answer(start, way):
    game = start()
    game.press(*way)
    game.settle()
    finish(game)
    (won,) = mosaics(game)

    def on_the_wall(storage):
        later = start(storage=storage)
        later.app.open(To.RESULTS)
        later.settle()
        return mosaics(later)

    assert on_the_wall(game.host.storage) == [won]
    results = game.app.player.results()
    ((band, of_band),) = results.bands.items()
    bare = of_band._replace(solves=(of_band.solves[0]._replace(answer=""),))
    other = start()
    other.app.store.change(RESULTS, lambda _: results._replace(bands={band: bare}))
    other.app.save()
    assert on_the_wall(other.host.storage) == ([won] if way else [])


def test_the_picture_holds_the_mosaic(game):
    finish(game)
    game.press("share", "save-picture")
    picture = pygame.image.load(io.BytesIO(game.host.binary_files["slant-mosaic.png"]))
    for cell, diagonal in enumerate(game.app.free_play.game.board):
        y, x = divmod(cell, 5)
        on_backslash = picture.get_at((60 + 192 * x + 58, 60 + 192 * y + 58))
        assert (on_backslash == pygame.Color("#fffdf8")) == (diagonal == BACKSLASH)


def test_a_daily_shares_no_answer_unless_asked(game):
    game.type("d")
    game.settle()
    finish(game)
    game.press("share")
    assert not mosaics(game) and "save-picture" not in [each.id for each in game.app.controls()]
    game.press("unhide", "save-picture")
    assert mosaics(game) and game.host.binary_files


def test_home_offers_the_next_thing_and_never_a_finished_one(game):
    def take_offer():
        game.press("menu")
        hero = game.control("play")
        assert isinstance(hero, Hero)
        game.press("play")
        game.settle()
        assert not game.app.free_play.won
        return hero.label, hero.name

    game.play({0: SLASH})
    deal(game, 6, 6, "easy")
    finish(game)
    assert take_offer() == ("Continue", "5×5 easy")
    finish(game)
    assert take_offer() == ("Up next", "Daily #73")
    assert "band" not in [each.id for each in game.app.controls()]
    finish(game)
    assert take_offer() == ("Up next", "New puzzle")
    game.press("menu", "journey", "level:1")
    finish(game)
    assert take_offer() == ("Up next", "Level 2")


def test_the_volume_reaches_the_sounds_and_survives_a_mute(game, monkeypatch):
    levels = []
    monkeypatch.setattr(game.app.sounds, "end_frame", lambda now, level: levels.append(level))
    for keys, level in ((("menu", "settings", "volume:25"), 0.25), (("volume:0",), 0)):
        game.press(*keys)
        assert levels[-1] == level
    game.press("back", "unmute")
    assert levels[-1] == 0.25


def test_a_narrow_panel_keeps_the_whole_line_of_praise(start):
    game = start((480, 320), language="de")
    stops = race_tour(game)
    while next(stops) != "race-won":
        pass
    assert tr("Flawless") in game.result()
