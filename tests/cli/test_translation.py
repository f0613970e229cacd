"""What a player reads comes from the catalogue; what a script reads does not."""

import json
from gettext import NullTranslations

import pytest
from pypdf import PdfReader

from game.formats.writers import WRITERS
from game.text import use_catalogue

ID = "3x2:b0f2a0"


class Bracketing(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, several, count):
        return f"«{several}»"


@pytest.fixture(autouse=True)
def bracketed():
    use_catalogue(Bracketing())
    yield
    use_catalogue(NullTranslations())


@pytest.mark.parametrize(
    "argv",
    [
        ("show", "3x2:b0f"),
        ("show", "puzz.link/p?lits/1/1/a"),
        ("show", "puzz.link/p?gokigen/v:/1/1/a"),
        ("show", "pzprv3/gokigen/2/3/. . 0 ."),
        ("show", "Easy\n----\n--0-\n-2-0"),
        ("show", "{name}"),
        ("show", ID, "--json", "--format", "id"),
        ("solve", "2:i"),
        ("print", "2:i", "-o", "book.pdf"),
        ("print", ID, "-o", "."),
    ],
)
def test_a_message_is_translated_whole(slant, argv):
    message = slant(*argv).err
    assert message.startswith("slant: «")
    assert message.endswith("»\n")


def test_the_booklet_is_translated_but_not_its_title(slant):
    slant("print", ID, "-o", "book.pdf", "--title", "{mine}")
    rules, front, back = (page.extract_text() for page in PdfReader("book.pdf").pages)
    assert "«No. 1 · 3×2 · «Easy»»" in front
    assert "«Draw one diagonal" in front
    assert "«A worked example»" in rules
    assert "«Solutions»" in back
    assert front.startswith("{mine}")


def test_data_is_not_translated(slant):
    assert not any("«" in slant("show", ID, "--format", name).out for name in WRITERS)
    assert json.loads(slant("solve", ID, "--json").out)["difficulty"] == "easy"
