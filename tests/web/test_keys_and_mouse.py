from game.core.grid import BACKSLASH, EMPTY, SLASH

ALT_AND_CTRL = 3  # as the DevTools protocol counts modifiers


def test_keys_move_draw_clear_and_undo(desk):
    desk.keys("ArrowRight", "\\", "ArrowRight", "/", "ArrowRight", "Space", "ArrowDown", "Enter")
    assert desk.state.board[:8] == [BACKSLASH, SLASH, BACKSLASH, *[EMPTY] * 4, BACKSLASH]
    assert desk.state.moves == 4
    desk.keys("Backspace")
    assert desk.state.board[7] == EMPTY
    desk.keys("Control+z", "Control+z", "Control+z", "Control+y", "Control+Shift+Z")
    assert desk.state.moves == 4
    desk.keys("?")
    assert desk.state.screen == "HowToPlay"
    desk.keys("Escape")
    assert desk.state.screen == "PlayScreen"


def test_a_backslash_typed_with_altgr_on_windows(desk):
    desk.keys("ArrowRight")
    key = {"key": "\\", "code": "Minus", "windowsVirtualKeyCode": 219, "modifiers": ALT_AND_CTRL}
    desk.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\\", **key})
    desk.devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
    desk.frames()
    assert (desk.state.moves, desk.state.board[0]) == (1, BACKSLASH)


def test_cmd_z_undoes_once_though_a_mac_sends_no_release(desk):
    desk.keys("ArrowRight", "Space", "Space", "Space")
    with desk.clock_stopped():
        desk.page.keyboard.down("Meta")
        desk.page.keyboard.down("z")
        desk.frames(4)
    with desk.clock_stepping():
        desk.frames(60)  # long past the delay before a held key repeats
    moves = desk.state.moves
    desk.page.keyboard.up("z")
    desk.page.keyboard.up("Meta")
    assert moves == 2


def test_the_browser_keeps_the_shortcuts_that_the_game_has_no_use_for(desk):
    def is_cancelled(key, key_code, **modifiers):
        code = key if len(key) > 1 else f"Key{key.upper()}"
        fields = {"key": key, "code": code, "keyCode": key_code, **modifiers}
        fields |= {"bubbles": True, "cancelable": True}
        send = "([type, fields]) => canvas.dispatchEvent(new KeyboardEvent(type, fields))"
        went_on = desk.page.evaluate(send, ["keydown", fields])
        desk.page.evaluate(send, ["keyup", fields])
        return not went_on

    assert is_cancelled("z", 90, ctrlKey=True) and is_cancelled("ArrowDown", 40)
    assert not any(is_cancelled(f"F{number}", 111 + number) for number in (5, 11, 12))
    assert not any(is_cancelled(key, ord(key), ctrlKey=True) for key in "RLF")
    assert not any(is_cancelled(key, ord(key), ctrlKey=True, shiftKey=True) for key in "IC")
    assert not is_cancelled("ArrowLeft", 37, altKey=True)


def test_tab_visits_every_control_and_then_leaves_the_game(desk):
    page = desk.page
    page.evaluate("""() => {
        canvas.before(Object.assign(document.createElement("button"), { id: "before" }));
        canvas.after(Object.assign(document.createElement("button"), { id: "after" }));
    }""")
    visited = []
    for _ in desk.state.controls:
        desk.keys("Tab")
        visited.append(desk.state.focus)
        assert page.evaluate("document.activeElement.id") == "canvas"
    desk.keys("Tab")
    left_for = [page.evaluate("document.activeElement.id")]
    page.focus("#canvas")
    desk.keys("Shift+Tab")
    left_for.append(page.evaluate("document.activeElement.id"))
    page.evaluate("() => { window.before.remove(); window.after.remove() }")
    assert visited == list(desk.state.controls)
    assert left_for == ["after", "before"]


def test_left_right_and_drag_with_a_mouse_and_no_context_menu(desk):
    mouse = desk.page.mouse
    desk.page.evaluate("addEventListener('contextmenu', (event) => (window.menuEvent = event))")
    with desk.clock_stopped():
        mouse.click(*desk.cell(0, 0))
        mouse.move(*desk.cell(2, 0))
        mouse.down(button="right")
        mouse.move(*desk.cell(4, 0))
        mouse.up(button="right")
        desk.frames()
    assert desk.state.board[:6] == [BACKSLASH, EMPTY, SLASH, SLASH, SLASH, EMPTY]
    assert desk.page.evaluate("menuEvent.defaultPrevented")


def test_the_wheel_zooms_a_big_board(desk, new_id):
    desk.follow(new_id(30))
    fitted = desk.state.first_cell[2]
    desk.page.mouse.move(*desk.cell(15, 15))
    desk.page.mouse.wheel(0, -300)
    desk.wait_for(lambda: desk.state.first_cell[2] > fitted)


def test_an_id_can_be_typed(desk):
    desk.keys("Control+o", *"2x2:b1a4d", "Enter")
    desk.settle()
    assert desk.state.puzzle == "2x2:b1a4d"
