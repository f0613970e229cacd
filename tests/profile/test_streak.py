import random
from datetime import date, timedelta

import pytest

from game.profile.streak import streak_on

START = date(2026, 2, 1)


def streak(days):
    """An x is a solved day, and the last day is today."""
    solved = frozenset(START + timedelta(place) for place, mark in enumerate(days) if mark == "x")
    found = streak_on(START + timedelta(len(days) - 1), solved)
    return *found[:3], sorted((day - START).days for day in found.rested)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (".", (0, 0, 0, [])),
        ("xx.", (2, 2, 0, [])),
        ("xxxxxx.x", (1, 6, 0, [])),
        ("xxxxxxx.", (7, 7, 1, [])),
        ("xxxxxxx..", (7, 7, 0, [7])),
        ("xxxxxxx.x", (8, 8, 0, [7])),
        ("xxxxxxx..x", (1, 7, 0, [7])),
        ("x" * 28, (28, 28, 2, [])),
        ("x" * 21 + "..x", (22, 22, 0, [21, 22])),
        ("x" * 21 + "...x", (1, 21, 0, [21, 22])),
        ("x" * 10 + "." + "x" * 6, (16, 16, 0, [10])),
    ],
)
def test_rest_days(days, expected):
    assert streak(days) == expected


def test_it_agrees_with_living_through_the_days():
    chance = random.Random(3)
    for _ in range(200):
        days = "".join(chance.choices("x.", (9, 1), k=60))
        length = best = row = hand = 0
        rested = []
        for place, mark in enumerate(days):
            if mark == "x":
                length, row = length + 1, row + 1
                best, hand = max(best, length), min(hand + (row % 7 == 0), 2)
            elif place < len(days) - 1:
                rested += [place] * bool(hand)
                length, row, hand = length * bool(hand), 0, max(hand - 1, 0)
        assert streak(days) == (length, best, hand, rested)
