"""The rules, the controls and a beginner's tips."""

from functools import partial

from game.core.pictures import board_from, puzzle_from
from game.ui.column import Column
from game.ui.draw.widgets import Button, Label
from game.ui.page import Page
from game.ui.scenes import visit

# Numbers, diagonals, caption, and whether it is shown as solved.
RULES = (
    (
        "..0. .... .2.0",
        r"\\/ \//",
        "Put one diagonal in every cell. When all are right, they turn teal.",
        True,
    ),
    (
        "... .3. ...",
        r"\/ //",
        "A number counts the diagonals that touch it. Points without a number are free.",
        False,
    ),
    ("... ... ...", r"/\ \/", "Never close a loop. The smallest one is this diamond.", False),
    (
        "... .4. ...",
        r"\/ /\ ",
        "A star is no loop. Lines may branch and stop, and need not all connect.",
        False,
    ),
    (
        "... .1. ...",
        r"\/ ..",
        "A spiked number can no longer be met: it has too many diagonals, or too few cells left.",
        False,
    ),
)
TIPS = (
    (
        "1.2. .... ...0",
        r"\/\ ../",
        "Start with corners, 0s, 4s and edge 2s: each has only one way.",
    ),
    ("... .2. ...", r"\/ ..", "Then find numbers that are full, like this 2, or need every cell."),
    ("... ... ...", r"/\ \.", "Then follow the chains. Joining two ends of one chain is a loop."),
)
KEYS = (
    ("Arrows", "Move the cursor"),
    ("\\ and /", "Draw that diagonal (1 and 2 do the same)"),
    ("Space, Enter", "Cycle the cell"),
    ("Backspace", "Empty the cell"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("H, C, N, D", "Hint, Check, New, Daily"),
    ("P, K, B", "Pencil, checkpoint or keep, revert"),
    ("+, −, 0", "Zoom a large board, and fit it"),
    ("Tab", "Go to the buttons"),
    ("Esc, ?, F11", "Menu or back, this page, full screen"),
)


class HowToPlay(Page):
    title = "How to play"

    def build(self, column: Column) -> None:
        app = self.app
        for numbers, diagonals, caption, won in RULES:
            column.figure(puzzle_from(numbers), board_from(diagonals), caption, won)
        column.row(Button("Try it: a one-minute tutorial", partial(visit, app, "tutorial"), "good"))
        column.heading("Controls")
        _table(column, self._gestures())
        if not app.kiosk:
            column.heading("Keys")
            _table(column, KEYS)
        column.heading("Tips")
        for numbers, diagonals, caption in TIPS:
            column.figure(puzzle_from(numbers), board_from(diagonals), caption)
        column.text(
            "Begin on 5×5 easy or the daily puzzle, and move to medium later. You never have to "
            "guess, and Hint explains the next step."
        )
        column.row(Button("A lesson for each technique", partial(visit, app, "lessons")))
        column.text(
            "Nikoli published this puzzle as Gokigen Naname, roughly “in a diagonal mood”. "
            "The name Slant comes from Simon Tatham’s version.",
            13,
            soft=True,
        )

    def _gestures(self) -> tuple[tuple[str, str], ...]:
        tap, touch = self.app.input.tap, self.app.input.by_touch
        first, second = ("/", "\\") if self.app.settings.swap_taps else ("\\", "/")
        return (
            (tap.capitalize(), f"Empty → {first} → {second} → empty"),
            ("Hold" if touch else "Right click or hold", "The other way round"),
            (
                "Drag",
                "Cells you cross copy the first. If the first turns empty, the drag erases.",
            ),
            ("Two fingers" if touch else "Wheel, middle button", "Zoom and move a large board"),
        )


def _table(column: Column, rows: tuple[tuple[str, str], ...]) -> None:
    painter = column.painter
    left, right = column.take(0, gap=0).split([2, 3], 10)
    for name, meaning in rows:
        cells = (Label(name, weight="SemiBold"), left), (Label(meaning), right)
        heights = [painter.height(label.text, box.w, 15, label.weight) for label, box in cells]
        top = column.take(max(heights)).y
        for (label, box), height in zip(cells, heights, strict=True):
            column.add(label, box._replace(y=top, h=height))
