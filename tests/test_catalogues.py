"""Every language has every message, with the same placeholders and a glyph for each character."""

import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from game.assets_folder import asset_path
from game.profile.venue import title
from game.text.breaking import ENDS_NO_LINE, OPENS_NO_LINE, pieces, wrapped
from game.text.languages import LANGUAGES, OWN_NAMES, first_offered
from game.ui.toolkit.text import font_file
from tools import messages
from tools.messages import TRANSLATED, forms_of, translation

each_language = pytest.mark.parametrize("code", TRANSLATED)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def entries(code):
    return [each for each in translation(code) if each.id]


@cache
def characters_of(path):
    return set(map(chr, TTFont(path).getBestCmap()))


@each_language
def test_every_message_is_translated_and_no_other(code):
    wanted = {(each.context, each.id) for each in messages.extracted() if each.id}
    assert {(each.context, each.id) for each in entries(code)} == wanted, "run make messages"
    assert [each.id for each in entries(code) if each.fuzzy or not all(forms_of(each.string))] == []


@each_language
def test_each_has_the_placeholders_and_the_flags_of_its_original(code):
    for each in entries(code):
        originals, texts = forms_of(each.id), forms_of(each.string)
        assert len(texts) == (translation(code).num_plurals if each.pluralizable else 1), each.id
        for form, text in enumerate(texts):
            original = originals[0 if form == 0 and len(texts) > 1 else -1]
            assert placeholders(text) == placeholders(original), each.id
            flags = [set(re.findall(r"--[a-z][a-z-]+[a-z]", words)) for words in (original, text)]
            assert flags[0] == flags[1], each.id


@each_language
def test_the_compiled_catalogue_is_up_to_date(code):
    compiled = Path(asset_path(f"languages/{code}/messages.mo")).read_bytes()
    assert compiled == messages.compiled(translation(code)), "run make messages"


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("weight", ["Regular", "SemiBold", "Bold"])
def test_every_character_has_a_glyph(code, weight):
    own = [each.id for each in messages.extracted()]
    if code != "en":
        own = [each.string for each in entries(code)]
    texts = [OWN_NAMES[code], *(text for each in own for text in forms_of(each))]
    lacking = {
        each for text in texts for each in set(text) - characters_of(font_file(text, weight))
    }
    assert lacking <= {"\n"}, "see tools/make_fonts.py"


def test_the_bold_font_has_all_that_a_venues_title_may_use():
    assert not title.CHARACTERS - characters_of(asset_path("fonts/Inter-Bold.ttf"))


@pytest.mark.parametrize("width", [6, 9, 14, 22])
def test_japanese_lines_neither_open_with_a_stop_nor_end_with_a_bracket(width):
    for text in (text for each in entries("ja") for text in forms_of(each.string)):
        if text.isascii():
            continue
        lines = wrapped(text, lambda line: len(line) <= width).lines
        assert "".join(lines).replace(" ", "") == re.sub("[ \n]", "", text)
        assert all(len(line) <= width for line in lines), text
        assert not [line for line in lines[1:] if line[0] in OPENS_NO_LINE[:12]], lines
        assert not [line for line in lines[:-1] if line[-1] in ENDS_NO_LINE[:3]], lines


def test_japanese_breaks_between_phrases():
    assert pieces("すべてのマスに斜線を引きます。") == (
        "すべての",
        "マスに",
        "斜線を",
        "引きます。",
    )


def test_other_lines_break_within_a_word_only_if_they_must():
    assert wrapped("a bb ccc", lambda line: len(line) <= 5) == (("a bb", "ccc"), False)
    assert wrapped("dddddddd e", lambda line: len(line) <= 5) == (("ddddd", "ddd e"), True)
    assert wrapped("a b\xa0! c", lambda line: len(line) <= 3).lines == ("a", "b\xa0!", "c")


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["de-AT"], "de"),
        (["fr_CA.UTF-8"], "fr"),
        (["pt-BR", "ES-419", "en"], "es"),
        (["en-GB", "ja"], "en"),
        (["C.UTF-8", ""], "en"),
    ],
)
def test_the_first_language_that_we_have_is_taken(tags, code):
    assert first_offered(tags) == code
