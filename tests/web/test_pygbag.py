"""The pygbag build, on a stand-in for its runtime: what differs from the offline site."""

import zipfile

import pytest

from game.core.grid import BACKSLASH
from tests.web.rig.server import serve
from tests.web.rig.stand_in import INDEX, USUAL_RUNTIME
from tests.web.rig.tab import Tab, new_profile
from tests.web.test_loading import STRANGER
from tests.web.test_offline import finish_own_check
from tools.programs import BuildError
from tools.web.pygbag_site import ARCHIVE, build


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("pygbag") / "web")
    return folder


@pytest.fixture
def packed_host(packed):
    with serve(packed) as host:
        yield host


@pytest.fixture
def tab(profile, packed_host):
    return Tab(profile, packed_host.address).stand_in_for_cdn()


@pytest.fixture(scope="module")
def running(browser, packed):
    with serve(packed) as host, new_profile(browser, (360, 640)) as profile:
        profile.grant_permissions(["clipboard-read", "clipboard-write"])
        tab = Tab(profile, host.address).stand_in_for_cdn().open()
        yield tab
        tab.check()


def packed_names(site):
    return [name.removeprefix("assets/") for name in zipfile.ZipFile(site / ARCHIVE).namelist()]


def test_the_archive_holds_only_what_the_browser_needs(packed):
    names = packed_names(packed)
    tops = {name.split("/")[0] for name in names}
    assert tops == {"main.py", "LICENSE", "game", "assets", "segno"}
    assert {"segno/LICENSE", "assets/fonts/OFL.txt"} <= set(names)
    assert not [name for name in names if "cli" in name.split("/") or "desktop" in name]


def test_every_packed_module_imports_on_the_trimmed_standard_library(packed, running):
    paths = [name for name in packed_names(packed) if name.endswith(".py") and name != "main.py"]
    modules = [path[:-3].replace("/", ".").removesuffix(".__init__") for path in paths]
    assert running.python(f"len([__import__(name) for name in {modules}])") > 50


def test_a_puzzle_is_played_by_touch_resumed_and_won(running, new_id):
    running.follow(puzzle := new_id(3))
    running.tap(running.cell(0, 0))
    running.reload()
    assert (running.state.puzzle, running.state.board[0]) == (puzzle, BACKSLASH)
    running.press("Undo")
    running.solve()
    assert running.state.solved


def test_text_crosses_the_bridge_whole(running, new_id):
    bridged = "__import__('platform').window.String('·')"
    assert running.python(bridged) == "Â·", "the stand-in should garble it as pygbag does"
    running.follow(new_id())
    running.press("Hint")
    assert "Hint · " in running.heard()
    text = "5×5 – Łódź \0 🙂"
    running.python(f"host().storage.write('note', {text!r}), host().copy({text[:10]!r})")
    assert running.python("host().storage.read('note')") == text
    running.wait_for(lambda: running.page.evaluate("navigator.clipboard.readText()") == text[:10])


def test_a_table_is_read_with_no_codec_to_import(running):
    table = "Höhe;Breite;Aufgabe\n2;3;b0f2a0"
    read = "__import__('game.formats.recognise').formats.recognise.read_games"
    for encoding in ("utf-8-sig", "utf-16-be", "cp1252"):
        assert running.python(f"{read}({table.encode(encoding)!r})[0].puzzle.columns") == 3


def test_a_language_is_fetched_when_it_is_chosen(running):
    running.press("menu", "settings", "日本語")
    running.wait_for(lambda: "設定" in running.state.labels)
    running.wait_for(lambda: running.page.get_attribute("html", "lang") == "ja")
    running.press("language:system", "back", "play")


def test_back_closes_a_screen_and_returns_from_a_link(running, new_id):
    running.follow(earlier := new_id())
    running.follow(new_id())
    running.press("Home")
    running.go_back()
    assert running.state.screen == "PlayScreen"
    running.go_back()
    assert running.state.puzzle == earlier


