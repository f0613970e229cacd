import pygame
import pytest

from game.core.grid import SYMBOLS
from game.ui.framework.routes import To
from game.ui.screens.play.tools import Tools

CTRL, SHIFT, ALT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_RALT


def test_a_whole_game_by_keyboard(game):
    game.key(pygame.K_DOWN)
    assert game.app.play.controller.view.cursor == 0
    solution = game.solution()
    for y in range(5):
        for x in range(5)[:: -1 if y % 2 else 1]:
            game.type(SYMBOLS[solution[y * 5 + x]])
            game.key(pygame.K_LEFT if y % 2 else pygame.K_RIGHT)
        game.key(pygame.K_DOWN)
    assert game.app.free_play.won
    game.pause()
    game.key(pygame.K_RETURN)
    assert game.rows == ["....."] * 5


def test_cycling_and_clearing_are_one_step_each(game):
    game.key(pygame.K_UP)
    seen = []
    for key in (
        pygame.K_SPACE,
        pygame.K_RETURN,
        pygame.K_BACKSPACE,
        pygame.K_SPACE,
        pygame.K_DELETE,
    ):
        game.key(key)
        seen.append(game.rows[0][0])
    game.key(pygame.K_DELETE)
    assert seen == ["\\", "/", ".", "\\", "."]
    assert len(game.app.free_play.game.steps) == 5


@pytest.mark.parametrize(
    ("key", "text", "mod", "drawn"),
    [
        (223, "\\", ALT, "\\"),  # German
        (pygame.K_7, "/", SHIFT, "/"),
        (pygame.K_8, "\\", ALT | CTRL, "\\"),  # French, as Windows reports AltGr
        (pygame.K_1, "&", 0, "\\"),
        (pygame.K_2, "é", 0, "/"),
    ],
)
def test_diagonals_go_by_the_character_typed(game, key, text, mod, drawn):
    game.key(pygame.K_UP)
    game.key(key, text, mod)
    assert game.rows[0][0] == drawn


def test_a_character_that_arrives_apart_from_its_key_still_draws(game):
    game.key(pygame.K_UP)
    game.send(pygame.KEYDOWN, key=223, unicode="", mod=ALT, scancode=45)
    game.send(pygame.TEXTINPUT, text="\\")
    assert game.rows[0][0] == "\\"


@pytest.mark.parametrize(
    ("undo", "redo"),
    [
        ((pygame.K_z, "", CTRL), (pygame.K_y, "", CTRL)),
        ((pygame.K_z, "", pygame.KMOD_LGUI), (pygame.K_z, "", pygame.KMOD_LGUI | SHIFT)),
        ((1103, "", CTRL, pygame.KSCAN_Z), (1085, "", CTRL, pygame.KSCAN_Y)),  # Russian
    ],
)
def test_undo_and_redo_shortcuts(game, undo, redo):
    game.tap(game.at(0, 0))
    game.key(*undo)
    assert game.rows[0][0] == "."
    game.key(*redo)
    assert game.rows[0][0] == "\\"


def test_arrows_repeat_and_toggles_do_not(game):
    game.send(pygame.KEYDOWN, key=pygame.K_RIGHT, unicode="", mod=0, scancode=0)
    game.wait(1)
    game.send(pygame.KEYDOWN, key=pygame.K_SPACE, unicode=" ", mod=0, scancode=0)
    for _ in range(10):
        game.host.time += 0.1
        game.send(pygame.TEXTINPUT, text=" ")
    assert (game.rows[0], len(game.app.free_play.game.steps)) == ("....\\", 1)


def test_cmd_z_without_a_release_undoes_once(game):
    for x in range(3):
        game.tap(game.at(x, 0))
    game.send(pygame.KEYDOWN, key=pygame.K_z, unicode="", mod=pygame.KMOD_LGUI, scancode=0)
    game.wait(1)
    assert game.rows[0] == "\\\\..."


