"""The editor, through the real loop."""

import pygame
import pytest

from game.core.editor import findings
from game.core.generator import generate
from game.core.puzzle import NO_CLUE
from game.core.solver import budget
from game.core.solver.budget import Budget
from game.core.verdict import judge
from game.core.work import finish
from game.formats.tatham import read_id, write_id
from game.profile.band import Band
from game.profile.editor.sketch import Sketch
from game.ui.board.lattice import Lattice
from game.ui.framework.routes import To
from game.ui.screens.editor.screen import EditorScreen
from game.ui.toolkit.widgets import Label
from tests.profile.making import FlakyStorage, player
from tests.sweeps import sweep
from tools.monkey import Monkey
from tools.tours.editor import choose, editor_screen, tap_point
from tools.tours.kiosk import KIOSK

ARROWS = {"<": pygame.K_LEFT, ">": pygame.K_RIGHT, "^": pygame.K_UP, "v": pygame.K_DOWN}
KEYS = ARROWS | {"!": pygame.K_RETURN, "e": pygame.K_ESCAPE, "x": pygame.K_DELETE}


@pytest.fixture
def editor(start):
    def editor(size=(360, 720), **options):
        game = start(size, **options)
        game.finger = size[0] < 1000
        game.press("menu", "create")
        return game

    return editor


def puzzle(game):
    return game.app.player.draft.value.sketch.puzzle


def numbers(game):
    own = puzzle(game)
    return {own.grid.point_xy(at): clue for at, clue in enumerate(own.clues) if clue != NO_CLUE}


def lattice(game):
    return next(each for each in game.app.stack.widgets() if isinstance(each, Lattice))


def texts(game):
    return " ".join(each.text for each in game.app.stack.widgets() if isinstance(each, Label))


def keys(game, names):
    for name in names:
        game.pause()
        game.key(KEYS[name])


@pytest.mark.parametrize("size", [(360, 720), (480, 320), (320, 480), (1000, 720)], ids=str)
def test_from_a_blank_board_to_a_link_that_a_friend_can_play(editor, start, monkeypatch, size):
    game, copied = editor(size), []
    monkeypatch.setattr(game.host, "page_address", lambda: "https://slant.example/")
    monkeypatch.setattr(game.host, "copy", copied.append)
    tap_point(game, 2, 2, 3)
    tap_point(game, 5, 5)
    assert game.card.startswith("Several solutions: 24 shaded cells")
    game.press("complete", "tier:easy")
    assert game.card.startswith("One solution, easy: Added")
    assert numbers(game).items() > {(2, 2): 3, (5, 5): 1}.items()
    choose(game, "share", "copy-link")
    assert copied == [f"https://slant.example/#{write_id(puzzle(game))}"]
    friend = start()
    friend.bring(copied[0], "address")
    friend.solve()
    assert friend.app.free_play.game.puzzle == puzzle(game)
    assert "Flawless" in friend.result() and "no record" not in friend.result()


def test_playing_it_sets_no_record_and_the_draft_waits(editor):
    game = editor((1000, 720))
    game.press("complete", "tier:easy", "play")
    game.solve()
    assert "It has been in the editor, so it sets no record." in game.result()
    assert game.app.player.results().of(Band(5, 5, "easy")).best is None
    game.press("menu", "create")
    assert game.card.startswith("One solution, easy")


@pytest.mark.parametrize("size", [(360, 720), (480, 320), (320, 480), (1000, 720)], ids=str)
def test_a_puzzle_typed_in_from_paper_shows_no_diagonal_and_sets_a_record(start, size):
    game, printed = start(size), finish(generate(5, 5, "easy", 3))
    game.press("menu", "open", "type-in")
    game.key(pygame.K_RIGHT)
    for point, clue in enumerate(printed.clues):
        if clue != NO_CLUE:
            editor_screen(game).points.move_to(point)
            game.type(f"{clue}p")  # P is the Answer tool, where there is one
            game.settle()
            assert not any(lattice(game).picture.board)
    assert puzzle(game) == printed and game.card.startswith("One solution, easy")
    assert not {"complete", "trim", "answer", "symmetry"} & {c.id for c in game.app.controls()}
    game.press("play")
    game.solve()
    assert game.app.player.results().of(Band(5, 5, "easy")).best is not None