def test_a_request_for_pygbags_development_server_goes_to_the_runtime(running):
    answered_by = "async (url) => (await fetch(url)).url"
    asked = f"http://localhost:8000/cdn/{INDEX}"  # the rig would refuse it
    assert running.page.evaluate(answered_by, asked) == USUAL_RUNTIME + INDEX


def test_the_kiosk_starts_with_its_logo(tab):
    tab.page.route("**/kiosk.toml", lambda route: route.fulfill(body='logo = "icon-192.png"'))
    assert tab.open("#kiosk").state.screen == "Attract"
    assert tab.python("app()._venue.logo.width") == 192


@pytest.mark.parametrize("missing", ["pythons.js", INDEX])
def test_a_runtime_out_of_reach_gets_a_message(tab, missing):
    tab.page.route(lambda url: missing in url, lambda route: route.abort())
    tab.page.goto(tab.site)
    assert "A download failed" in tab.failure()


def test_an_archive_that_breaks_off_is_a_failed_download(tab, packed_host):
    packed_host.cuts = ARCHIVE.__eq__
    tab.page.goto(tab.site)
    assert "A download failed" in tab.failure()


def test_a_page_in_the_archives_place_is_a_failed_download(tab):
    tab.page.route(lambda url: ARCHIVE in url, lambda route: route.fulfill(body="<html>Sign in"))
    tab.page.goto(tab.site)
    assert "A download failed" in tab.failure()


def test_code_that_does_not_start_gets_a_message(tab, packed, tmp_path):
    with zipfile.ZipFile(packed / ARCHIVE) as whole, zipfile.ZipFile(tmp_path / "a", "w") as broken:
        for name in whole.namelist():
            broken.writestr(name, b"1 / 0" if name.endswith("shell/app.py") else whole.read(name))
    tab.page.route(lambda url: ARCHIVE in url, lambda route: route.fulfill(path=tmp_path / "a"))
    tab.page.goto(tab.site)
    assert "did not start" in tab.failure()


def test_an_address_that_pygbag_would_take_for_a_command_is_only_a_broken_link(tab):
    ending = "?from=happy#\\%/script.py"
    tab.page.route("**/pyodide.mjs", lambda route: None, times=1)
    tab.page.goto(tab.site + ending)
    assert tab.page.url == tab.site
    tab.reload()
    assert "link is broken" in tab.state.card
    assert tab.page.url == tab.site + ending


def test_a_self_hosted_runtime_is_the_only_one_asked_for(profile, tmp_path):
    build(tmp_path / "web", runtime="runtime")
    with serve(tmp_path / "web") as host:
        assert Tab(profile, host.address).open().state.screen == "PlayScreen"


def test_a_runtime_address_that_would_break_the_page_is_refused(tmp_path):
    with pytest.raises(BuildError, match="plain URL"):
        build(tmp_path / "web", runtime='my "runtime"')


def test_it_can_replace_an_offline_site_that_a_browser_has_kept(profile, host, packed):
    tab = Tab(profile, host.address).stand_in_for_cdn().open()
    tab.wait_until_kept()
    finish_own_check(tab)
    host.folder = packed
    tab.reload()
    tab.wait_for(lambda: not tab.page.evaluate("caches.keys()"))
    tab.reload()
    assert ARCHIVE in host.sent


def test_a_strangers_failures_do_not_stop_the_loading(tab):
    tab.page.add_init_script(STRANGER)
    tab.page.goto(tab.site)
    tab.page.wait_for_function("rig.milestones.playable")
    assert not tab.page.evaluate("window.hasFailed")


def test_a_runtime_file_that_is_asked_for_the_old_way_is_watched_too(tab):
    tab.page.route("**/pyodide.mjs", lambda route: None)
    tab.page.route("**/main.data", lambda route: route.abort())
    tab.page.goto(tab.site)
    ask = "url => { const it = new XMLHttpRequest(); it.open('GET', url); it.send() }"
    tab.page.evaluate(ask, USUAL_RUNTIME + "0.9.3/cpython312/main.data")
    assert "A download failed" in tab.failure()
