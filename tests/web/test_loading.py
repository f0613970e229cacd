import zipfile

import pytest

from game.core.grid import BACKSLASH
from tests.web.rig.browser import serve
from tests.web.rig.tab import USUAL_RUNTIME, Tab
from tools.build_web import ARCHIVE, build


def failure(tab):
    """What the page says beside its Retry button. The errors behind it are expected."""
    tab.page.get_by_role("button", name="Retry").wait_for()
    assert not [error for error in tab.errors if error.startswith("an alert")]
    return tab.page.inner_text("#cover")


def retry(tab):
    with tab.page.expect_navigation(wait_until="commit"):
        tab.page.get_by_role("button", name="Retry").click()
    tab.errors.clear()
    tab.wait_for_game()


@pytest.mark.parametrize("missing", ["pythons.js", "pyodide.asm.wasm", ARCHIVE])
def test_a_failed_download_gets_a_message(profile, site, missing):
    tab = Tab(profile, site)
    tab.page.route(lambda url: missing in url, lambda route: route.abort())
    tab.page.goto(site)
    assert "could not load" in failure(tab)


def test_a_stalled_download_shows_progress_and_then_offers_retry(visitor):
    page = visitor.page
    page.clock.install()
    page.route("**/pyodide.mjs", lambda route: None)
    page.goto(visitor.site)
    assert page.get_by_role("progressbar").is_visible() and "Loading" in page.inner_text("#cover")
    page.clock.fast_forward("01:00")
    assert "longer than usual" in failure(visitor)


def test_code_that_does_not_start_gets_a_message(profile, site, built, tmp_path):
    with zipfile.ZipFile(built / ARCHIVE) as whole, zipfile.ZipFile(tmp_path / "a", "w") as broken:
        for name in whole.namelist():
            broken.writestr(name, b"1 / 0" if name.endswith("shell/app.py") else whole.read(name))
    tab = Tab(profile, site)
    tab.page.route(lambda url: ARCHIVE in url, lambda route: route.fulfill(path=tmp_path / "a"))
    tab.page.goto(site)
    assert "did not start" in failure(tab)


def test_a_crash_gets_a_plain_message_and_retry_brings_the_game_back(visitor):
    visitor.open()
    visitor.tap(visitor.cell(0, 0))
    before = visitor.state
    visitor.python("break_next_frame('<b>on purpose</b>')")
    assert "<b>on purpose</b>" in failure(visitor)
    retry(visitor)
    assert (visitor.state.puzzle, visitor.state.board[0]) == (before.puzzle, BACKSLASH)

    frames = visitor.page.evaluate("rig.frames")
    visitor.page.evaluate("setTimeout(() => { throw new Error('from an extension') })")
    visitor.page.wait_for_function("last => rig.frames > last", arg=frames + 60)
    assert visitor.page.is_hidden("#cover")
    visitor.page.evaluate("() => { rig.step = () => { throw new Error('the runtime dies') } }")
    assert "has stopped" in failure(visitor)
    visitor.errors.clear()


def test_a_self_hosted_runtime_is_the_only_one_asked_for(profile, tmp_path):
    build(tmp_path / "web", runtime="runtime")
    with serve(tmp_path / "web") as site:
        tab = Tab(profile, site, runtime=site + "runtime/").open()
        assert tab.state.screen == "PlayScreen"
        tab.check()


def test_a_request_for_pygbags_development_server_goes_to_the_runtime(phone):
    name = "index-0.9.3-cp312.json"
    answered_by = "async (url) => (await fetch(url)).url"
    asked = f"http://localhost:8000/cdn/{name}"  # the rig would refuse it
    assert phone.page.evaluate(answered_by, asked) == USUAL_RUNTIME + name
