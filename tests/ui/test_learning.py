import pygame
import pytest

from game.core.hints.lessons import COURSE, LESSONS
from game.modes.tutorial import STAGES
from game.profile.band import Band
from game.profile.kiosk_config import KioskConfig
from game.ui.framework.routes import To, ToLesson
from game.ui.screens.learning.hand import Caption, Hand
from game.ui.toolkit.box import Box
from game.ui.toolkit.card import Card
from tests.core import reference
from tests.ui.fitting import overlap
from tools.tour import deal


def test_the_tutorial_is_played_through_by_hand(start):
    game = start((360, 640))
    game.finger = True
    game.press("Learn in a minute")
    for stage in STAGES:
        assert game.card.startswith(stage.title)
        game.solve()
        assert game.card.startswith(stage.moral_title)
        game.press("next")
    assert game.app.screen is game.app.play


def shown(game, kind):
    return next((each for each in game.app.stack.widgets() if isinstance(each, kind)), None)


def copy_the_cue(game):
    """Does just what the board shows, and gives its name."""
    name, hand = shown(game, Caption).text, shown(game, Hand)
    game.pause()
    if hand:
        hold, button = (0.6 if name == "Hold" else 0), (3 if name == "Right-click" else 1)
        game.drag(*dict.fromkeys((hand.start, hand.end)), hold=hold, button=button)
    elif name.endswith("Space"):
        game.key(pygame.K_SPACE, " ", pygame.KMOD_SHIFT if name.startswith("Shift") else 0)
    elif name.endswith("key"):
        game.type(name[0])
    else:
        arrows = {"←": pygame.K_LEFT, "→": pygame.K_RIGHT, "↑": pygame.K_UP, "↓": pygame.K_DOWN}
        game.key(arrows[name])
    return name


@pytest.mark.parametrize("swap_taps", [False, True])
@pytest.mark.parametrize(
    ("device", "names"),
    [
        ("finger", {"Tap", "Hold", "Drag"}),
        ("mouse", {"Click", "Right-click", "Drag"}),
        ("keys", {"Space", "Shift+Space", "\\ key"}),
    ],
)
def test_copying_the_hand_solves_each_board_with_every_gesture(game, device, names, swap_taps):
    game.app.player.change_settings(swap_taps=swap_taps)
    game.finger, made = device == "finger", set()
    game.type("x") if device == "keys" else game.tap((1, 1))
    game.app.open(To.TUTORIAL)
    for stage in STAGES[:-1]:
        made.update(copy_the_cue(game) for _ in range(12) if shown(game, Caption))
        assert game.card.startswith(stage.moral_title)
        game.board_screen.mode.go_on()
        game.frame()
    assert made - set("←→↑↓") == names


@pytest.mark.parametrize(("motion", "moves"), [("full", True), ("reduced", False)])
def test_the_hand_moves_unless_motion_is_reduced(game, motion, moves):
    game.app.player.change_settings(motion=motion)
    game.app.open(To.TUTORIAL)
    game.frame()
    before = game.host.presented
    game.wait(2)
    assert (game.host.presented > before, shown(game, Hand) is not None) == (moves, True)


@pytest.mark.parametrize("number", range(len(STAGES)))
def test_a_card_speaks_of_a_clash_only_while_there_is_one(game, number):
    game.app.open(To.TUTORIAL)
    game.press(*["skip"] * number)
    mode = game.board_screen.mode
    puzzle, board = mode.game.puzzle, mode.game.board
    for cell in [*range(len(board))][::-1] * 3:
        game.tap(game.at(*puzzle.grid.cell_xy(cell)))
        has_loop = bool(reference.cells_on_loops(puzzle.columns, board))
        has_spikes = bool(reference.broken_numbers(puzzle, board)) and not has_loop
        assert ("dashed" in game.card, "Spikes" in game.card) == (has_loop, has_spikes)
        assert game.card.startswith(STAGES[number].moral_title) == reference.is_solution(
            puzzle, board
        )


