"""The clipboard and files. The desk may use the clipboard; the phone may not read it."""

import json

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "puzzle.txt"));
    const fields = { dataTransfer, bubbles: true, cancelable: true };
    return ["dragover", "drop"].map((type) => canvas.dispatchEvent(new DragEvent(type, fields)));
}"""


def wait_for_puzzle(tab, puzzle):
    tab.wait_for(lambda: tab.state.puzzle == puzzle)


def choose(tab, button, content):
    with tab.page.expect_file_chooser() as chooser:
        tab.press(button)
    chooser.value.set_files({"name": "chosen.txt", "mimeType": "text/plain", "buffer": content})


def test_share_copies_a_link_and_shows_it(desk):
    link = f"{desk.site}index.html#{desk.state.puzzle}"
    desk.press("tools", "Share", "Copy the link")
    assert link in desk.state.labels
    desk.wait_for(lambda: desk.page.evaluate("navigator.clipboard.readText()") == link)


def test_a_refused_copy_is_done_the_old_way_or_else_by_hand(desk):
    page, link = desk.page, f"{desk.site}index.html#{desk.state.puzzle}"
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject('no') }")
    desk.press("tools", "Share", "Copy the link")
    desk.wait_for(lambda: "Link copied" in desk.state.card)
    assert page.evaluate("navigator.clipboard.readText()") == link
    assert page.is_hidden("#by-hand")
    page.evaluate("() => { document.execCommand = () => false }")
    desk.press("Copy the link")
    desk.wait_for(lambda: "Not copied" in desk.state.card)
    page.evaluate("delete navigator.clipboard.writeText, delete document.execCommand")
    assert page.get_by_role("textbox").input_value() == link


def test_paste_by_shortcut_and_by_button(desk, new_id):
    for paste in (lambda: desk.keys("Control+v"), lambda: desk.press("Home", "Open", "Paste")):
        puzzle = new_id()
        desk.page.evaluate("text => navigator.clipboard.writeText(text)", f"“{puzzle}”\r\n")
        paste()
        wait_for_puzzle(desk, puzzle)


def test_paste_falls_back_to_a_text_box_whose_keys_are_its_own(phone, new_id):
    puzzle = new_id()
    phone.press("Home", "Open", "Paste")
    box = phone.page.get_by_role("textbox")
    box.press_sequentially(puzzle + "x")
    box.press("Backspace")
    assert box.input_value() == puzzle
    phone.page.get_by_role("button", name="Open").press("Space")
    wait_for_puzzle(phone, puzzle)


def test_a_dropped_file_opens_in_the_game_and_not_in_the_tab(desk, new_id):
    puzzle = new_id()
    assert desk.page.evaluate(DROP, puzzle) == [False, False]
    wait_for_puzzle(desk, puzzle)


def test_a_chosen_file_arrives_as_bytes_and_a_huge_one_is_refused(phone, new_id):
    puzzle = new_id()
    phone.press("Home", "Open")
    choose(phone, "Choose a file", b"1" * 6_000_000)
    phone.wait_for(lambda: "too large" in phone.state.card)
    choose(phone, "Choose a file", puzzle.encode("utf-16"))
    wait_for_puzzle(phone, puzzle)


def test_a_refused_file_picker_falls_back_to_a_button(phone, new_id):
    puzzle, picker = new_id(), phone.page.locator("input[type=file]")
    picker.evaluate("(input) => { input.showPicker = () => { throw new Error('too late') } }")
    phone.press("Home", "Open", "Choose a file")
    picker.evaluate("(input) => delete input.showPicker")
    with phone.page.expect_file_chooser() as chooser:
        picker.tap()
    chooser.value.set_files({"name": "a", "mimeType": "text/plain", "buffer": puzzle.encode()})
    wait_for_puzzle(phone, puzzle)
    assert picker.is_hidden()


def test_a_backup_is_downloaded_and_imported_elsewhere(phone, desk, new_id):
    phone.follow(new_id(4))
    phone.solve()
    phone.press("Home", "Settings")
    with phone.page.expect_download() as download:
        phone.press("Export")
    assert download.value.suggested_filename == "slant-backup.json"
    backup = download.value.path().read_bytes()
    assert json.loads(backup)["slant"] == "backup"
    desk.press("Home", "Settings")
    choose(desk, "Import", backup)
    desk.wait_for(lambda: "4×4" in desk.python("[b.size for b in app().player.results().bands]"))
