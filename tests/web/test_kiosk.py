import io

import pygame
import pytest
import zxingcpp
from PIL import Image

from tests.web.rig.server import serve
from tests.web.rig.tab import COUNT_WAKE_LOCKS, Tab
from tests.web.test_offline import restart
from tools.web.offline_site import build

SETTINGS = """pin = "0451"
address = "https://example.org/slant/"
bands = ["6x6 easy"]
idle_seconds = 3600
"""
KIOSK_SIGNS = """[getComputedStyle(canvas).cursor === "none", !!document.fullscreenElement,
    locksHeld === 1, location.hash === "#kiosk"]"""


def scanned(png):
    picture = pygame.image.load(io.BytesIO(png))
    grey = pygame.image.tobytes(picture, "RGB")[1::3]
    (code,) = zxingcpp.read_barcodes(memoryview(grey).cast("B", picture.get_size()[::-1]))
    return code.text


def test_a_visitor_plays_and_staff_leave(profile, tmp_path):
    (tmp_path / "mine.toml").write_text(SETTINGS)
    build(tmp_path / "web", kiosk_file=tmp_path / "mine.toml")
    with serve(tmp_path / "web") as host:
        tab = Tab(profile, host.address)
        tab.page.add_init_script(COUNT_WAKE_LOCKS)
        tab.open("#kiosk")
        assert tab.state.screen == "Attract"
        tab.tap((180, 320))
        tab.wait_for(lambda: tab.page.evaluate("!!document.fullscreenElement"))
        tab.settle()
        tab.press("skip", "play", "tools", "new", "Hint", "tools", "To your phone")
        assert tab.state.puzzle.startswith("6x6:")
        tab.wait_for(lambda: not tab.python("app().renderer.is_wiping"))
        assert scanned(tab.page.screenshot()) == f"https://example.org/slant/#{tab.state.puzzle}"
        assert all(tab.page.evaluate(KIOSK_SIGNS))
        # No visitor's game, and no error log.
        (key,) = tab.page.evaluate("Object.keys(localStorage)")
        assert key.startswith("slant:counts.")

        with tab.clock_stepping(0.05):
            tab.touch("Start", (355, 635))
            tab.wait_for(lambda: tab.state.screen == "PinPad")
            tab.touch("End")
        tab.settle()
        tab.press(*"0451", "OK")
        with tab.page.expect_download() as saving:
            tab.press("download")
        assert saving.value.path().read_text().endswith(",1,0,0\n")
        tab.press("Quit Slant")
        tab.press("Home")
        tab.wait_for(lambda: not any(tab.page.evaluate(KIOSK_SIGNS)))
        assert "open" in tab.state.controls


def test_a_kiosk_needs_no_settings(visitor):
    assert visitor.open("#kiosk").state.screen == "Attract"
    for _ in range(3):  # and Back never leaves it
        visitor.go_back()
        assert visitor.page.url.endswith("#kiosk") and visitor.page.evaluate("history.state.depth")


def test_bad_settings_get_a_plain_message_that_names_the_key(visitor):
    visitor.page.route("**/kiosk.toml", lambda route: route.fulfill(body='bands = ["<i>x</i>"]'))
    visitor.page.goto(visitor.site + "#kiosk")
    visitor.page.get_by_role("button", name="Retry").wait_for()
    assert "kiosk.toml: bands: '<i>x</i>'" in visitor.page.inner_text("#cover")


def test_a_kiosk_on_the_home_screen_opens_the_kiosk(visitor):
    manifest = visitor.open("#kiosk").devtools.send("Page.getAppManifest")
    assert not manifest["errors"] and manifest["manifest"]["startUrl"].endswith("index.html#kiosk")


@pytest.mark.parametrize("name", ["our logo #1.png", "logo.jpg"])
def test_the_logo_is_shipped_shown_and_kept_for_a_start_with_no_network(profile, tmp_path, name):
    def red_pixels(tab):
        picture = pygame.image.load(io.BytesIO(tab.page.screenshot()))
        return pygame.mask.from_threshold(picture, (255, 0, 0), (20, 20, 20)).count()

    (tmp_path / "art").mkdir()
    Image.new("RGB", (3000, 1500), "red").save(tmp_path / "art" / name)
    (tmp_path / "mine.toml").write_text(f'logo = "art/{name}"')
    build(tmp_path / "web", kiosk_file=tmp_path / "mine.toml")
    with serve(tmp_path / "web") as host:
        tab = Tab(profile, host.address).open("#kiosk")
        assert red_pixels(tab) > 2000
        tab.wait_until_kept()
        host.is_down = True
        tab.page.on("console", lambda message: tab.errors.clear())  # the failed download
        assert red_pixels(restart(tab, "#kiosk")) > 2000


def test_a_logo_that_is_not_there_is_named(visitor):
    visitor.page.route("**/kiosk.toml", lambda route: route.fulfill(body='logo = "gone.png"'))
    visitor.page.goto(visitor.site + "#kiosk")
    visitor.page.get_by_role("button", name="Retry").wait_for()
    assert "kiosk.toml: logo: gone.png" in visitor.page.inner_text("#cover")
    visitor.errors.clear()  # the failed download