def finish_the_tutorial(game, last_button):
    game.app.open(To.TUTORIAL)
    game.press(*["skip"] * (len(STAGES) - 1))
    game.solve()
    game.press(last_button)
    return game.board_screen.mode


def test_the_last_button_leads_into_level_1(game):
    deal(game, 7, 7, "easy")
    assert finish_the_tutorial(game, "Start the Journey").level.number == 1


def test_the_last_button_leads_back_to_a_puzzle_that_came_by_link(game):
    game.bring("3x2:b0f2a0", "address")
    game.settle()
    assert finish_the_tutorial(game, "On to your puzzle").game.puzzle.rows == 2


def test_with_no_journey_the_last_button_deals_a_fresh_first_puzzle(start):
    kiosk = KioskConfig(bands=(Band(6, 6, "medium"), Band(7, 7, "easy")), modes=("rush",))
    game = start(kiosk=kiosk)
    deal(game, 7, 7, "easy")
    attempt = finish_the_tutorial(game, "Play a puzzle").attempt
    assert (attempt.band, attempt.begun) == (kiosk.bands[0], False)


@pytest.mark.parametrize("size", [(320, 480), (480, 320), (1000, 720)])
def test_the_tutorials_card_stays_put_and_its_tag_covers_no_number(start, size):
    game, cards = start(size), set()
    game.app.open(To.TUTORIAL)
    for _ in STAGES[:-1]:
        game.frame()
        view = game.board_screen.controller.view
        for point, clue in enumerate(view.puzzle.clues):
            cell = view.viewport.box_of(*view.puzzle.grid.point_xy(point))
            number = Box(cell.x, cell.y).inset(-cell.w / 4)
            assert clue < 0 or not overlap(number, shown(game, Caption).box)
        cards.add(shown(game, Card).box)
        game.solve()
        cards.add(shown(game, Card).box)
        game.press("next")
    assert len(cards) == 1


def offers_tutorial(game):
    return "tutorial" in [control.id for control in game.app.controls()]


@pytest.mark.parametrize("link", ["3x2:b0f2a0", "daily", "2:i", "9x9:zz"])
def test_it_is_offered_on_a_first_visit_by_any_link(start, link):
    game = start()
    game.wait(2)
    game.bring(link, "address")
    assert offers_tutorial(game)


def test_it_is_offered_at_each_start_until_a_move_is_made(start):
    storage = start().host.storage
    second = start(storage=storage)
    assert offers_tutorial(second)
    second.tap(second.at(0, 0))
    second.new_puzzle()
    second.wait(0.5)
    assert not offers_tutorial(start(storage=storage))


def test_it_is_not_offered_to_someone_who_has_been_through_it(start):
    game = start()
    game.press("tutorial", *["skip"] * len(STAGES))
    assert not offers_tutorial(game)
    assert not offers_tutorial(start(storage=game.host.storage))


def test_show_me_and_next_lead_through_every_lesson(game):
    game.app.open(ToLesson("corner-0"))
    for lesson in COURSE:
        mode = game.board_screen.mode
        assert mode.lesson is lesson
        while not mode.is_done:
            game.press("show")
            assert game.card.startswith("Like this")
        game.press("next")
    assert game.app.screen is game.app.play


def test_a_lesson_says_how_much_of_the_pattern_is_left(game):
    game.app.open(ToLesson("pair"))
    titles = []
    for cell, diagonal in ((8, 1), (0, 1), (0, 2), (3, 1), (2, 1), (5, 2)):
        game.draw(cell, diagonal)
        titles.append(shown(game, Card).title)
    assert titles == [
        "This idea decides another cell",
        "Right cell: now turn it",
        *(f"Right: {count} more to go" for count in (3, 2, 1)),
        "That’s it!",
    ]
    assert game.rows == ["/.\\", "\\./", "..."]


def test_a_hint_links_to_its_lesson_and_back(game):
    game.press("Hint")
    technique, rows = game.app.free_play.hints.advice.deduction.technique, game.rows
    game.press("Lesson")
    assert game.board_screen.mode.game.puzzle == LESSONS[technique].position.puzzle
    game.press("Back")
    assert game.rows == rows
