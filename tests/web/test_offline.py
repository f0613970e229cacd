"""The service worker: flight mode, updates, and connections that fail."""

import gzip
import io
import shutil
import tarfile

import pytest

from game.core.grid import BACKSLASH
from tests.web.rig.tab import Tab
from tools.web import offline_site

EDITION = "__import__('os').path.exists('/slant/edition') and open('/slant/edition').read()"
# Settles when the worker that an update brings has taken over, or given up.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker?.state;
}"""
# Only looks: a second version is whole, and its worker is installed.
HAS_ARRIVED = """async () => {
    const pageIn = (cacheName) => caches.match("index.html", { cacheName });
    const pages = (await Promise.all((await caches.keys()).map(pageIn))).filter(Boolean);
    return pages.length === 2 && !(await navigator.serviceWorker.getRegistration()).installing;
}"""


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Later versions of the site."""
    folders = {}
    for name in ("second", "third"):
        content = io.BytesIO(offline_site.game_download().plain)
        with tarfile.open(fileobj=content, mode="a") as archive:
            entry = tarfile.TarInfo("edition")
            entry.size = len(name)
            archive.addfile(entry, io.BytesIO(name.encode()))
        folders[name] = tmp_path_factory.mktemp(name) / "site"
        game = offline_site.download("slant", "tar", content.getvalue())
        offline_site.build(folders[name], game=game)
    return folders


@pytest.fixture
def regular(profile, host):
    """A player whose browser has kept the site, and who has made a move."""
    tab = Tab(profile, host.address).open()
    tab.tap(tab.cell(0, 0))
    tab.wait_until_kept()
    finish_own_check(tab)
    return tab


def finish_own_check(tab):
    """A start looks for an update, and could find one that a test is about to publish."""
    check = "navigator.serviceWorker.ready.then((it) => it.update()).then(() => 0, () => 0)"
    for _ in range(2):  # the page's two requests and these take turns
        tab.page.evaluate(check)


def restart(tab, ending=""):
    """With nothing in the browser's ordinary cache."""
    tab.page.goto("about:blank")
    tab.devtools.send("Network.clearBrowserCache")
    tab.errors.clear()
    return tab.open(ending)


def assert_a_start_brings_the_update(tab):
    tab.may_be_missing = "slant-*"  # a start that meets the takeover may ask for the old game
    assert not restart(tab).python(EDITION)
    tab.wait_for(lambda: tab.page.evaluate(HAS_ARRIVED))
    # Chromium may hold the takeover until the page has gone, and may hang a start that meets it.
    tab.page.goto("about:blank")
    tab.page.wait_for_timeout(1000)
    tab.wait_for(lambda: restart(tab).python(EDITION) == "second")


def test_it_plays_in_flight_mode_by_any_of_its_addresses(regular, host, new_id):
    downloads = [name for name in host.sent if name.endswith(".gz")]
    assert len(downloads) == len(set(downloads)), "the worker fetched a file a second time"
    host.is_down = True
    assert restart(regular, "index.html?from=home").state.board[0] == BACKSLASH
    restart(regular, f"#{new_id(3)}").solve()
    assert regular.state.solved


def test_it_can_be_installed(regular):
    errors = regular.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_update_takes_effect_at_the_next_start_and_costs_no_game(regular, host, editions):
    for name, folder in editions.items():
        before, host.folder, host.sent = regular.python(EDITION), folder, []
        assert regular.page.evaluate(UPDATE) == "activated"
        assert [each[:6] for each in host.sent if each.endswith(".gz")] == ["slant-"]
        regular.press("Home", "Settings")  # the running game goes on as it was
        assert regular.python(EDITION) == before
        host.is_down = True
        assert restart(regular).python(EDITION) == name and regular.state.board[0] == BACKSLASH
        finish_own_check(regular)
        host.is_down = False
    assert len([name for name in regular.page.evaluate("caches.keys()") if "version" in name]) == 2


def test_a_start_finds_an_update_by_itself(regular, host, editions):
    host.folder = editions["second"]
    assert_a_start_brings_the_update(regular)


@pytest.mark.parametrize("file", ["slant-", "index.html"])
def test_a_connection_cut_during_an_update_leaves_the_old_version(regular, host, editions, file):
    host.folder, host.cuts = editions["second"], lambda name: name.startswith(file)
    assert regular.page.evaluate(UPDATE) == "redundant"
    host.is_down = True
    assert not restart(regular).python(EDITION) and regular.state.board[0] == BACKSLASH
    finish_own_check(regular)
    host.is_down, host.cuts = False, lambda name: False
    assert_a_start_brings_the_update(regular)


@pytest.mark.parametrize("late", ["index.html", "slant-*"])
def test_a_site_that_is_half_uploaded_is_not_taken(regular, host, editions, tmp_path, late):
    old, host.folder = host.folder, shutil.copytree(editions["second"], tmp_path / "site")
    shutil.copy(next(old.glob(late)), next(host.folder.glob(late)))
    assert regular.page.evaluate(UPDATE) == "redundant"
    assert not restart(regular).python(EDITION)


def test_a_page_that_was_loading_when_an_update_took_over_gets_its_files(regular, host, editions):
    old_game = next(host.folder.glob("slant-*"))
    finish_own_check(restart(regular))
    host.folder = editions["second"]
    assert regular.page.evaluate(UPDATE) == "activated"
    size = "async (name) => (await (await fetch(name, { cache: 'no-store' })).blob()).size"
    assert regular.page.evaluate(size, old_game.name) == len(gzip.decompress(old_game.read_bytes()))


def test_a_page_whose_requests_miss_the_worker_starts_from_the_kept_copy(regular, host, tmp_path):
    without_downloads = shutil.ignore_patterns(offline_site.DOWNLOADS)
    host.folder = shutil.copytree(host.folder, tmp_path / "site", ignore=without_downloads)
    regular.devtools.send("Network.enable")
    regular.devtools.send("Network.setBypassServiceWorker", {"bypass": True})
    regular.may_be_missing = offline_site.DOWNLOADS
    host.asked.clear()
    assert restart(regular).state.board[0] == BACKSLASH
    assert any(name.startswith("slant-") for name in host.asked)


def test_a_copy_that_another_site_has_cleared_is_made_again(regular, host):
    regular.page.evaluate("async () => { for (const it of await caches.keys()) caches.delete(it) }")
    restart(regular)
    regular.wait_for(lambda: regular.page.evaluate("caches.match('kiosk.toml').then(Boolean)"))
    host.is_down = True
    assert restart(regular).state.board[0] == BACKSLASH


def test_a_kiosk_restarts_with_no_network_and_sees_edits_when_there_is_one(profile, host, tmp_path):
    def pin_after_restart():
        return restart(tab, "#kiosk").python("app().config.pin")

    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    (host.folder / "kiosk.toml").write_text('pin = "1111"')
    tab = Tab(profile, host.address).open("#kiosk")
    tab.wait_until_kept()
    (host.folder / "kiosk.toml").write_text('pin = "2222"')
    host.is_down = True
    assert pin_after_restart() == "1111"
    host.is_down = False
    assert pin_after_restart() == "2222"
    (host.folder / "kiosk.toml").unlink()  # as in the middle of an upload
    assert pin_after_restart() == "2222"
    (host.folder / "kiosk.toml").write_text('pin = "3333"')
    host.stalls = "kiosk.toml".__eq__
    assert pin_after_restart() == "2222"
