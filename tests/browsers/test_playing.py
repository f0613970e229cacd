"""The offline site in Firefox, and in Safari's engine."""

import os

import pytest

from game.core.generator import generate
from game.core.grid import BACKSLASH
from game.core.solver.assessment import count_solutions
from game.core.work import finish
from game.formats.tatham import read_id, write_id
from tests.browsers.engines import firefox, webkit
from tests.browsers.window import Window
from tests.waiting import eventually
from tests.web.rig.server import serve
from tools.programs import require
from tools.web.offline_site import build
from tools.xvfb import virtual_display

COUNT_COLOURS = """new Set(new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, 600, 600).data.buffer)).size"""
REFUSE_COPIES = """navigator.clipboard.writeText = () => Promise.reject("no");
document.execCommand = () => false"""


def puzzle_id(seed):
    return write_id(finish(generate(4, 4, "easy", seed)))


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    require({name: f"apt install {name}" for name in ("xdotool", "xclip")})
    build(folder := tmp_path_factory.mktemp("build") / "web")
    with serve(folder) as host:
        yield host


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, host, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with virtual_display(1280, 900) as display:
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display, "HOME": str(home)}
        with request.param(environment, home) as browser:
            yield Window(browser, environment, host.address)


def test_a_puzzle_is_played_resumed_and_won(window):
    puzzle = window.open().state.puzzle
    first, *rest = enumerate(finish(count_solutions(read_id(puzzle))).solution)

    def draw(cell, diagonal):
        window.click_cell(cell, 1 if diagonal == BACKSLASH else 3)
        assert window.state.board[cell] == diagonal

    draw(*first)
    assert (window.open().state.puzzle, window.state.board[0]) == (puzzle, first[1])
    for move in rest:
        draw(*move)
    assert window.state.solved
    assert window.js("window.eval(arguments[0])", COUNT_COLOURS) > 20, "the picture is blank"


def test_copy_reaches_the_systems_clipboard_by_mouse_and_by_key(window):
    link = f"{window.site}#{puzzle_id(1)}"
    window.open(f"#{puzzle_id(1)}").press("tools", "Share")
    window.put_on_clipboard("something else")
    window.press("copy-link")
    eventually(lambda: window.state.card)
    assert "Link copied" in window.state.card and window.clipboard() == link
    window.put_on_clipboard("something else")
    eventually(lambda: window.state.focus == "copy-link" or window.key("Tab"))
    window.key("Return")
    eventually(lambda: window.clipboard() == link)


def test_paste_works_also_after_the_text_box_has_been_open(window):
    def paste(puzzle):
        window.put_on_clipboard(puzzle)
        window.key("ctrl+v")
        eventually(lambda: window.state.puzzle == puzzle)

    window.open()
    paste(puzzle_id(2))
    window.js("void window.eval(arguments[0])", REFUSE_COPIES)
    window.press("tools", "Share", "copy-link")
    eventually(lambda: "Not copied" in window.state.card)
    window.click_element("#by-hand [value=close]")
    paste(puzzle_id(3))


def test_back_closes_a_screen_and_returns_from_a_link(window):
    window.open(f"#{puzzle_id(4)}")
    window.js("void (location.hash = arguments[0])", puzzle_id(5))
    eventually(lambda: window.state.puzzle == puzzle_id(5))
    window.press("Home", "Settings")
    for screen in ("Home", "PlayScreen"):
        window.js("history.back()")
        eventually(lambda screen=screen: window.state.screen == screen)
    window.js("history.back()")
    eventually(lambda: window.state.puzzle == puzzle_id(4))


def test_it_starts_with_no_network(window, host):
    window.open()
    eventually(lambda: window.js("navigator.serviceWorker.ready.then(() => true)"))
    host.is_down, host.sent = True, []
    try:
        assert window.open("?never-seen").state.screen == "PlayScreen" and not host.sent
    finally:
        host.is_down = False
