"""The result of a match: the winner's mosaic, and each round in small."""

from dataclasses import replace

from game.core.ribbons import Mosaic
from game.modes.duel import Duel
from game.text import tr
from game.text.quantities import clock_text
from game.ui.screens.duel.looks import Words, colour_of, name_of, score_widgets
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Button, Label, Widget


def verdict(duel: Duel) -> str:
    winner = duel.results[-1].winner
    if duel.is_against_computer:
        return tr("The computer wins") if winner else tr("You win!")
    return tr("Player {number} wins!", number=winner + 1)


def outcome(
    duel: Duel, area: Box, theme: Theme, face_to_face: bool, buttons: list[Button], flowed: float
) -> list[Widget]:
    """The last of the buttons is the way on. `flowed` is how much of the mosaic has its colours."""
    gap, last = min(area.w, area.h) / 28, duel.results[-1]
    inner, colour, widgets = area.inset(gap), colour_of(last.winner, theme), list[Widget]()
    if face_to_face:
        line, inner = stacked(inner, [inner.h * 0.08, inner.h * 0.92 - gap], gap)
        size = min(line.h / 1.3, line.w / 12)
        widgets.append(Words(verdict(duel), size, "Bold", "centre", colour, True, box=line))
    picture, panel = inner.with_square(0.56 if area.w > area.h else 0.4 + area.h / 6000, gap)
    row = clamp(min(panel.h / 6.5, panel.w / 6), TARGET, 72)
    button_rows = [buttons[-1:], buttons[:-1]] if panel.h > 6 * row else [buttons]
    spare = min(panel.h - (row + gap / 2) * len(button_rows) - gap, 5 * row)
    heights = [spare * 0.3, spare * 0.3, spare * 0.4, *[row] * len(button_rows)]
    line, score, rounds, *rows = stacked(panel, heights, gap * 0.7)
    for some, box in zip(button_rows, rows, strict=True):
        places = box.middle(min(box.w, 8 * row), row).split([1] * len(some), 8)
        widgets += (
            replace(each, size=row * 0.31, box=at) for each, at in zip(some, places, strict=True)
        )
    return [
        Flow(Mosaic.of(last.puzzle.columns, last.board), theme.vivid, flowed, box=picture),
        Words(verdict(duel), min(line.h / 1.3, line.w / 10), "Bold", "centre", colour, box=line),
        *score_widgets(duel.score, score, theme),
        *_rounds(duel, rounds, theme),
        *widgets,
    ]


def _rounds(duel: Duel, room: Box, theme: Theme) -> list[Widget]:
    count, widgets = len(duel.results), list[Widget]()
    row = room.middle(min(room.w, count * max(room.h * 1.1, 110)), room.h)
    caption = clamp(room.h / 6, 16, 24)
    for slot, result in zip(row.split([1] * count, 0), duel.results, strict=True):
        picture, name, time = stacked(slot, [slot.h - 2 * caption, caption, caption], 0)
        words = name_of(result.winner, duel.is_against_computer)
        size = min(caption / 1.3, slot.w / 6.2)  # the longest name is six square letters
        if picture.h > 30:
            mosaic = Mosaic.of(result.puzzle.columns, result.board)
            widgets.append(MosaicView(mosaic, box=picture.inset(3)))
        widgets += [
            Label(words, size, "SemiBold", "centre", colour_of(result.winner, theme), box=name),
            Label(clock_text(result.seconds), size, align="centre", box=time),
        ]
    return widgets
