"""Bad input gets one short line that names the cause."""

import pytest

from game.core.puzzle import PuzzleError
from game.formats.recognise import MAX_INPUT_BYTES, MAX_PUZZLES, read_games
from game.formats.scan import classify
from game.formats.tatham import read_id

SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"
EMPTY_100 = "100x100:" + "z" * 392 + "i\n"

CASES = [
    (" \n", "empty"),
    ("hello", "'hello' is not a puzzle"),
    ("\x1b[2J" + "a" * 5000, "is not a puzzle"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ("3x2:b0f2", "cut off: it covers 10 of the 12 points"),
    ("3x2:", "cut off"),
    ("2:h", "cut off"),
    ("3x2:b0f2a00", "too long"),
    ("3x2:b5f2a0", "not '5'"),
    ("3x2:B0F2A0", "not 'B'"),
    ("8x8dh", "only a size"),
    ("3x2de#1", "random seed"),
    ("7#my seed: 1", "random seed"),
    ("101x2:a", "1 to 100"),
    ("0x2:c", "1 to 100"),
    ("9" * 5000 + "x2:a", "1 to 100"),
    (f"{SITE}/slant.html#3x2de%231", "random seed"),
    (f"{SITE}/slant.html", "no Slant puzzle"),
    (f"{SITE}/loopy.html#3x2:b0f2a0", "another type of puzzle, 'loopy'"),
    ("sgtpuzzles:range:3x2:b0f2a0", "'range'"),
    ("https://puzzles.twistymaze.com/slant?type=8x8dh", "only a size"),
    ("https://example.org/slant/#daily", "daily puzzle"),
    ("https://example.org/slant/#kiosk", "no Slant puzzle"),
    ("https://www.janko.at/Raetsel/Gokigen/001.a.htm", "save the page"),
    ("https://puzz.link/p?gokigen/3/2/haj", "cut off"),
    ("https://puzz.link/p?gokigen/3/2/haj7\u2026", "cut off"),
    ("https://puzz.link/p?gokigen/3/2", "cut off"),
    ("https://puzz.link/p?gokigen/3", "cut off"),
    ("https://puzz.link/p?goki", "cut off"),
    ("https://puzz.link/p?gokigen/3/2/haj7a1", "too long"),
    ("https://puzz.link/p?gokigen/3/2/haz", "too long"),
    ("https://puzz.link/p?gokigen/3/2/haf7a", "cannot hold 'f'"),
    ("https://puzz.link/p?gokigen/v:/3/2/haj7a", "changed rules"),
    ("https://puzz.link/p?v:/gokigen/3/2/haj7a", "changed rules"),
    ("puzz.link/p?type=player&v:/pzprv3/gokigen/1/1/.%20./.%20./.", "changed rules"),
    ("v:no 4/pzprv3/gokigen/1/1/. ./. ./.", "changed rules"),
    ('Mine\n "v:knight"\npzprv3\ngokigen\n1\n1\n. .\n. .\n.', "changed rules"),
    (b"\0\0\0\x18ftypmp42", "not a text file"),
    ("https://puzz.link/p?wagiri/3/2/haj7a", "another type of puzzle, 'wagiri'"),
    ("pzprv3\nslalom\n2\n3\n", "'slalom'"),
    ("pzprv3\ngokigen\nv:knight\n1\n1\n. .\n. .\n.", "changed rules"),
    ("pzprv3\ngokigen\n2\n3\n. . 0 .\n", "cut off: it has 1 of 3 rows"),
    ("pzprv3\ngokigen\n1\n1\n. .\n. .\n3", "cannot hold '3'"),
    ("begin\npuzzle sudoku\nsize 1\nproblem\n- -\n- -\nend", "'sudoku'"),
    ("begin\npuzzle gokigen\nproblem\n- -\n- -\nend", "no size"),
    ("begin\npuzzle gokigen\nsize 1\n", "cut off"),
    ("begin\npuzzle gokigen\nsize 1\nproblem\n- -\n- -\n- -\nend", "3 rows of numbers, not 2"),
    ("5 . .\n. . .\n. . .", "row 1 of the grid cannot hold '5'"),
    (". . 1\n. .\n. . .", "row 2 of the grid has 2 marks, not 3"),
    ("1,,0,\n,,,\n,2,1,\n", "size is unclear"),
    (". . 1\n. . .\n. oops .", "row 3 of the grid cannot hold 'oops'"),
    ("1.5,,0.0,\n,2.0,,0.0", "cannot hold '1.5'"),
    ('"\n|\n"\n|\n', "is not a puzzle"),
    ("Slant 2x2\n. . 1\n. . .", "cut off"),
    ("1...\n....\n....\n\n...1\n....\n....", "one grid or several"),
    (". . .\n\\ /\n. . .\n. . .", "1 row of diagonals, not 2"),
    (("." * 102 + "\n") * 3, "1 to 100"),
    ("3x2:b0f2a0\n\n3x2:b0f\n", "line 3: the game ID is cut off"),
    ("3x2:b0f2a0\n3x2;b0f2a0\n", "line 2: '3x2;b0f2a0' is not"),
    (b" " * (MAX_INPUT_BYTES + 1), "the limit is 2 MB"),
    ("a\n" * 100_000, "too many lines"),
    ("1x1:d " * 20_000, "a line is too long"),
    ("1x1:d\n" * (MAX_PUZZLES + 1), "too many puzzles"),
    (EMPTY_100 * 201, "too many puzzles"),
]


@pytest.mark.parametrize(("data", "cause"), CASES, ids=[ascii(data[-30:]) for data, _ in CASES])
def test_the_cause_is_named(data, cause):
    with pytest.raises(PuzzleError) as refusal:
        read_games(data)
    message = str(refusal.value)
    assert cause in message
    assert message.isprintable()
    assert len(message) < 200


def test_read_id_takes_nothing_but_an_id():
    with pytest.raises(PuzzleError, match="not a game ID"):
        read_id("https://example.org/#3x2:b0f2a0")


NOISE = [
    "Some words, of which none is a puzzle; not in 3 rows or 2 columns.\n",
    "2026-03-14 12:34:01 INFO GET /a/b?id=1234 200 12ms\n",
    "name,894,571,other,0.9141\n",
    '<li><a href="https://example.org/page/12">A page</a></li>\n',
]


@pytest.mark.parametrize("line", NOISE)
def test_a_long_text_without_a_puzzle_is_refused_with_most_of_it_unread(line, monkeypatch):
    read, real = [], classify.read_entries
    monkeypatch.setattr(classify, "read_entries", lambda *given: read.append(1) or real(*given))
    count = MAX_INPUT_BYTES // len(line)
    with pytest.raises(PuzzleError, match=r"not a puzzle|no Slant puzzle"):
        read_games(line * count)
    assert len(read) < count / 30


@pytest.mark.parametrize(
    "text",
    [
        "3x2:b0f2a0",
        "3x2:b0f\n2a0",
        "2:d4d",
        "a2a0a2a2f002f0a",
        "first,3,2,b0f2a0",
        "width,height,task\n3,2,l",
        "Name;Zeilen;Aufgabe;Spalten\nfirst;2;b0f2a0;3",
        "https://example.org/slant/%233x2%3Ab0f2a0",
        "https://puzz.link/p?gokigen/3/2/haj7a",
        "pzprv3\ngokigen\n1\n1\n1 .\n. .\n.",
        "begin\nsize 1\nproblem\n1 -\n- -\nend",
        "Slant 3x2\n> . . 0 .\n> . . . . # none\n> . 2 . 0",
        "Slant 3x2\n,,0,\n,,,\n,2,,0",
        "Slant 1x1\n1-+\n|\\|\n+-+",
    ],
)
def test_a_puzzle_is_found_at_the_end_of_a_long_text(text):
    (alone,) = read_games(text)
    (found,) = read_games("Some words of no importance to anyone\n" * 1500 + text)
    assert found.puzzle == alone.puzzle
