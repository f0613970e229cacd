"""A quick player with two thumbs, on a slow phone: every tap counts once, and no pinch marks."""

import itertools
import random
from collections import Counter

import pytest

from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.modes.duel.match import Phase
from game.ui.framework.routes import To
from tests.modes.playing import on_the_clock
from tools.tour import deal
from tools.tours.duel import duel_screen, spot_of, wait_for
from tools.tours.rush import wait_for_the_board

AFTER_TAPS = (EMPTY, BACKSLASH, SLASH)
FINGERS = itertools.count(1)

pytestmark = [
    pytest.mark.parametrize("seed", range(4)),
    pytest.mark.parametrize("is_timed", [False, True], ids=["desktop", "browser"]),
]


class Thumbs:
    """Plans one player's touches, as (time, phase, spot, finger)."""

    def __init__(self, chance, spot_of, spare_cell, margin):
        self.chance, self.spot_of = chance, spot_of
        self.spare_cell, self.margin = spare_cell, margin  # where a thumb may rest
        self.events, self.time = [], 0.0

    def play(self, cells):
        """Taps them in turn, in bursts, with a rest or a pinch between some."""
        cells, chance = list(cells), self.chance
        while cells:
            count = chance.randint(2, 6)
            burst, cells = cells[:count], cells[count:]
            while cells and cells[0] == burst[-1]:  # a double tap is not broken off
                burst.append(cells.pop(0))
            chance.choice([self.alternate, self.alternate, self.rest_and_tap])(burst)
            if chance.random() < 0.4:
                self.pinch(chance.choice(burst))
        return self.events

    def touch(self, spot, start, seconds):
        finger, wobble = next(FINGERS), (spot[0] + self.chance.uniform(-4, 4), spot[1] + 2)
        self.events += [
            (start, "down", spot, finger),
            (start + seconds / 2, "move", wobble, finger),
            (start + seconds, "up", wobble, finger),
        ]

    def alternate(self, cells, may_overlap=True):
        for cell, following in zip(cells, [*cells[1:], None], strict=True):
            seconds = self.chance.uniform(0.08, 0.16)
            self.touch(self.spot_of(cell), self.time, seconds)
            overlaps = may_overlap and following not in (cell, None) and self.chance.random() < 0.6
            self.time += seconds + self.chance.uniform(*((-0.035, 0) if overlaps else (0.04, 0.2)))

    def rest_and_tap(self, cells):
        start, is_on_board = self.time, self.chance.random() < 0.5
        # On a cell, a shorter rest would be a hold.
        self.time += 2.7 if is_on_board else self.chance.uniform(0.02, 1)
        self.alternate(cells, may_overlap=False)
        spot = self.spot_of(self.spare_cell) if is_on_board else self.margin
        self.touch(spot, start, self.time - start)
        self.time += 0.1

    def pinch(self, cell):
        """Both fingers move the same way and back, which leaves a board that zooms as it was."""
        late, spots = self.chance.uniform(0, 0.6), map(self.spot_of, (self.spare_cell, cell))
        for order, (x, y) in enumerate(spots):
            finger = next(FINGERS)
            self.events.append((self.time + order * late, "down", (x, y), finger))
            for step, far in enumerate((15, 40, 15, 0, 0), 1):
                when = self.time + late + 0.15 * step + 0.01 * order
                self.events.append((when, "up" if step == 5 else "move", (x + far, y), finger))
        self.time += late + 0.9


def perform(game, chance, events, is_timed):
    """An event arrives in the first frame after it. Only a browser says when it happened."""
    events, start = sorted(events), game.host.time
    while events:
        seconds = chance.uniform(0.2, 0.6) if chance.random() < 0.04 else 1 / 30
        while events and start + events[0][0] <= game.host.time + seconds:
            time, phase, spot, finger = events.pop(0)
            when = {"time": start + time} if is_timed and phase != "move" else {}
            game.post_pointer(phase, spot, finger, **when)
        game.frame(seconds)
    game.wait(1)


def thumbs_on(game, chance):
    grid = game.board_screen.mode.game.puzzle.grid
    spots = [game.at(*grid.cell_xy(cell)) for cell in range(grid.cell_count)]
    return Thumbs(chance, spots.__getitem__, grid.cell_count - 1, margin=(2, spots[0][1]))


def board_after(taps, cell_count):
    counts = Counter(taps)
    return [AFTER_TAPS[counts[cell] % 3] for cell in range(cell_count)]


@pytest.mark.parametrize("side", [5, 10])
def test_free_play(start, side, seed, is_timed):
    game, chance = start((360, 720)), random.Random(seed)
    deal(game, side, side, "easy")
    taps = chance.choices(range(side * side - 1), k=40)
    perform(game, chance, thumbs_on(game, chance).play(taps), is_timed)
    played = game.app.free_play.game
    assert (played.board, len(played.steps)) == (board_after(taps, side * side), len(taps))
    assert list(game.board_screen.controller.view.board) == played.board


def test_rush(start, seed, is_timed):
    game, chance = start((360, 720)), random.Random(seed)
    game.app.open(To.RUSH)
    on_the_clock(game.board_screen.mode)
    wait_for_the_board(game)
    solution, cells = game.solution(), chance.sample(range(15), 15)
    taps = [cell for cell in cells for _ in range(AFTER_TAPS.index(solution[cell]))]
    perform(game, chance, thumbs_on(game, chance).play(taps), is_timed)
    game.wait(1)
    rush = game.board_screen.mode
    assert (rush.board.settled, rush.run.slips, rush.run.combo) == (tuple(cells), [], 15)
    assert rush.game.board[15] == EMPTY


def test_duel(start, seed, is_timed):
    game, chance = start((1000, 720)), random.Random(seed)
    game.app.open(To.DUEL_LOBBY)
    game.press("start")
    wait_for(game, Phase.RACING)
    taps, events = [chance.choices(range(24), k=30) for _ in range(2)], []
    for side, own in enumerate(taps):
        spots = [spot_of(game, side, cell) for cell in range(25)]
        events += Thumbs(chance, spots.__getitem__, 24, margin=(2 + 996 * side, 360)).play(own)
    perform(game, chance, events, is_timed)
    for racer, own in zip(duel_screen(game).duel.racers, taps, strict=True):
        assert (racer.game.board, len(racer.game.steps)) == (board_after(own, 25), len(own))
