"""How a duel stands: the count-in, cells left, the score and the bars, and at last the result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.ribbons import Mosaic
from game.modes.duel.match import Duel, Phase
from game.modes.duel.terms import ROUNDS
from game.text import tr, tr_plural
from game.text.quantities import clock_text
from game.ui.screens.duel.layout import DuelLayout, Place
from game.ui.screens.duel.looks import Words, colour_of, name_of
from game.ui.toolkit.art import Bar
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.text import LINE_HEIGHT
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Button, Label, Panel, Widget


def round_name(duel: Duel) -> str:
    return tr("Round {number} of {total}", number=duel.round_number, total=ROUNDS)


def status_of(duel: Duel, side: int) -> str:
    if duel.phase is Phase.COUNTING_IN:
        return tr("Get ready")
    racer = duel.racers[side]
    if racer.won:
        return clock_text(duel.results[-1].seconds)
    if racer.cells_left:
        return tr_plural("{count} left", "{count} left", racer.cells_left)
    return tr("Not yet right")


def score_widgets(
    score: tuple[int, int], box: Box, theme: Theme, upside_down: bool = False
) -> list[Widget]:
    """The first player's rounds are on the left of the screen, so each reads their own first."""
    size = min(box.h / LINE_HEIGHT, box.w / 2.3)
    boxes = box.middle(size * 2.3, size * LINE_HEIGHT).split([3, 2, 3], 0)
    parts = (str(score[0]), theme.teal), (":", theme.ink), (str(score[1]), theme.coral)
    return [
        Words(text, size, "Bold", "centre", colour, upside_down, box=part)
        for (text, colour), part in zip(parts, boxes, strict=True)
    ]


def beside_board(duel: Duel, side: int, place: Place, theme: Theme, turned: bool) -> list[Widget]:
    colour, name = colour_of(side, theme), name_of(side, duel.is_against_computer)
    name_size = clamp(min(place.name.h / 1.5, place.name.w / 6), 14, 26)
    status_size = clamp(place.status.w / 5.5, 16, min(place.status.h / 1.5, 30))
    status, ink = status_of(duel, side), theme.ink
    if not duel.is_under_way and duel.results[-1].winner != side:
        colour = ink = theme.soft
    return [
        Words(name, name_size, "SemiBold", "centre", ink, turned, box=place.name),
        Words(status, status_size, "Bold", "centre", colour, turned, box=place.status),
        *(score_widgets(duel.score, place.score, theme, turned) if place.score else ()),
    ]


def count_in(
    duel: Duel, side: int, room: Box, note: str, theme: Theme, turned: bool
) -> list[Widget]:
    """In place of a board, so that neither player sees it first."""
    digit = room.middle(room.w * 0.6, room.h * 0.5)
    line = room.middle(room.w - 16, room.h * 0.21)
    rise, size = room.h * (-0.36 if turned else 0.36), clamp(room.w / 16, 15, 28)
    colour = colour_of(side, theme)
    widgets: list[Widget] = [
        Panel(theme.card, theme.outline, min(16, room.w / 14), box=room),
        Words(str(duel.count), digit.h / 1.3, "Bold", "centre", colour, turned, box=digit),
    ]
    if room.h > 160:
        widgets += [
            Words(round_name(duel), size, "Bold", "centre", None, turned, box=line.moved(0, -rise)),
            Words(note, size * 0.8, "Regular", "centre", None, turned, box=line.moved(0, rise)),
        ]
    return widgets


def between_boards(
    duel: Duel, layout: DuelLayout, shares: Sequence[float], theme: Theme
) -> Iterator[Widget]:
    if layout.round_and_score:
        name, score = layout.round_and_score
        size = clamp(name.w / 9, 12, 16)
        if duel.phase is not Phase.COUNTING_IN:  # then each side has it
            yield Label(round_name(duel), size, "SemiBold", "centre", theme.soft, box=name)
        yield from score_widgets(duel.score, score, theme)
    if layout.is_wide or duel.is_under_way or duel.is_decided:  # or the way onward is there
        for side, (box, share) in enumerate(zip(layout.bars, shares, strict=True)):
            yield Bar(round(max(box.w, box.h) * share), colour_of(side, theme), box=box)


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
        for button, place in zip(some, places, strict=True):
            widgets.append(replace(button, size=row * 0.31, box=place))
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
