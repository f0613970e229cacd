"""`--language`."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tools.messages import TRANSLATED

ID = "3x2:b0f2a0"


def test_it_is_english_unless_asked(start_slant):
    german = {"LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}
    assert b"one solution, easy" in start_slant("solve", ID, env=german).communicate()[0]


def test_it_lasts_for_one_command(slant):
    assert "leicht" in slant("solve", ID, "--language", "de-AT").out
    assert "easy" in slant("solve", ID).out


@pytest.mark.parametrize("code", TRANSLATED)
def test_json_changes_only_in_the_text_of_its_steps(slant, code):
    english, other = (
        json.loads(slant("solve", ID, "--json", "--explain", "--language", each).out)
        for each in ("en", code)
    )
    for one, translated in zip(english["steps"], other["steps"], strict=True):
        assert one.pop("text") != translated.pop("text")
    assert english == other


@pytest.mark.parametrize(("code", "word"), [("fr", "Nom"), ("ja", "名前")])
def test_a_booklet(slant, code, word):
    assert slant("print", ID, "-o", "b.pdf", "--language", code, "--title", "Łódź").status == 0
    first = PdfReader(Path("b.pdf")).pages[0].extract_text()
    assert word in first and "Łódź" in first


def test_an_unknown_one_is_refused_with_those_that_there_are(slant):
    assert slant("solve", ID, "--language", "nl").refused("ja")
