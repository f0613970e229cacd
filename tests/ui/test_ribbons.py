"""Ribbons in play, as pixels and sounds."""

import random

import pygame
import pytest

from game.core.game import Game
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.pictures import board_from, puzzle_from
from game.core.ribbons import closed_ribbons, enclosed
from game.profile.attempt import Attempt
from game.ui.toolkit.theme import ARCADE, CONTRAST, DARK, LIGHT
from tools.tour import deal

DIAMOND = {5: SLASH, 6: BACKSLASH, 9: BACKSLASH, 10: SLASH}


@pytest.fixture
def blank(game):
    """A 4×4 whose one number is a 1 in the bottom right corner."""
    puzzle = puzzle_from("..... ..... ..... ..... ....1")
    game.app.home().switch_to(Attempt(Game(puzzle), None))
    game.wait(0.3)
    return game


@pytest.fixture
def runs(blank, monkeypatch):
    lengths = []
    monkeypatch.setattr(blank.app.sounds, "play_run", lengths.append)
    return lengths


def colour(game, triangle):
    x, y = game.board_screen.mode.game.puzzle.grid.cell_xy(triangle // 2)
    spot = game.at(x, y + (0.36 if triangle % 2 else -0.36))
    return "#" + bytes(game.picture().get_at([round(each) for each in spot])[:3]).hex()


def coloured(game, among):
    return {each for each in range(32) if colour(game, each) in among}


def test_colour_runs_from_the_move_settles_and_drains(blank, runs):
    blank.play(dict(enumerate(board_from(r"\\\\ \\\\ \\\\ \\\."))))
    blank.wait(2)
    longest = {0, 3, 10, 13, 20, 23}  # along the main diagonal, but for the last cell
    assert not longest & coloured(blank, LIGHT.tints)
    blank.play({15: SLASH})
    blank.frame()
    assert colour(blank, 30) in LIGHT.vivid and colour(blank, 0) == LIGHT.card
    blank.wait(1.5)
    assert len({colour(blank, each) for each in (*longest, 30)}) == 1
    assert colour(blank, 0) in LIGHT.tints and runs[-1] == 13
    blank.press("undo")
    assert colour(blank, 0) in LIGHT.tints
    blank.wait(0.4)
    assert colour(blank, 0) == LIGHT.card


def test_a_ribbon_keeps_its_tint_whatever_closes_beside_it(blank):
    chance, view = random.Random(1), blank.board_screen.controller.view
    blank.app.player.change_settings(motion="reduced")
    for _ in range(300):
        before, cell = view.ribbons.colours(LIGHT), chance.randrange(15)
        ribbons = list(closed(view))
        blank.play({cell: chance.choice((EMPTY, BACKSLASH, SLASH, BACKSLASH, SLASH))})
        after = view.ribbons.colours(LIGHT)
        in_loops = set(enclosed(view.puzzle.grid, view.board, view.clashes.cells))
        assert set(after) - in_loops == {each for ribbon in closed(view) for each in ribbon}
        kept = [each for ribbon in ribbons if ribbon in closed(view) for each in ribbon]
        assert all(after[each] == before[each] for each in kept)


def closed(view):
    every = closed_ribbons(view.puzzle.grid, view.board, range(16))
    return [set(each.triangles) for each in every if not each.is_ring]


def test_only_the_inside_of_a_loop_is_shaded(blank, runs):
    blank.play(DIAMOND)
    blank.wait(1)
    assert coloured(blank, [LIGHT.coral_tint]) == {11, 13, 18, 20}
    assert not runs
    blank.play({5: EMPTY})
    blank.frame()
    assert not coloured(blank, [LIGHT.coral_tint])


def test_with_clashes_hidden_a_loop_is_neither_an_island_nor_a_hole(blank, runs):
    blank.app.player.change_settings(hide_clashes=True)
    blank.frame()
    blank.play(DIAMOND)
    blank.wait(1)
    assert len(coloured(blank, [LIGHT.card])) == 32 and not runs
    blank.play(dict.fromkeys(set(range(16)) - set(DIAMOND), SLASH))
    blank.wait(1.5)
    assert len(coloured(blank, LIGHT.tints)) == 32


@pytest.mark.parametrize(
    ("settings", "diagonal", "pulses"),
    [
        ({}, BACKSLASH, True),
        ({"hide_clashes": True}, BACKSLASH, False),
        ({"motion": "reduced"}, BACKSLASH, False),
    ],
)
def test_a_number_pulses_once_as_it_is_met(blank, settings, diagonal, pulses):
    def number():
        x, y = blank.at(3.5, 3.5)
        return pygame.image.tobytes(blank.picture().subsurface(x + 8, y + 8, 40, 40), "RGB")

    blank.app.player.change_settings(**settings)
    blank.frame()
    quiet = number()
    blank.play({15: diagonal})
    blank.wait(0.1)
    assert (number() != quiet) == pulses
    blank.wait(0.2)
    blank.play({14: SLASH})
    blank.wait(0.1)
    assert number() == quiet


def test_the_switch_turns_off_tints_and_runs(blank, runs):
    blank.press("menu", "settings", "ribbons", "back", "play")
    blank.play({0: SLASH})
    blank.wait(1)
    assert colour(blank, 0) == LIGHT.card and not runs


def test_with_reduced_motion_the_tint_is_there_at_once(blank):
    blank.app.player.change_settings(motion="reduced")
    blank.play({0: SLASH})
    blank.frame()
    assert colour(blank, 0) in LIGHT.tints


def test_while_a_hint_shows_no_ribbon_is_amber(game):
    deal(game, 7, 7, "easy", seed=5)
    game.play(dict(enumerate(game.solution()[:42])))
    game.wait(1.5)

    def has_amber():
        return pygame.mask.from_threshold(game.picture(), LIGHT.tints[1], (1, 1, 1)).count() > 99

    assert has_amber()
    game.press("hint")
    game.wait(1.5)
    assert not has_amber()


@pytest.mark.parametrize("theme", [LIGHT, DARK, CONTRAST, ARCADE], ids=lambda each: each.paper)
def test_diagonals_stand_out_on_every_tint(theme):
    def light(colour):
        parts = [((each / 255 + 0.055) / 1.055) ** 2.4 for each in pygame.Color(colour)[:3]]
        return 0.05 + 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    for tint in theme.tints:
        for ink, least in ((theme.line, 4.5), (theme.pencil, 3), (theme.coral, 2.8)):
            darker, lighter = sorted(map(light, (tint, ink)))
            assert lighter / darker >= least, (tint, ink)