@pytest.mark.parametrize(
    ("typed", "verdict"), [("3x2:e4f", "Several solutions"), ("3x2:e44e", "No solution")]
)
def test_a_faulty_puzzle_to_solve_is_put_down_to_a_typo(editor, typed, verdict):
    game = editor()
    game.press("type-in")
    game.bring(typed)
    assert game.card.startswith(verdict) and "typo" in game.card and "Complete" not in game.card


def test_the_answer_does_not_flash_up_on_the_way_to_a_draft_of_ones_own(editor):
    game = editor()
    choose(game, "new", "job:solve", "custom", "apply")
    game.bring(write_id(finish(generate(5, 5, "easy", 3))))
    game.settle()
    editor_screen(game).mode.start(Sketch.blank(5, 5))
    game.app.stack.invalidate()
    assert not any(lattice(game).picture.board)


def test_the_card_says_when_a_symmetry_clears_other_numbers(editor):
    game = editor()
    choose(game, "symmetry", "symmetry:mirror")
    tap_point(game, 1, 1)
    tap_point(game, 1, 3)
    assert "symmetry" not in game.card
    game.press("erase")
    assert "The symmetry cleared more than one number." in game.card


def test_export_writes_the_draft_and_share_warns_of_a_faulty_one(editor):
    game = editor()
    tap_point(game, 1, 1)
    game.press("share")
    assert "still has several solutions" in texts(game)
    game.press("export", "save:id")
    assert list(game.host.files.values()) == ["5x5:g1zb"]


def test_the_marks_follow_the_verdict(editor):
    game = editor()
    game.bring("3x2:e4f")
    assert set(lattice(game).picture.tints) == {2, 5}
    tap_point(game, 2, 1)
    game.press("key-4")
    picture = lattice(game).picture
    assert ({at for at, badge in picture.badges.items() if badge.spiked}, picture.tints) == (
        {5, 6},
        {},
    )
    assert game.card == "No solution: The 2 spiked numbers cannot all be met."
    assert not {"play", "complete", "trim"} & {each.id for each in game.app.controls()}


def test_the_techniques_are_on_the_card(editor):
    game = editor((480, 320))
    game.bring(write_id(finish(generate(10, 10, "expert", 3))))
    assert game.card.startswith("One solution, expert: Par is") and "what if" in game.card


def test_a_search_that_stops_at_its_limit_says_so(editor, monkeypatch):
    game = editor()
    monkeypatch.setattr(findings, "Budget", type("Spent", (), {"standard": lambda: Budget(0)}))
    for id, title, doubt in (
        ("3x2:e4f", "Several solutions", "may differ too"),
        ("3x2:e44d1", "No solution", "may not be to blame"),
    ):
        game.bring(id)
        assert game.card.startswith(title) and doubt in game.card
    monkeypatch.setattr(budget, "EFFORT_LIMIT", 0)
    game.bring(write_id(finish(generate(10, 10, "hard", 3))))
    assert game.card.startswith("Not known") and "too many possibilities" in game.card


def test_slow_work_spans_frames_and_never_leaves_old_marks(editor):
    game = editor()
    choose(game, "new", "custom", *["columns+5", "rows+5"] * 5, "apply")
    assert "Pinch to zoom" in game.card
    tap_point(game, 9, 9)
    assert lattice(game).picture.tints
    game.host.cost_of_a_look = 0.002
    tap_point(game, 20, 20)
    game.wait(0.3)
    assert (game.card, lattice(game).picture.tints) == ("Checking the puzzle…: ", {})
    game.press("complete", "tier:hard")
    game.wait(0.3)
    assert game.card.startswith("Adding numbers…")
    game.press("cancel")
    game.settle()
    assert game.card.startswith("Several") and len(numbers(game)) == 2


def test_a_press_shows_at_once_a_hold_clears_and_a_right_click_goes_back(editor):
    game = editor((1000, 720))
    spot = game.at(0.5, 0.5)
    game.point("down", spot)
    assert (lattice(game).puzzle.clues[7], numbers(game)) == (1, {})
    game.point("up", spot)
    game.tap(spot)
    assert numbers(game) == {(1, 1): 2}
    game.drag(spot, hold=0.6)
    assert numbers(game) == {}
    game.tap(spot, button=3)
    assert numbers(game) == {(1, 1): 4}


