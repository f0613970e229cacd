import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH


def test_a_whole_puzzle_is_solved_by_touch(phone):
    phone.solve()
    assert phone.state.solved and "Solved" in phone.heard()
    before = phone.state.puzzle
    phone.press("Next puzzle")
    assert phone.state.puzzle != before and not any(phone.state.board)


def test_one_tap_is_one_move_on_cells_and_on_buttons(phone):
    for moves, diagonal in enumerate((BACKSLASH, SLASH, EMPTY), 1):
        phone.tap(phone.cell(1, 0))
        assert (phone.state.moves, phone.state.board[1]) == (moves, diagonal)
    phone.press("Undo")
    assert phone.state.moves == 2


def test_a_hold_goes_the_other_way_and_its_release_adds_nothing(phone):
    phone.touch("Start", phone.cell(0, 0))
    phone.wait_for(lambda: phone.state.drawn[0] == SLASH)
    phone.touch("End")
    phone.frames()
    assert (phone.state.moves, phone.state.board[0]) == (1, SLASH)


def test_a_fast_drag_skips_no_cell_and_is_one_move(phone):
    phone.drag(phone.cell(0, 1), phone.cell(4, 1))
    assert phone.state.board == [EMPTY] * 5 + [BACKSLASH] * 5 + [EMPTY] * 15
    assert phone.state.moves == 1


def test_two_fingers_that_both_move_are_a_pinch_and_leave_no_mark(phone):
    first, second = phone.cell(0, 0), phone.cell(3, 3)
    with phone.clock_stopped():
        phone.touch("Start", first)
        phone.wait_for(lambda: phone.state.drawn[0] == BACKSLASH)
        phone.touch("Start", first, second)
        phone.touch("Move", phone.cell(0, 1), phone.cell(3, 1))
        phone.touch("End")
        phone.frames()
    assert not any(phone.state.drawn) and phone.state.moves == phone.state.contacts == 0


def test_a_cancelled_touch_presses_no_button(phone):
    phone.touch("Start", phone.control("Home"))
    phone.wait_for(lambda: phone.state.contacts == 1)
    phone.touch("Cancel")
    phone.wait_for(lambda: phone.state.contacts == 0)
    assert phone.state.screen == "PlayScreen"
    phone.press("Home")
    assert phone.state.screen == "Home"


def test_a_cancelled_touch_takes_its_marks_back(phone):
    phone.touch("Start", phone.cell(0, 0))
    phone.touch("Move", phone.cell(3, 0))
    phone.wait_for(lambda: phone.state.drawn[3] == BACKSLASH)
    phone.touch("Cancel")
    phone.wait_for(lambda: phone.state.contacts == 0)
    assert not any(phone.state.drawn) and phone.state.moves == 0


def test_a_pinch_zooms_a_big_board_and_not_the_page(phone, new_id):
    phone.follow(new_id(20))
    fitted, (x, y) = phone.state.first_cell[2], phone.cell(10, 10)
    with phone.clock_stopped():
        phone.touch("Start", (x - 20, y), (x + 20, y))
        for reach in (35, 50, 60):
            phone.touch("Move", (x - reach, y), (x + reach, y))
        phone.touch("End")
        phone.frames()
    assert phone.state.first_cell[2] == pytest.approx(3 * fitted, rel=0.1)
    assert not any(phone.state.board)
    assert phone.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    phone.press("Fit")
    assert phone.state.first_cell[2] == fitted


def test_slow_generation_spans_frames_shows_progress_and_can_be_cancelled(phone):
    before = phone.state.puzzle
    phone.press("band", "Custom", *["columns+5", "rows+5"] * 5, "tier:expert")
    with phone.clock_stepping():
        phone.touch("Start", phone.control("play"))
        phone.touch("End")
        phone.wait_for(lambda: "Making 30×30" in phone.state.card)
        phone.python("app().input.forget_taps()")
        phone.press("cancel")
    assert phone.state.puzzle == before and "Making" not in phone.state.card


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_ten_by_ten_is_comfortable_either_way_up(phone, new_id, size):
    phone.follow(new_id(10))
    phone.tap(phone.cell(0, 0))
    phone.resize(*size)
    phone.tap(phone.cell(9, 9))
    state = phone.state
    assert state.board == [BACKSLASH, *[EMPTY] * 98, BACKSLASH]
    assert state.first_cell[2] >= 30
    for left, top, width, height in state.controls.values():
        assert min(width, height) >= 43.5
        assert 0 <= left <= size[0] - width and 0 <= top <= size[1] - height


def test_the_game_keeps_off_notches(phone):
    def set_insets(**insets):
        phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        phone.frames(3)

    phone.resize(844, 390)
    set_insets(left=150, right=47, top=10, bottom=21)
    state = phone.state
    phone.tap(phone.cell(2, 0))
    set_insets()
    for left, top, width, height in (state.first_cell, *state.controls.values()):
        assert 150 <= left <= 844 - 47 - width and 10 <= top <= 390 - 21 - height
    assert phone.state.board[2] == BACKSLASH


def test_two_taps_that_overlap_both_count(phone):
    first, second = phone.cell(0, 0), phone.cell(3, 0)
    with phone.clock_stopped():
        phone.touch("Start", first)
        phone.touch("Start", first, second)
        phone.touch("End")
        phone.frames()
    assert (phone.state.board[:4], phone.state.moves) == ([BACKSLASH, 0, 0, BACKSLASH], 2)
