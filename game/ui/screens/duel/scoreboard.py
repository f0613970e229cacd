"""All that surrounds the boards: names, the count-in, cells left, the score and the bars."""

from collections.abc import Iterator, Sequence

from game.modes.duel import Duel, Phase
from game.modes.duel.terms import ROUNDS
from game.text import tr, tr_plural
from game.text.quantities import clock_text
from game.ui.screens.duel.layout import DuelLayout, Place
from game.ui.screens.duel.looks import Words, colour_of, name_of, score_widgets
from game.ui.toolkit.art import Bar
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Label, Panel, Widget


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
        yield Label(round_name(duel), size, "SemiBold", "centre", theme.soft, box=name)
        yield from score_widgets(duel.score, score, theme)
    if layout.is_wide or duel.is_under_way or duel.is_decided:  # or the way onward is there
        for side, (box, share) in enumerate(zip(layout.bars, shares, strict=True)):
            yield Bar(round(max(box.w, box.h) * share), colour_of(side, theme), box=box)
