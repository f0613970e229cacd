"""The rules, the controls and a beginner's tips."""

from game.core.pictures import board_from, puzzle_from
from game.profile.settings import Settings
from game.text import phrase, tr
from game.text.breaking import pieces
from game.ui.board.view import BoardView
from game.ui.framework.column import Column
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.toolkit.widgets import Button, Label

KEYS = (
    (phrase("Arrows"), phrase("Move the cursor")),
    (phrase("\\ and /"), phrase("Draw that diagonal (1 and 2 do the same)")),
    (phrase("Space, Enter"), phrase("Cycle the cell")),
    (phrase("Backspace"), phrase("Empty the cell")),
    (phrase("Ctrl+Z, Ctrl+Y"), phrase("Undo and redo")),
    (phrase("H, C, N, D, S"), phrase("Hint, Check, New, Daily, Pause")),
    (phrase("Comma, full stop"), phrase("Back and on through a hint")),
    (phrase("P, K, B"), phrase("Pencil, checkpoint or keep, revert")),
    (phrase("+, −, 0"), phrase("Zoom a large board, and fit it")),
    (phrase("Tab"), phrase("Go to the buttons, as the arrows do past the board’s edge")),
    (phrase("W"), phrase("Have a screen reader say where you are")),
    (phrase("Esc, ?, F11"), phrase("Home or back, this page, full screen")),
)
PAD = (
    (phrase("Stick, D-pad"), phrase("Move the cursor, and on to the buttons")),
    (phrase("A, B"), phrase("Cycle the cell or press a button; go back")),
    (phrase("X, Y"), phrase("Draw \\ or /")),
    (phrase("LB, RB"), phrase("Undo; Hint")),
    (phrase("Select, Start"), phrase("Check; Home or pause")),
)


class HowToPlay(Page):
    title = phrase("How to play")

    def build(self, column: Column) -> None:
        fill = tr("Put one diagonal in every cell. When all are right, they turn teal.")
        _figure(column, "..0. .... .2.0", r"\\/ \//", fill, won=True)
        count = tr("A number counts the diagonals that touch it. Points without a number are free.")
        _figure(column, "... .3. ...", r"\/ //", count)
        loop = tr("Never close a loop. The smallest one is this diamond.")
        _figure(column, "... ... ...", r"/\ \/", loop)
        cross = tr("A cross is no loop. Lines may branch and stop, and need not all connect.")
        _figure(column, "... .4. ...", r"\/ /\ ", cross)
        spiked = tr(
            "A spiked number can no longer be met: it has too many diagonals, or too few cells "
            "left."
        )
        _figure(column, "... .1. ...", r"\/ ..", spiked)
        column.text(tr("You never have to guess, and Hint explains the next step."))
        label = tr("Try it: a one-minute tutorial")
        column.row(Button("tutorial", label, self.opener(To.TUTORIAL), "good"))
        column.heading(tr("Ribbons and stars"))
        ribbon = tr(
            "Between the diagonals run ribbons, from border to border. One takes a colour once all "
            "its cells are drawn, rightly or not. Together they make the puzzle’s mosaic."
        )
        _figure(column, ".... .... .... ....", r"/\\ \\/ /..", ribbon)
        stars = tr(
            "You earn a star for solving, one for no hint, and one for beating par. Par is an "
            "estimate, from the steps that the puzzle needs. Flawless means no help, and no "
            "wrong diagonal left standing."
        )
        column.text(stars)
        column.heading(tr("Controls"))
        _table(column, self._gestures())
        if self.context.device.pads:
            column.heading(tr("Gamepad"))
            _table(column, tuple((tr(buttons), tr(meaning)) for buttons, meaning in PAD))
        if self.context.capabilities.has_keyboard:
            column.heading(tr("Keys"))
            _table(column, tuple((tr(keys), tr(meaning)) for keys, meaning in KEYS))
        column.y += 12
        origin = tr(
            "Nikoli published this puzzle as Gokigen Naname, roughly “in a diagonal mood”. "
            "The name Slant comes from Simon Tatham’s version."
        )
        column.text(origin, 13, soft=True)

    def _gestures(self) -> tuple[tuple[str, str], ...]:
        touch = self.context.device.by_touch
        first, second = ("/", "\\") if self.context.settings.swap_taps else ("\\", "/")
        cycle = tr("Empty → {first} → {second} → empty", first=first, second=second)
        drag = tr("Cells you cross copy the first. If the first turns empty, the drag erases.")
        zoom = tr("Zoom and move a large board")
        return (
            (tr("Tap") if touch else tr("Click"), cycle),
            (tr("Hold") if touch else tr("Right click or hold"), tr("The other way round")),
            (tr("Drag"), drag),
            (tr("Two fingers") if touch else tr("Wheel, middle button"), zoom),
        )


def _figure(column: Column, numbers: str, diagonals: str, caption: str, won: bool = False) -> None:
    """A small board with words beside it."""
    side = 132 if column.width > 400 else 108
    words = column.width - side - 14
    box = column.take(max(side, column.painter.height(caption, words, 15)))
    view = BoardView(puzzle_from(numbers), board_from(diagonals))
    view.won = won
    column.widgets += view.widgets(column.painter, box._replace(w=side), Settings())
    column.add(Label(caption), box._replace(x=box.right - words, w=words))


def _table(column: Column, rows: tuple[tuple[str, str], ...]) -> None:
    painter = column.painter
    words = (piece.rstrip() for name, _ in rows for piece in pieces(name))
    longest = max(painter.width(word, 15, "SemiBold") for word in words)
    share = max(0.4, longest / (column.width - 10))
    left, right = column.take(0, gap=0).split([share, 1 - share], 10)
    for name, meaning in rows:
        cells = (Label(name, weight="SemiBold"), left), (Label(meaning), right)
        heights = [painter.height(label.text, box.w, 15, label.weight) for label, box in cells]
        top = column.take(max(heights)).y
        for (label, box), height in zip(cells, heights, strict=True):
            column.add(label, box._replace(y=top, h=height))
