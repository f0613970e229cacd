import re

from game.core.grid import BACKSLASH
from tests.web.rig.tab import Tab

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied for this document.", "SecurityError") }
})"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 23, name = 0; size >= 1; ) {
        try { localStorage.setItem(`filler${name++}`, "x".repeat(size)) } catch { size /= 2 }
    }
}"""
SOLVED_COUNT = "sum(band.total for band in app().player.results().bands.values())"


def saved_game(tab):
    """The text of the one that was stored last."""
    saved = tab.page.evaluate("({ ...localStorage })")
    names = [name for name in saved if name.startswith("slant:shelf-")]
    return saved[max(names, key=lambda name: int(re.split(r"[.-]", name)[2]))] if names else ""


def test_the_last_move_outlives_a_closed_tab(profile, site):
    first = Tab(profile, site).open()
    first.python("step_clock(0)")  # the periodic save never comes due again
    for x in range(3):
        before = saved_game(first)
        first.touch("Start", first.cell(x, 0))
        first.touch("End")
        first.frames()
    assert saved_game(first) == before
    left = first.state
    first.page.evaluate("() => { rig.step = () => {} }")  # a tab on its way out gets no frames
    first.page.close()
    second = Tab(profile, site).open()
    assert (second.state.puzzle, second.state.board) == (left.puzzle, left.board)
    assert second.state.board[:3] == [BACKSLASH] * 3


def test_two_tabs_lose_none_of_each_others_results(profile, site, new_id):
    first, second = (Tab(profile, site).open("#" + new_id(3)) for _ in range(2))
    for tab in (first, second):
        tab.page.bring_to_front()
        tab.solve()
    first.wait_for(lambda: first.python(SOLVED_COUNT) == 2)
    assert second.python(SOLVED_COUNT) == 2


def test_an_old_tab_catches_up_and_costs_the_further_game_nothing(profile, site, new_id):
    first = Tab(profile, site).open("#" + new_id())
    first.tap(first.cell(0, 0))
    first.wait_for(lambda: '"position":1' in saved_game(first))
    old = Tab(profile, site).open()
    first.page.bring_to_front()
    for x in range(1, 4):
        first.tap(first.cell(x, 0))
    further = first.state.board
    first.press("tools", "new")
    old.wait_for(lambda: '"position":0' in saved_game(old))
    old.page.bring_to_front()
    old.tap(old.cell(4, 4))
    assert old.state.board[:5] == further[:5] and "Caught up" in old.state.card


def test_two_tabs_that_write_in_one_instant_lose_nothing(profile, site):
    tabs = [Tab(profile, site).open() for _ in range(2)]
    moment = tabs[0].page.evaluate("Date.now()") + 500
    in_a_loop = """([moment, number]) => void setTimeout(() => {
        while (Date.now() < moment);
        for (let points = 1; points <= 5; points++) {
            rig.evaluate(`app().scores.add(${10 * points + number}, host().today())`);
        }
        window.hasWritten = true;
    })"""
    for number, tab in enumerate(tabs):
        tab.page.evaluate(in_a_loop, [moment, number])
    for tab in tabs:
        tab.page.wait_for_function("window.hasWritten")
        tab.page.close()
    assert Tab(profile, site).open().python("len(app().scores.all())") == 10


def test_blocked_storage_is_reported_once_and_first_visits_differ(visitor):
    visitor.page.add_init_script(BLOCK_STORAGE)
    visitor.open()
    first = visitor.state.puzzle
    assert "not being saved" in visitor.state.card and "blocks" in visitor.state.card
    visitor.press("dismiss")
    visitor.solve()
    assert "Not saved yet." in visitor.state.labels
    visitor.reload()
    assert visitor.state.puzzle != first


def test_an_unreadable_save_is_set_aside_and_full_storage_is_reported(visitor):
    visitor.page.add_init_script("localStorage.setItem('slant:game.json', '{\"cut')")
    visitor.open()
    assert "unreadable" in visitor.state.card
    assert visitor.page.evaluate("localStorage['slant:game.json.unreadable-1']") == '{"cut'
    visitor.press("dismiss")

    visitor.page.evaluate(FILL_STORAGE)
    visitor.drag(*(visitor.cell(x, y) for y in range(5) for x in (0, 3)))
    visitor.wait_for(lambda: "storage is full" in visitor.state.card)
    assert visitor.state.moves == 1
    visitor.page.evaluate("localStorage.clear()")
    visitor.wait_for(lambda: saved_game(visitor))
