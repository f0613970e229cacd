"""A quick slice of `make soak`."""

import pytest

from tools.monkey import Monkey
from tools.tours.kiosk import KIOSK


@pytest.mark.parametrize("kiosk", [None, KIOSK], ids=["desktop", "kiosk"])
def test_the_monkey_breaks_nothing(start, kiosk):
    monkey = Monkey(start((640, 480), kiosk=kiosk), seed=7)
    monkey.run(5000)
    assert len(monkey.screens) >= 10