def test_a_pinch_or_a_drag_moves_a_large_board_and_numbers_nothing(editor):
    game = editor()
    game.bring(write_id(read_id("30x30:" + "z" * 36 + "y")))
    viewport, (x, y) = editor_screen(game).controller.view.viewport, game.at(15, 15)
    game.point("down", (x - 20, y))
    game.point("down", (x + 20, y), finger=1)
    game.point("move", (x + 120, y), finger=1)
    game.point("up", (x + 120, y), finger=1)
    game.point("up", (x - 20, y))
    origin = viewport.origin
    game.drag((x, y), (x, y + 60))
    assert viewport.zoomed and viewport.origin != origin and numbers(game) == {}
    tap_point(game, 15, 15)
    assert viewport is editor_screen(game).controller.view.viewport and numbers(game) == {
        (15, 15): 1
    }


def test_drawing_the_answer_reading_it_off_and_trimming(editor):
    game = editor()
    answer = finish(judge(finish(generate(5, 5, "easy", 4)))).solution
    game.press("answer")
    for cell, diagonal in enumerate(answer):
        game.draw(cell, diagonal)
    assert game.card.startswith("The answer is drawn")
    game.press("read-off")
    assert "Read off 36 numbers" in game.card
    game.press("trim", "tier:medium")
    assert game.card.startswith("One solution, medium: Removed")
    assert lattice(game).picture.board == answer
    game.press("undo")
    assert len(numbers(game)) == 36


def test_a_loop_is_not_read_off(editor):
    game = editor()
    game.press("answer")
    for cell, diagonal in ((0, 2), (1, 1), (5, 1), (6, 2)):
        game.draw(cell, diagonal)
    game.press("read-off")
    assert "has a loop" in game.card and numbers(game) == {}


def test_the_cursor_and_digits_and_what_is_announced(editor):
    game = editor((1000, 720))
    said = game.host.spoken
    keys(game, ">>v")
    assert said[-1] == "The point at the top left of row 2, column 2."
    game.type("0")
    assert list(said)[-3:] == [
        "The 0 at the top left of row 2, column 2.",
        "No solution. The spiked number cannot be met.",
        "Spiked: the 0 at the top left of row 2, column 2.",
    ]
    keys(game, "><")
    assert said[-1] == "The 0 at the top left of row 2, column 2. It is spiked."
    game.type("4c")
    assert said[-1].startswith("Shaded: row 1, column 3; ")
    keys(game, "x>!!")
    assert numbers(game) == {(2, 1): 2}
    game.type("uu")
    game.type("r")
    assert numbers(game) == {(2, 1): 1}


@pytest.mark.parametrize("size", [(360, 720), (480, 320), (1000, 720)], ids=str)
@pytest.mark.parametrize("tool", ["numbers", "answer"])
def test_arrows_alone_reach_every_button_and_escape_leads_back(editor, size, tool):
    game = editor(size)
    game.press("complete", "tier:easy", "answer")
    game.draw(0, 1)
    game.draw(1, 1)
    game.press("undo", tool)
    screen, reached, waiting = editor_screen(game), set(), []
    for arrow in ARROWS:
        for _ in range(8):
            keys(game, "" if screen.focus else arrow)
        waiting.append(screen.focus)
        if screen.focus:
            keys(game, "e")
        assert (game.app.screen, screen.focus) == (screen, None)
    while waiting:
        if (id := waiting.pop()) and id not in reached:
            reached.add(id)
            for arrow in ARROWS:
                screen.focus = id
                keys(game, arrow)
                waiting.append(screen.focus)
    assert reached == {each.id for each in game.app.controls()}


def test_a_held_arrow_stops_at_the_edge_and_the_next_press_leaves(editor):
    game = editor((1000, 720))
    screen, right = editor_screen(game), {"key": pygame.K_RIGHT, "unicode": "", "mod": 0}
    game.send(pygame.KEYDOWN, scancode=0, **right)
    game.wait(2)
    game.send(pygame.KEYUP, scancode=0, **right)
    assert (screen.points.cursor, screen.focus) == (5, None)
    keys(game, ">")
    assert screen.focus
    keys(game, "<!")
    assert (screen.focus, numbers(game)) == (None, {(5, 0): 1})


def test_every_way_in_brings_a_puzzle_to_the_editor_and_not_to_play(editor, tmp_path):
    game = editor((1000, 720))
    playing = game.app.free_play.game.puzzle
    game.press("new", "current")
    assert puzzle(game) == playing
    game.press("new", "import")
    game.type("2x2:4h")
    game.press("open")
    assert isinstance(game.app.screen, EditorScreen) and game.card.startswith("No solution")
    (tmp_path / "two.txt").write_text("2x2:1h\n3x2:b0f2a0\n")
    game.press("new", "import", "choose-file", "file:two.txt", "puzzle:2")
    assert isinstance(game.app.screen, EditorScreen) and write_id(puzzle(game)) == "3x2:b0f2a0"
    game.bring("1x1:1c")
    assert "side must be 2 to 30" in game.card
    assert game.app.free_play.game.puzzle == playing
    game.bring("#2x2:1h", "address")
    assert game.app.screen is game.app.play and write_id(puzzle(game)) == "3x2:b0f2a0"