def test_letter_shortcuts(game):
    game.type("h")
    assert game.card.startswith("Hint")
    game.type("c")
    assert game.card.startswith("Check")
    puzzle = game.app.free_play.game.puzzle
    game.type("n")
    assert game.app.free_play.game.puzzle != puzzle
    game.key(pygame.K_SLASH, "?", SHIFT)
    assert [type(screen).__name__ for screen in game.app.stack.screens] == [
        "PlayScreen",
        "HowToPlay",
    ]
    game.key(pygame.K_ESCAPE)
    game.key(pygame.K_ESCAPE)
    assert game.app.screen.title == "Home"
    game.key(pygame.K_F11)
    assert game.host.window.size == (1280, 720)


@pytest.mark.parametrize("screen", [None, To.HOME, To.SETTINGS, Tools, To.LESSONS, To.TODAY])
def test_tab_reaches_every_control_and_brings_it_into_view(start, screen):
    game = start((320, 480))
    if screen:
        game.app.open(screen)
    reached = set()
    for _ in game.app.controls():
        game.key(pygame.K_TAB)
        control = game.control(game.app.screen.focus)
        assert game.app.renderer.area.holds(control.box.centre)
        reached.add(control.id)
    assert reached == {control.id for control in game.app.controls()}


def test_enter_on_a_spent_undo_does_not_reach_the_board(game):
    game.key(pygame.K_UP)
    game.type("/")
    while game.app.screen.focus != "undo":
        game.key(pygame.K_TAB)
    for _ in range(3):
        game.key(pygame.K_RETURN)
    assert game.rows[0] == "....."


def test_a_size_can_be_chosen_by_keyboard_alone(game):
    while game.app.screen.focus != "band":
        game.key(pygame.K_TAB)
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN):
        game.key(key)
    while game.app.screen.focus != "play":
        game.key(pygame.K_DOWN)
    game.key(pygame.K_RETURN)
    assert game.app.free_play.attempt.band == (10, 10, "easy")


def test_the_down_arrow_keeps_to_its_column(game):
    game.press("menu", "settings")
    reached = set()
    for _ in range(6):
        game.key(pygame.K_DOWN)
        reached.add(game.app.screen.focus.partition(":")[0])
    assert {"language", "volume", "theme", "motion"} <= reached


def test_arrows_scroll_to_the_end_of_a_page_of_text(start):
    game = start((320, 480))
    game.type("?")
    for _ in range(60):
        game.key(pygame.K_DOWN)
    last = game.app.stack.widgets()[-2]
    assert last.text.startswith("Nikoli")
    assert last.box.bottom <= 480


@pytest.mark.parametrize("num_lock", [False, True])
def test_the_keypad_has_arrows(game, num_lock):
    for key, digit in ((pygame.K_KP_8, "8"), (pygame.K_KP_2, "2"), (pygame.K_KP_6, "6")):
        game.key(key, digit if num_lock else "")
    assert (game.app.play.controller.view.cursor, game.rows) == (6, ["....."] * 5)


def test_the_keypad_types_digits_where_there_is_text_to_type(game):
    game.press("menu", "open")
    game.key(pygame.K_KP_2, "2")
    game.type(":i")
    game.key(pygame.K_RETURN)
    assert game.rows == ["..", ".."]


@pytest.mark.parametrize(("typed", "drawn"), ["¥\\", "￥\\", "＼\\", "／/"])  # noqa: RUF001
@pytest.mark.parametrize("with_its_key", [True, False])
def test_a_japanese_keyboards_signs_draw(game, typed, drawn, with_its_key):
    game.key(pygame.K_DOWN)
    if with_its_key:
        game.type(typed)
    else:
        game.send(pygame.TEXTINPUT, text=typed)
    assert game.rows[0] == f"{drawn}...."


def test_the_keypad_types_the_editors_numbers_and_without_num_lock_has_arrows(game):
    game.app.open(To.EDITOR)
    game.key(pygame.K_DOWN)
    game.key(pygame.K_KP_2)
    for digit in "01234":
        game.key(pygame.K_KP_6)
        game.key(getattr(pygame, f"K_KP_{digit}"), digit)
    clues = game.app.screen.mode.sketch.puzzle.clues
    assert [clue for clue in clues if clue >= 0] == [0, 1, 2, 3, 4]
