import base64
import io
import json

import pygame
import pytest

from game.ui.toolkit.theme import DARK, LIGHT


def pixels(png):
    picture = pygame.image.load(io.BytesIO(png))
    return picture.get_size(), pygame.image.tobytes(picture, "RGB")


@pytest.mark.parametrize(
    ("device", "size", "ratio"),
    [("phone", (360, 640), 3), ("phone", (640, 304), 3), ("desk", (1000, 720), 1.25)],
)
def test_the_canvas_fills_the_screen_pixel_for_pixel(request, device, size, ratio):
    tab = request.getfixturevalue(device)
    tab.resize(*size)
    with tab.clock_stopped():
        tab.frames()
        drawn = base64.b64decode(tab.page.evaluate("canvas.toDataURL()").partition(",")[2])
        shown = tab.page.screenshot()
    assert pixels(drawn)[0] == (size[0] * ratio, size[1] * ratio)
    assert len(set(pixels(drawn)[1])) > 100, "the picture is blank"
    is_same = pixels(drawn) == pixels(shown)  # not in the assert, which would print megabytes
    assert is_same


def test_title_icon_description_and_manifest(phone):
    page = phone.page
    assert page.title() == "Slant"
    assert "diagonal" in page.get_attribute("meta[name=description]", "content")
    manifest = phone.devtools.send("Page.getAppManifest")
    assert not manifest["errors"]
    icons = [icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    for name in (*icons, page.get_attribute("link[rel=icon]", "href")):
        assert page.request.get(phone.site + name).body().startswith(b"\x89PNG")


@pytest.mark.parametrize("button", ["Hint", "Check"])
def test_hint_and_check_reach_a_screen_reader(phone, button):
    phone.press(button)
    title, text = phone.python("[app().screen.message.title, app().screen.message.text]")
    assert text and f"{title}. {text}" in phone.heard()


def test_the_system_chooses_the_theme_and_the_motion(phone):
    def paper():
        return "#" + pixels(phone.page.screenshot())[1][:3].hex()

    assert paper() == LIGHT.paper and phone.python("app().animates")
    phone.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    phone.wait_for(lambda: not phone.python("app().animates"))
    phone.frames()
    dark, bars = paper(), phone.page.get_attribute("meta[name=theme-color]", "content")
    phone.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    assert dark == bars == DARK.paper


def test_sound_is_ready_after_a_touch(phone):
    phone.tap(phone.cell(0, 0))
    phone.wait_for(lambda: phone.page.evaluate("Module.SDL2.audioContext?.state") == "running")


def test_full_screen_comes_and_goes(phone):
    phone.press("Home", "Settings")
    for wanted in (True, False):
        phone.press("Full screen")
        phone.page.wait_for_function("on => !!document.fullscreenElement === on", arg=wanted)
        phone.frames()
