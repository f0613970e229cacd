"""The share sheet, the screen's lock, and saves that a browser may erase."""

from tests.web.rig.tab import COUNT_WAKE_LOCKS

# `window.event` is set only while an event is being delivered, which is what WebKit asks for.
SHARE_SHEET = """window.shared = [];
navigator.share = async ({ text }) => {
    shared.push([text, window.event?.type]);
    if (window.refusal) throw new DOMException("", refusal);
}"""
PICTURES = """window.pictures = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    const during = window.event?.type, { width } = await createImageBitmap(file);
    pictures.push([file.type, width, during]);
}"""
MOTOR = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"
SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
window.persists = 0;
navigator.storage.persist = async () => void (persists += 1)"""


def test_the_share_sheet_opens_within_the_gesture_and_a_refusal_copies(visitor, profile):
    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.page.add_init_script(SHARE_SHEET)
    visitor.open().press("tools", "Share", "send")
    link = f"{visitor.site}#{visitor.state.puzzle}"
    assert visitor.page.evaluate("shared") == [[link, "touchend"]]
    visitor.page.evaluate("refusal = 'AbortError'")
    visitor.press("send")
    assert not visitor.state.card
    visitor.page.evaluate("refusal = 'NotAllowedError'")
    visitor.press("send")
    visitor.wait_for(lambda: "Link copied" in visitor.state.card)
    assert visitor.page.evaluate("navigator.clipboard.readText()") == link


def test_a_mosaic_is_sent_within_the_gesture_or_saved_as_a_picture(visitor, new_id):
    visitor.page.add_init_script(PICTURES)
    visitor.open(f"#{new_id(3)}").solve()
    visitor.press("share", "send-picture")
    visitor.wait_for(lambda: visitor.page.evaluate("pictures.length"))
    assert visitor.page.evaluate("pictures") == [["image/png", 1080, "touchend"]]
    with visitor.page.expect_download() as saving:
        visitor.press("save-picture")
    assert saving.value.suggested_filename == "slant-mosaic.png"
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_phone_vibrates_lightly_until_that_is_turned_off(visitor, new_id):
    visitor.page.add_init_script(MOTOR)
    visitor.open(f"#{new_id(3)}").solve()
    *moves, win = visitor.page.evaluate("buzzes.splice(0)")
    assert moves and all(sum(each) < 20 for each in moves) and len(win) > 1
    visitor.press("next", "menu", "settings", "vibration", "back", "play")
    visitor.tap(visitor.cell(0, 0))
    assert visitor.state.moves == 1 and visitor.page.evaluate("buzzes") == []


def test_the_screen_stays_on_for_play_but_not_for_a_pause_or_an_absent_player(visitor):
    def wait_for_locks(count):
        visitor.wait_for(lambda: visitor.page.evaluate("locksHeld") == count)

    visitor.page.add_init_script(COUNT_WAKE_LOCKS)
    visitor.open()
    wait_for_locks(1)
    visitor.press("Home")
    wait_for_locks(0)
    visitor.go_back()
    wait_for_locks(1)
    visitor.page.evaluate(
        "() => { const later = Date.now() + 11 * 60_000; Date.now = () => later }"
    )
    wait_for_locks(0)
    visitor.tap(visitor.cell(0, 0))
    wait_for_locks(1)


def test_after_a_first_solve_storage_is_asked_for_and_safari_players_are_told(visitor, new_id):
    visitor.page.add_init_script(SAFARI)
    visitor.open(f"#{new_id(3)}")
    assert visitor.page.evaluate("persists") == 0 and "Safari" not in visitor.state.card
    visitor.solve()
    visitor.press("next")
    visitor.wait_for(lambda: "Safari erases saves after a week" in visitor.state.card)
    assert visitor.page.evaluate("persists") == 1
    with visitor.page.expect_download():
        visitor.press("back-up")
