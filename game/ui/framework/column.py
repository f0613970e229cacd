"""Stacks a page's widgets from the top down."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar

from game.core.grid import Board
from game.core.puzzle import Puzzle
from game.profile.settings import Settings
from game.text import tr_plural
from game.ui.board.view import BoardView
from game.ui.framework.tile import LEAST_READABLE_CELL
from game.ui.toolkit.art import SmallBoard
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Align, Painter
from game.ui.toolkit.text import Weight
from game.ui.toolkit.widgets import (
    RADIUS,
    BarButton,
    Button,
    Label,
    Panel,
    Widget,
    bar_behind,
    option,
)

T = TypeVar("T")

GAP: Final = 8
ROW: Final = 48
BAR: Final = 60
SQUEEZE: Final = 0.9  # labels may shrink this far to share a row


class Column:
    def __init__(
        self, painter: Painter, x: float, top: float, width: float, stretch: float = 1
    ) -> None:
        self.painter = painter
        self.theme = painter.theme
        self.x = x
        self.top = self.y = top
        self.width = width
        self.widgets: list[Widget] = []
        self.height_of_rows = 0.0
        self.gap: float = GAP  # between rows
        self._stretch = stretch  # of each row
        self._heading = ""

    @property
    def height(self) -> float:
        return self.y - self.top

    def take(self, height: float, gap: float = GAP) -> Box:
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

    def add(self, widget: Widget, box: Box) -> None:
        self.widgets.append(widget.at(box))

    def text(
        self,
        words: str,
        size: float = 15,
        weight: Weight = "Regular",
        align: Align = "left",
        soft: bool = False,
    ) -> None:
        label = Label(words, size, weight, align, self.theme.soft if soft else None)
        self.add(label, self.take(self.painter.height(words, self.width, size, weight), GAP + 3))

    def heading(self, words: str) -> None:
        self.y += 12 if self.widgets else 0
        self.text(words, 17, "Bold")
        self._heading = words

    def row(self, *widgets: Widget, height: float = ROW, weights: Sequence[float] = ()) -> None:
        self.height_of_rows += height * self._stretch
        row = self.take(height * self._stretch, self.gap)
        boxes = row.split(weights or [1] * len(widgets), self.gap if self.gap > GAP else 6)
        for widget, box in zip(widgets, boxes, strict=False):
            if self._stretch > 1 and isinstance(widget, Button):
                widget = replace(widget, size=round(widget.size * math.sqrt(self._stretch)))
            self.add(widget, box)

    def grid(self, widgets: Sequence[Widget], across: int, height: float = ROW) -> None:
        for start in range(0, len(widgets), across):
            self.row(*widgets[start : start + across], height=height, weights=[1] * across)

    def bar(self, buttons: Sequence[BarButton]) -> None:
        first, self.y = len(self.widgets), self.y + 3
        self.x, self.width = self.x + 2, self.width - 4  # its panel reaches beyond its buttons
        self.row(*buttons, height=BAR - 6)
        self.x, self.width = self.x - 2, self.width + 4
        self.widgets.insert(first, bar_behind(self.widgets[first:], self.theme))
        self.y += 3

    def split(self, weights: Sequence[float], gap: float = 24) -> list["Column"]:
        """Columns side by side, which `join` takes back in."""
        boxes = Box(self.x, self.y, self.width).split(weights, gap)
        return [Column(self.painter, box.x, self.y, box.w, self._stretch) for box in boxes]

    def join(self, columns: Sequence["Column"]) -> None:
        self.widgets += [widget for column in columns for widget in column.widgets]
        self.y = max(column.y for column in columns)
        self.height_of_rows += max(column.height_of_rows for column in columns)

    def choice(
        self, options: dict[T, str], chosen: T, choose: Callable[[T], object], name: str
    ) -> None:
        buttons = []
        for value, label in options.items():
            act = partial(choose, value)
            button = option(f"{name}:{value}", label, act, value == chosen, "flat")
            buttons.append(replace(button, size=14, group=self._heading))
        first, top = len(self.widgets), self.y
        self._flow(buttons)
        track = Box(self.x, top, self.width, self.y - GAP - top)
        self.widgets.insert(first, Panel(self.theme.card, self.theme.outline, RADIUS, box=track))

    def _stepper(
        self, name: str, words: str, value: int, allowed: range, change: Callable[[int], object]
    ) -> None:
        def step(label: str, by: int) -> Button:
            to = max(allowed[0], min(value + by, allowed[-1]))
            act = partial(change, to)
            return Button(f"{name}{by:+}", label, act, enabled=to != value, group=words)

        label = Label(words, 15, "SemiBold", "centre")
        steps = step("−5", -5), step("−", -1), label, step("+", 1), step("+5", 5)
        self.row(*steps, height=44, weights=[0, 0, 1, 0, 0])

    def size_steppers(
        self, size: tuple[int, int], sides: range, change: Callable[[int, int], object]
    ) -> None:
        columns, rows = size
        across = tr_plural("{count} column", "{count} columns", columns)
        down = tr_plural("{count} row", "{count} rows", rows)
        self._stepper("columns", across, columns, sides, lambda to: change(to, rows))
        self._stepper("rows", down, rows, sides, partial(change, columns))

    def width_for(self, button: Button) -> float:
        return self.painter.width(button.label, button.size, "SemiBold") + 18

    def _flow(self, buttons: Sequence[Button]) -> None:
        """Each as wide as its words need, in as few rows as hold them."""
        needs = list(map(self.width_for, buttons))
        for count in range(1, len(buttons) + 1):
            across = math.ceil(len(buttons) / count)
            rows = [slice(start, start + across) for start in range(0, len(buttons), across)]
            if all(sum(needs[row]) * SQUEEZE + 6 * (across - 1) <= self.width for row in rows):
                break
        for row in rows:
            is_even = len(rows) > 1 and max(needs) * across <= self.width
            self.row(*buttons[row], weights=[1 if is_even else need + 24 for need in needs[row]])

    def board(self, puzzle: Puzzle, board: Board, side: float) -> None:
        box = self.take(side).middle(side, side)
        if side / max(puzzle.columns, puzzle.rows) < LEAST_READABLE_CELL:
            self.add(SmallBoard(puzzle, tuple(board), self.theme.ink, self.theme.card), box)
            return
        self.widgets += BoardView(puzzle, board).widgets(self.painter, box, Settings())
