import itertools

import pytest

from game.ui.board.lattice import Lattice
from game.ui.framework.routes import To
from game.ui.kiosk.idle import COUNTDOWN_SECONDS
from game.ui.toolkit.widgets import Label
from tests.ui import sentences
from tools.tours.kiosk import KIOSK
from tools.tours.rush import wait_for_the_board


@pytest.fixture
def kiosk(start):
    return start((800, 480), kiosk=KIOSK)


def test_it_cycles_in_silence_and_its_bot_takes_no_place(kiosk, monkeypatch):
    heard, scenes, texts, attract = [], [], set(), kiosk.app.screen
    monkeypatch.setattr(kiosk.app.sounds, "play", heard.append)
    kiosk.app.scores.add(12_110, kiosk.host.day, "KIT")
    for _ in range(400):
        kiosk.frame(0.25)
        scenes.append(attract.scene)
        texts.update(each.text for each in kiosk.app.stack.widgets() if isinstance(each, Label))
    assert [name for name, _ in itertools.groupby(scenes)][:4] == [
        "solve",
        "rush",
        "scores",
        "solve",
    ]
    assert {"KIT", "12,110", "Clean! +240, +10 s"} <= texts
    assert (heard, len(kiosk.app.scores.all()), kiosk.app.player.run.is_waiting) == ([], 1, False)


@pytest.mark.parametrize("scene", ["rush", "scores"])
def test_a_touch_wakes_it_from_any_scene(kiosk, scene):
    attract = kiosk.app.screen
    while attract.scene != scene:
        kiosk.frame(0.9)
    kiosk.tap((200, 200))
    assert attract not in kiosk.app.stack.screens


def test_it_shows_each_link(kiosk):
    cards = [""]
    while "Now the highlighted" not in cards[-1]:
        kiosk.frame(0.9)
        cards.append(kiosk.card)
        assert len(cards) < 1000
    lattice = next(each for each in kiosk.app.stack.widgets() if isinstance(each, Lattice))
    sentences.check(kiosk.card.partition(": ")[2], lattice)
    assert any(" · 1 of " in card and "Suppose" in card for card in cards)


def test_a_visitor_who_walks_away_keeps_the_score_and_leaves_no_run(kiosk):
    kiosk.app.home()
    kiosk.app.open(To.RUSH)
    wait_for_the_board(kiosk)
    kiosk.solve()
    kiosk.wait(KIOSK.idle_seconds + COUNTDOWN_SECONDS + 2, step=0.5)
    assert (kiosk.app.screen.scene, kiosk.app.scores.best()) == ("solve", 540)
    assert not kiosk.app.player.run.is_waiting
