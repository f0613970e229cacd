"""What a newcomer sees before the game: a link's preview, and the rules during the download."""

import re
import time

import pygame
import pytest

from game.printing.rules_page import RULES
from game.text import tr
from game.text.languages import LANGUAGES, speaking
from tests.web.rig.tab import Tab, new_profile
from tools.web.offline_site import build

MOVING = """document.getElementById("rules").getAnimations({ subtree: true })
    .flatMap((each) => each.effect.getKeyframes().flatMap(Object.keys))"""
KEYFRAME_FIELDS = {"offset", "computedOffset", "easing", "composite"}
OUT_OF_SIGHT = """[...document.querySelectorAll("#cover > *, #rules li, #rules span")]
.filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).map((each) => each.id || each.textContent)"""


def waiting(profile, host):
    host.stalls = lambda name: name.endswith(".gz")
    tab = Tab(profile, host.address)
    tab.page.goto(host.address)
    tab.wait_for(lambda: tab.page.inner_text("#cover-amount"))
    return tab


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_in_the_visitors_language_and_fit_a_small_phone(browser, host, language):
    with speaking(language):
        rules = [tr(rule.text) for rule in RULES]
    with new_profile(browser, (320, 480), locale=language, touch=False) as profile:
        page = waiting(profile, host).page
        assert page.locator("#rules span:visible").all_inner_texts() == rules
        for width, height in ((320, 480), (320, 568), (360, 640), (480, 320), (844, 390)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OUT_OF_SIGHT) == [], (width, height)


def test_they_move_off_the_main_thread_and_not_at_all_with_reduced_motion(profile, host):
    page = waiting(profile, host).page
    assert set(page.evaluate(MOVING)) - KEYFRAME_FIELDS == {"transform", "opacity"}
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(MOVING) == []
    assert page.locator("#rules i:visible").count() == 12


def test_they_give_way_to_a_failure(profile, host):
    host.cuts = lambda name: name.startswith("slant-")
    tab = Tab(profile, host.address)
    tab.page.goto(host.address)
    assert "could not load" in tab.failure()
    assert tab.page.is_hidden("#rules")


def test_they_end_with_the_wait_and_a_later_start_has_none(profile, host):
    tab = waiting(profile, host)
    host.flow.set()
    tab.wait_for_game()
    assert tab.page.get_attribute("#rules", "class") == "still"
    assert tab.page.evaluate("document.getAnimations().length") == 0
    tab.page.evaluate("navigator.serviceWorker.ready")
    assert "preview.png" not in host.asked
    tab.page.add_init_script(
        "addEventListener('DOMContentLoaded', () => window.had = !rules.hidden)"
    )
    tab.reload()
    assert tab.page.evaluate("window.had") is False


@pytest.mark.parametrize("ending", ["", "index.html"])
def test_a_link_has_a_title_and_a_picture_with_no_script_run(tmp_path, ending):
    build(site := tmp_path / "site", url=f"https://example.org/slant/{ending}")
    page = (site / "index.html").read_text(encoding="utf-8")
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', page))
    assert tags["title"].startswith("Slant")
    assert tags["image"] == "https://example.org/slant/preview.png"
    size = int(tags["image:width"]), int(tags["image:height"])
    assert pygame.image.load(site / "preview.png").size == size


def test_a_press_made_on_the_cover_never_reaches_the_board(visitor):
    visitor.open()
    x, y = visitor.cell(0, 0)
    for age, expected in ((600, 0), (0, 1)):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            visitor.devtools.send(
                "Input.dispatchMouseEvent", event | {"timestamp": time.time() - age}
            )
        visitor.settle()
        assert visitor.python("app().free_play.game.board[0]") == expected