def test_an_earlier_draft_can_be_removed_put_back_and_opened(editor):
    game = editor()
    tap_point(game, 1, 1)
    game.press("new", "blank:7", "new", "earlier", "remove:0")
    assert game.app.player.draft.value.earlier == ()
    game.press("put-back", "draft:0")
    assert (puzzle(game).columns, numbers(game)) == (5, {(1, 1): 1})


def test_a_reload_in_mid_edit_and_a_full_disk(editor):
    storage = FlakyStorage()
    game = editor(storage=storage)
    tap_point(game, 1, 1, 2)
    game.wait(0.3)
    storage.fill()
    tap_point(game, 3, 3)
    game.wait(0.3)
    assert game.card.startswith("Progress is not being saved")
    game.press("dismiss")
    assert "Not saved yet." in game.card
    storage.fill(False)
    game.wait(3.5)
    assert "Not saved" not in game.card
    later = editor(storage=storage)
    later.press("undo")
    assert numbers(later) == {(1, 1): 2}


def test_a_kiosk_has_no_editor(start):
    game = start((800, 480), kiosk=KIOSK)
    game.app.home()
    game.app.open(To.HOME)
    offered = {each.id for each in game.app.controls()}
    assert "play" in offered and "create" not in offered


@sweep(("seed", "size"), [(1, (360, 720)), (2, (800, 640))], keep=(1, (360, 720)))
def test_the_monkey_in_the_editor(editor, seed, size):
    game = editor(size)
    monkey = Monkey(game, seed)
    for _ in range(80):
        if not any(isinstance(each, EditorScreen) for each in game.app.stack.screens):
            game.app.home()
            game.app.open(To.EDITOR)
        monkey.run(25, checked=False)
        game.resize(size)
        patched = pygame.image.tobytes(game.picture(), "RGB")
        game.app.renderer.forget()
        game.app.draw()
        assert patched == pygame.image.tobytes(game.picture(), "RGB")
    monkey.check()
    game.app.save()
    assert len([name for name in monkey.screens if "Menu" in name or "Draft" in name]) >= 3
    assert player(game.host.storage).draft.read() == game.app.player.draft.value


def test_a_level_that_was_in_the_editor_earns_one_star_until_it_is_played_again(game):
    mode = game.app.free_play
    game.bring(write_id((level := mode.journey.levels[0]).puzzle))
    game.settle()
    game.press("menu", "create", "new", "current", "back", "play")
    game.solve()
    assert level.stars(game.app.player.results()) == 1
    game.press("tools", "reset")
    game.solve()
    assert level.stars(game.app.player.results()) == 3


def test_a_draft_that_is_played_leads_back_before_and_after_its_win(editor):
    game = editor()
    choose(game, "complete", "tier:easy")
    for wins in (False, True):
        choose(game, "play")
        if wins:
            game.solve()
            game.wait(2)
        game.press("Back to the editor")
        assert isinstance(game.app.screen, EditorScreen)


def test_the_review_of_a_draft_says_that_it_leads_back_to_the_editor(editor):
    game = editor()
    choose(game, "complete", "tier:easy")
    choose(game, "play")
    game.solve()
    game.wait(3)
    game.press("review")
    game.press("Back to the editor")
    assert isinstance(game.app.screen, EditorScreen)


def test_an_imported_answer_is_kept_and_a_loop_in_it_is_named(editor):
    game = editor()
    game.bring(". . .\n / \\\n. . .\n \\ /\n. . .\n")
    assert game.rows == ["/\\", "\\/"] and "has a loop" in game.card
    choose(game, "complete", "tier:easy")
    assert "It differs from your drawing." in game.card


def test_every_earlier_draft_that_is_removed_can_be_put_back(editor):
    game = editor()
    for side in (7, 10):
        tap_point(game, 1, 1)
        choose(game, "new", f"blank:{side}")
    before = game.app.player.draft.value.earlier
    choose(game, "new", "earlier", "remove:0", "remove:0", "put-back", "put-back")
    assert len(before) == 2 and game.app.player.draft.value.earlier == before
