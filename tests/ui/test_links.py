"""Following a hint a link at a time."""

import pytest

from game.core.game import game_with
from game.core.hints.lessons import LESSONS
from game.core.solver.walkthrough import walkthrough
from game.profile.attempt import Attempt
from game.ui.board.lattice import Lattice
from tests.ui import sentences
from tools.tour import deal


def pose(game, technique):
    position = LESSONS[technique].position
    game.app.home().switch_to(Attempt(game_with(position.puzzle, position.board), None))
    game.frame()


def lattice_of(game):
    return next(each for each in game.app.stack.widgets() if isinstance(each, Lattice))


def seen(game):
    game.wait(0.1)  # for a new diagonal to snap into place
    return game.card, vars(lattice_of(game).picture)


def play_up_to(game, technique):
    mode = game.board_screen.mode
    for move in walkthrough(mode.game.puzzle):
        if move.technique == technique:
            return
        mode.play({move.cell: move.diagonal})
    raise LookupError(technique)


@pytest.mark.parametrize("technique", ["vertex-enum", "link", "dead-end", "what-if"])
@pytest.mark.parametrize("keys", [False, True])
def test_links_go_forwards_and_back_and_the_answer_comes_last(either, technique, keys):
    pose(either, technique)
    mode = either.app.free_play
    moves = mode.game.position

    def go(control, key):
        either.type(key) if keys else either.press(control)

    either.press("hint")
    pictures = [seen(either)]
    while mode.hints.later():
        assert mode.game.position == moves
        go("later", ".")
        pictures.append(seen(either))
    either.type(".")
    for card, picture in pictures[-2::-1]:
        go("earlier", ",")
        assert seen(either) == (card, picture)
    for _ in pictures[1:]:
        either.press("hint")
    assert seen(either) == pictures[-1]
    assert (mode.game.position, mode.attempt.hints) == (moves + 1, 1)


@pytest.mark.parametrize(("control", "place"), [("hint", 1), ("later", 4)])
def test_quick_taps_each_go_on_a_link_but_count_once_on_hint(either, control, place):
    pose(either, "dead-end")
    either.press("hint")
    spot = either.control(control).box.centre
    for _ in range(4):
        either.tap(spot)
    assert either.app.free_play.hints.advice.place == place


def test_a_move_or_check_puts_the_hollow_diagonals_away(game):
    pose(game, "what-if")
    game.press("hint", "later", "check")
    assert lattice_of(game).picture.ghosts == {}
    game.press("hint")
    assert lattice_of(game).picture.ghosts
    game.tap(game.at(0, 1))
    assert (lattice_of(game).picture.ghosts, game.card) == ({}, "")


def test_hollow_diagonals_and_moves_after_a_checkpoint_differ_in_shape(game):
    pose(game, "dead-end")
    game.type("k")
    game.play({3: 1})
    game.type("hhh")
    picture = lattice_of(game).picture
    assert {ink.shape for ink in picture.inks.values()} == {"thin"}
    assert {ink.shape for ink in picture.ghosts.values()} == {"hollow"}
    assert {plate.shape for plate in picture.plates.values()} == {"square", "diamond"}


@pytest.mark.parametrize("zoom", ["", "++++++"])
def test_the_view_takes_in_every_mark_of_a_link(start, zoom):
    game = start((320, 480))
    deal(game, 16, 16, "expert")
    play_up_to(game, "what-if")
    game.frame()
    viewport, grid = game.app.play.controller.view.viewport, game.app.free_play.game.puzzle.grid
    for _ in range(40):
        game.type(zoom + "h")
        shown = sentences.Seen(lattice_of(game))
        for cell in (*shown.shaded, *shown.hollow, *shown.glowing):
            box = viewport.box_of(*grid.cell_xy(cell))
            for corner in ((box.x, box.y), (box.right, box.bottom)):
                assert viewport.card.holds(corner)


@pytest.mark.parametrize("nudge_first", [False, True])
def test_every_card_fits_the_smallest_window(start, nudge_first):
    game = start((320, 480))
    game.app.player.change_settings(nudge_first=nudge_first)
    for tier in ("hard", "expert"):
        deal(game, 8, 8, tier)
        while not game.app.free_play.won:
            game.type("h")
            assert "read-more" not in [control.id for control in game.app.controls()], game.card


@pytest.mark.parametrize("keys", ["p", "pp", "k"])
def test_reaching_for_a_tool_keeps_the_link_and_its_marks(game, keys):
    pose(game, "what-if")
    game.type("hh")
    card, spotlight = game.card, game.board_screen.controller.view.spotlight
    game.type(keys)
    assert (game.card, game.board_screen.controller.view.spotlight) == (card, spotlight)
    game.type("h")
    assert game.app.free_play.attempt.hints == 1
