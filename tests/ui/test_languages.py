"""Following the system's language, and choosing another."""

import re
from datetime import date

import pytest

from game.host.base import Preferences
from game.host.desktop_preferences import system_languages
from game.host.storage import MemoryStorage
from game.modes.capabilities import Capabilities
from game.text.languages import language, speaking
from game.text.quantities import day_name, decimal, large_number
from game.ui.shell.app import App
from game.ui.toolkit.card import Card
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.text import font_file, width_of, wrap
from game.ui.toolkit.widgets import Label


def test_the_system_decides_until_the_player_has_chosen(start):
    storage = MemoryStorage()
    game = start(storage=storage, language="de-AT")
    assert game.control("hint").label == "Tipp"
    game.host.system = Preferences(languages=("pt", "es"))
    game.frame()
    assert game.control("hint").label == "Pista"
    game.press("menu", "settings", "日本語")
    assert start(storage=storage, language="de").control("hint").label == "ヒント"
    game.press("language:system")
    assert language() == "es"


def test_a_flag_stands_for_one_run_and_changes_no_setting(game):
    game.app.player.change_settings(language="es")
    app = App(game.host, game.host.storage, Capabilities(language="fr"))
    assert (language(), app.settings.language) == ("fr", "es")
    app.choose_language("de")
    assert language() == "de"


def test_a_language_that_only_a_later_slant_has_is_kept(game):
    game.app.player.change_settings(language="nl")
    game.press("menu", "settings", "volume:0")
    assert (language(), game.app.settings.language) == ("en", "nl")


def test_a_hint_on_show_is_reworded_and_not_counted_again(game):
    game.press("hint", "menu", "settings", "language:ja", "back", "play")
    assert game.card.startswith("ヒント") and not re.search("[a-z]", game.card)
    assert game.app.free_play.attempt.hints == 1


def test_a_language_that_cannot_be_had_is_named_and_can_be_tried_again(game, monkeypatch):
    def offline(code):
        raise OSError

    game.press("menu", "settings")
    with monkeypatch.context() as patch:
        patch.setattr(game.host, "fetch_language", offline)
        game.press("language:fr")
        assert language() == "en" and "Français: This language could not be" in game.card
    game.press("language:fr")
    assert (language(), game.card) == ("fr", "")


@pytest.mark.parametrize("in_settings", [True, False])
def test_that_complaint_needs_no_font_that_comes_with_the_language(game, monkeypatch, in_settings):
    def offline(code):
        raise OSError

    shown, write = set(), Painter.write
    monkeypatch.setattr(Painter, "write", lambda *a, **k: (shown.add(a[1]), write(*a, **k)))
    monkeypatch.setattr(game.host, "fetch_language", offline)
    if in_settings:
        game.press("menu", "settings")
    game.app.choose_language("ja")
    game.wait(0.3)
    assert any("could not be loaded" in words for words in shown)
    assert [words for words in shown if "Japanese-" in font_file(words, "Bold")] == []


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "14 March 2026 12,110 0.45"),
        ("de", "14. März 2026 12.110 0,45"),
        ("fr", "14 mars 2026 12\xa0110 0,45"),
        ("ja", "2026年3月14日 12,110 0.45"),
    ],
)
def test_dates_and_numbers(code, written):
    with speaking(code):
        assert f"{day_name(date(2026, 3, 14))} {large_number(12110)} {decimal(0.45)}" == written


def test_the_desktops_variables_in_their_order(monkeypatch):
    for name, value in (
        ("LANGUAGE", "ja:en"),
        ("LC_ALL", ""),
        ("LC_MESSAGES", "de"),
        ("LANG", "fr"),
    ):
        monkeypatch.setenv(name, value)
    assert system_languages() == ("ja", "en", "de")


@pytest.mark.parametrize("size", [(320, 480), (390, 844), (1000, 720)], ids=str)
def test_large_text_is_a_quarter_larger_at_least(start, size):
    game = start(size)
    game.press("menu", "lessons", "help")

    def pixels():
        label = next(e for e in game.app.stack.widgets() if isinstance(e, Label) and e.clip)
        return game.app.painter.fit(label.text, label.box, label.size).size

    usual = pixels()
    game.app.player.change_settings(large_text=True)
    game.frame()
    assert pixels() >= 1.25 * usual


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360)], ids=str)
def test_large_text_gives_the_rules_and_hints_more_room(start, size):
    def sizes(is_large):
        game = start(size)
        game.app.player.change_settings(large_text=is_large)
        for _ in range(8):
            game.frame()
            card = next(each for each in game.app.stack.widgets() if isinstance(each, Card))
            yield game.app.painter.fit(card.text, card._parts(game.app.painter)[1], card.size).size
            game.press("hint")

    assert all(large > usual for usual, large in zip([*sizes(False)], sizes(True), strict=True))


def test_no_line_opens_or_ends_with_the_dot_between_two_facts():
    widths = range(width_of("0:03", "Regular", 13), 100)
    seen = {wrap("left · 0:03", "Regular", 13, width).lines for width in widths}
    assert seen == {("left", "0:03"), ("left · 0:03",)}


def test_facts_part_at_their_dot_before_they_part_within():
    width = width_of("Chapter 4 · 81", "Regular", 13)
    assert wrap("Chapter 4 · 81 stars", "Regular", 13, width).lines == ("Chapter 4", "81 stars")
