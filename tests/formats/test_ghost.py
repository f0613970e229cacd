import random

import pytest

from game.core.generator import generate
from game.core.puzzle import Puzzle
from game.core.work import finish
from game.formats.ghost import SAMPLES, Ghost, ghost_codes_in, race_code, read_ghost, write_ghost
from game.formats.recognise import read_games
from game.formats.tatham import write_id

PUZZLE = finish(generate(7, 7, "easy", 1))
GHOST = Ghost("KIM", False, 108.4, tuple(place * 10 / 255 for place in range(SAMPLES)))
CODE = race_code(GHOST, PUZZLE)
SITE = "https://some-long-user-name.github.io/a-long-name-for-slant/index.html#"


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        SITE + CODE,
        f"Slant: Daily #73\nMy time: 1:48. Race me!\n{SITE}{CODE}",
        f"Slant: 7×7 easy\nMy time: 1:48. Race me!\nIn Slant, choose Open:\n{CODE}",
        f"try this ({SITE}{CODE}).",
        SITE + CODE.replace("&", "&amp;"),
        SITE + CODE.replace(":", "%3A").replace("&", "%26").replace("=", "%3D"),
        f"{SITE}{CODE}&utm_source=chat",
        f"{CODE}&fbclid=IwA-b_c",
    ],
)
def test_a_race_reads_however_it_was_passed_on(text):
    assert [game.puzzle for game in read_games(text)] == [PUZZLE]
    assert read_ghost(ghost_codes_in(text)[write_id(PUZZLE)], PUZZLE) == GHOST


def test_the_longest_ten_by_ten_link_is_under_300_characters():
    assert len(SITE + race_code(GHOST, Puzzle(10, 10, (1, 2) * 60 + (1,)))) < 300


@pytest.mark.parametrize("start", ["", SITE])
def test_a_ghost_that_is_cut_or_changed_is_refused_and_leaves_the_puzzle(start):
    chance, first = random.Random(1), CODE.index("&")
    damaged = [CODE[:end] for end in range(first + 1, len(CODE))]
    for place in range(first + 4, len(CODE)):
        other = chance.choice([each for each in "abc239é%-" if each != CODE[place]])
        damaged.append(CODE[:place] + other + CODE[place + 1 :])
    for text in damaged:
        assert [game.puzzle for game in read_games(start + text)] == [PUZZLE]
        with pytest.raises(ValueError):
            read_ghost(ghost_codes_in(start + text)[write_id(PUZZLE)], PUZZLE)


def test_a_ghost_belongs_to_its_puzzle_and_has_only_letters():
    with pytest.raises(ValueError):
        read_ghost(write_ghost(GHOST, PUZZLE), finish(generate(7, 7, "easy", 2)))
    for initials in ("<b>", "=1", "{0}", "A\n"):
        with pytest.raises(ValueError, match="initials"):
            read_ghost(write_ghost(GHOST._replace(initials=initials), PUZZLE), PUZZLE)


def test_its_bar_runs_from_empty_to_full():
    shares = [GHOST.share_at(seconds) for seconds in range(120)]
    assert shares == sorted(shares) and (shares[0], shares[108] < 1, shares[109]) == (0, True, 1)
    assert GHOST._replace(seconds=0).share_at(0) == 1
