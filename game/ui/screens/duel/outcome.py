"""The result of a match: who won, and the board of each round."""

from dataclasses import replace

from game.core.ribbons import Mosaic
from game.modes.duel import Duel
from game.text import tr
from game.text.quantities import clock_text
from game.ui.screens.duel.looks import Words, colour_of, name_of, score_widgets
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Action, Button, Label, Widget


def verdict(duel: Duel) -> str:
    winner = duel.results[-1].winner
    if duel.is_against_computer:
        return tr("The computer wins") if winner else tr("You win!")
    return tr("Player {number} wins!", number=winner + 1)


def outcome(
    duel: Duel, area: Box, theme: Theme, face_to_face: bool, leave: Action, extras: list[Button]
) -> list[Widget]:
    inner = area.inset(clamp(area.w * 0.03, 10, 40), clamp((area.h - 260) * 0.07, 8, 40))
    unit = min(inner.h / (8.2 if face_to_face else 6.2), inner.w / 5)
    size, colour = min(unit * 0.7, inner.w / 10), colour_of(duel.results[-1].winner, theme)
    buttons = inner.middle(min(inner.w, 560), clamp(unit * 0.7, 48, 64))
    buttons = buttons._replace(y=inner.bottom - buttons.h)
    room = inner._replace(h=inner.h - buttons.h - unit / 4)
    widgets: list[Widget] = []
    if face_to_face:
        score = room._replace(h=unit * 0.8)
        line = room._replace(y=score.bottom, h=unit * 0.8)
        widgets += score_widgets(duel.score, score, theme, upside_down=True)
        widgets.append(Words(verdict(duel), size, "Bold", "centre", colour, True, box=line))
        room = room._replace(y=line.bottom, h=room.bottom - line.bottom)
    caption = clamp(unit * 0.6, 38, 56)
    side = min(room.w / len(duel.results) - 10, room.h - 2.4 * unit - caption)
    whole = room.middle(room.w, 2.4 * unit + side + caption)
    line = whole._replace(h=unit)
    widgets.append(Label(verdict(duel), size, "Bold", "centre", colour, box=line))
    widgets += score_widgets(duel.score, line._replace(y=line.bottom, h=unit * 1.2), theme)
    rounds = whole._replace(y=whole.y + 2.4 * unit, h=side + caption)
    back, *spare, again = buttons.split([2] * (1 + len(extras)) + [3], 8)
    return [
        *widgets,
        *_rounds(duel, rounds, side, theme),
        Button("back", tr("Change levels"), leave, size=buttons.h * 0.3, box=back),
        *(
            replace(each, size=buttons.h * 0.3).at(box)
            for each, box in zip(extras, spare, strict=True)
        ),
        Button("again", tr("Play again"), duel.go_on, "good", size=buttons.h * 0.37, box=again),
    ]


def _rounds(duel: Duel, room: Box, side: float, theme: Theme) -> list[Widget]:
    count, widgets = len(duel.results), list[Widget]()
    row = room.middle(min(room.w, count * max(side * 1.1, 110)), room.h)
    for slot, result in zip(row.split([1] * count, 0), duel.results, strict=True):
        colour, picture = colour_of(result.winner, theme), slot._replace(h=side).middle(side, side)
        line = Box(slot.x, picture.bottom + 6, slot.w, (slot.h - side - 6) / 2)
        name, size = name_of(result.winner, duel.is_against_computer), line.h / 1.3
        widgets += [
            MosaicView(Mosaic.of(result.puzzle.columns, result.board), box=picture),
            Label(name, size, "SemiBold", "centre", colour, box=line),
            Label(clock_text(result.seconds), size, align="centre", box=line.moved(0, line.h)),
        ]
    return widgets
