"""What a screen reader is given."""

import re

import pygame
import pytest

from game.core.wording import Marks
from game.profile.band import Band
from game.ui.board.speech import spotlight_words
from game.ui.board.spotlight import Spotlight
from game.ui.framework.routes import To
from game.ui.screens.exchange.export import ExportPage
from tests.ui.listening import solve_by_ear

KEYS = {
    "ArrowLeft": pygame.K_LEFT,
    "ArrowRight": pygame.K_RIGHT,
    "ArrowUp": pygame.K_UP,
    "ArrowDown": pygame.K_DOWN,
    "Enter": pygame.K_RETURN,
    "Escape": pygame.K_ESCAPE,
    "Tab": pygame.K_TAB,
}


@pytest.fixture
def press(game):
    def press(*keys):
        for key in keys:
            game.pause()
            game.host.spoken.clear()
            game.key(KEYS[key]) if key in KEYS else game.type(key)
        return " ".join(game.host.spoken)

    return press


def test_a_puzzle_is_solved_by_ear(press):
    assert "Solved" in solve_by_ear(press)


def test_a_win_is_spoken_once_with_its_stars(game):
    game.play(dict(enumerate(game.solution())))
    game.wait(3)
    (heard,) = [each for each in game.host.spoken if "Solved" in each]
    assert "3 stars" in heard


def test_a_cell_its_numbers_and_each_new_clash(game, press):
    game.bring("3x2:b0f2a0")
    assert press("ArrowDown").startswith("Row 1, column 1: empty. No numbers. A backslash")
    assert press("ArrowRight") == "Row 1, column 2: empty. Top right 0, needs no more."
    assert press("/") == "Slash. Clash, cannot be met: the 0 at the top left of row 1, column 3."
    assert press("ArrowDown") == "Row 2, column 2: empty. Bottom left 2, needs 2 more."
    assert press("/") == "Slash."
    assert press("w").startswith("Row 2, column 2: slash. Bottom left 2, needs 1 more. A board")
    assert press("u", "u") == "Row 1, column 2: empty. No clashes now."


def test_a_loop_is_named_but_not_while_clashes_are_hidden(game, press):
    game.bring("3x2:l")
    assert "Clash, a loop: row 1, column 1; row 1, column 2;" in press(
        "ArrowDown", "/", "ArrowRight", "\\", "ArrowDown", "/", "ArrowLeft", "\\"
    )
    game.app.player.change_settings(hide_clashes=True)
    assert press("/", "\\") == "Backslash."
    assert "Clash, a loop" in press("c")


def test_a_hint_names_its_places(game, press):
    heard = press("h")
    step = game.app.free_play.hints.advice.deduction
    x, y = game.app.free_play.game.puzzle.grid.cell_xy(step.cell)
    assert f"Shaded: row {y + 1}, column {x + 1}." in heard and "Ringed: the " in heard


def test_menus_give_name_role_and_state(game, press):
    assert press("Escape") == "Home. Up next, button. 5×5 easy."
    game.app.screen.focus = "settings"
    assert press("Enter").startswith("Settings. ")
    assert press("ArrowRight") == "Language. English, option, not selected."
    assert press("Enter") == "Language. English, option, selected."
    game.app.screen.focus = "ribbons"
    assert press("Enter").startswith("Ribbons, switch, off.")


def test_what_a_button_changes_is_spoken(game, press):
    game.press("band", "custom")
    game.app.screen.focus = "columns+1"
    assert press("w", "Enter") == "6 columns. +, button."


def test_options_of_one_name_say_what_they_choose(game, press):
    game.press("menu", "settings")
    heard = [press("Tab") for _ in game.app.controls()]
    assert {"Theme. Auto, option, selected.", "Motion. Auto, option, selected."} <= set(heard)


def test_where_am_i_repeats_a_hints_places(press):
    assert press("h").partition("Shaded")[2] in press("w")
    assert "Shaded" in press("w")


def test_a_rush_says_when_it_starts_and_each_new_board(game, press):
    game.press("menu", "rush")
    press("ArrowDown")
    game.app.screen.focus = "start"
    press("Enter")
    game.wait(4)
    assert re.search(
        "3 across.*clock starts after this board. Row 1, column 1", " ".join(game.host.spoken)
    )
    game.play(dict(enumerate(game.solution())))
    game.wait(3)
    assert re.search(
        "4 across.*No loops. Board 2. 4 cells left. Row ., column .: empty", game.host.spoken[-1]
    )
    assert f"{game.board_screen.mode.run.points} points." in press("w")
    game.wait(game.board_screen.mode.run.seconds + 5, step=0.25)
    assert list(game.host.spoken).count("Last seconds!") == 1
    assert not [each for each in game.host.spoken if each.rstrip(".").isdigit()]


def test_the_corners_of_a_diagonal_are_told_once_and_on_request(press):
    assert "top left and bottom right" in press("ArrowDown")
    assert "top left and bottom right" not in press("ArrowDown")
    assert "top left and bottom right" in press("w")


def test_pencil_marks(game, press):
    press("ArrowDown")
    game.key(pygame.K_RIGHT, mod=pygame.KMOD_SHIFT)
    assert "Pencil mark added." in game.host.spoken
    assert "Pencil mark to row 1, column 2." in press("ArrowLeft")
    assert press("u") == "Pencil mark removed."


def test_each_button_of_export_names_its_format(game):
    game.app.open(ExportPage)
    heard = [each.spoken() for each in game.app.controls()]
    assert len(set(heard)) == len(heard)


def test_the_field_of_open(game, press):
    press("ArrowDown")
    game.app.open(To.OPEN)
    game.frame()
    assert "text field" in game.host.spoken[-1]
    assert press("3", "x") == "x"
    game.key(pygame.K_BACKSPACE)
    assert game.host.spoken[-1] == "Deleted: x"
    assert game.app.screen.field_words().endswith("text field. 3")


def test_stars(game):
    game.solve()
    game.wait(1.5)
    assert re.match(r"Solved in 0:0\d. 3 stars. ", game.host.spoken[-1])


def test_long_work_is_named_once(game):
    game.host.cost_of_a_look = 0.004
    game.app.free_play.new_puzzle(Band(30, 30, "hard"))
    game.wait(1)
    assert list(game.host.spoken).count("Making 30×30 hard…") == 1


def test_the_editors_undo_and_redo(game, press):
    game.app.open(To.EDITOR)
    press("ArrowDown", "1")
    assert "The point at the top left of row 1, column 1." in press("u")
    game.press("redo")
    assert "The 1 at the top left of row 1, column 1." in game.host.spoken


def test_every_spiked_number_is_named(game):
    puzzle, marks = game.app.free_play.game.puzzle, Marks(spiked=tuple(range(9)))
    assert spotlight_words(puzzle, Spotlight(marks)).count("row") == 9
