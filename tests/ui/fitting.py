"""What must hold of every screen's layout."""

import itertools

from game.text import tr
from game.ui.board.lattice import Lattice
from game.ui.toolkit.box import TARGET
from game.ui.toolkit.card import Card
from game.ui.toolkit.widgets import Control, Label


def overlap(first, second):
    return all(
        min(a + size_a, b + size_b) - max(a, b) > 0.01
        for a, size_a, b, size_b in (
            (first.x, first.w, second.x, second.w),
            (first.y, first.h, second.y, second.h),
        )
    )


def check_screen(game, name):
    game.app.renderer.forget()
    game.app.stack.invalidate()
    game.app.draw()
    area = game.app.renderer.whole.inset(-0.01)
    things = [
        each for each in game.app.stack.widgets() if isinstance(each, Control | Label | Lattice)
    ]
    for thing in things:
        assert area.x <= thing.box.x <= thing.box.right <= area.right, (name, thing)
        assert thing.clip or area.y <= thing.box.y <= thing.box.bottom <= area.bottom, (name, thing)
    for control in game.app.controls():
        assert min(control.box.w, control.box.h) >= TARGET - 0.01, (name, control)
    things = [each for each in things if getattr(each, "id", "") != "cancel"]  # it is on its card
    # A duel's verdict lies on a board that has given up its numbers.
    things = [each for each in things if getattr(each, "text", "") != tr("Won!")]
    for first, second in itertools.combinations(things, 2):
        assert first.clip != second.clip or not overlap(first.box, second.box), (
            name,
            first,
            second,
        )
    keys = [control.id for control in game.app.controls()]
    assert len(keys) == len(set(keys)), name


def layout_faults(game, stops, cut_texts):
    """Along a tour. A card that cannot hold its message may offer it whole on a sheet."""
    faults = set()
    for name in stops:
        cut_texts.clear()
        check_screen(game, name)
        cards = [*game.app.stack.behind(), *game.app.stack.widgets()]
        more = [each for each in cards if isinstance(each, Card) and each.id == "read-more"]
        spared = [words for card in more for words in (card.title, card.text)]
        faults.update(f"{name}: cut: {words}" for words in cut_texts if words not in spared)
    return faults
