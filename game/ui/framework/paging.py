"""The arrows that lead back and on through a series of messages."""

from dataclasses import dataclass
from typing import Final

from game.text import tr
from game.ui.toolkit.box import TARGET, Box
from game.ui.toolkit.layout import Layout
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, Label, Pager, Widget

GAP: Final = 4
CARD_HEIGHT: Final = 140  # beside the board


@dataclass(frozen=True)
class TallArrow(Button):
    """With the place in the series under its icon."""

    place: str = ""

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        line = Box(self.box.x, self.box.centre[1] + 15, self.box.w, 16)
        painter.write(self.place, line, 12, painter.theme.soft, "SemiBold", "centre")


def paged(pager: Pager, layout: Layout) -> tuple[Box, list[Widget]]:
    """The room left for the card, and the arrows, which stay put whatever the card says."""
    room, (number, total, back, forward) = layout.message, pager
    earlier = Button("earlier", tr("Previous step"), back, icon="back", enabled=number > 1)
    onward = "later", tr("Next step"), forward
    if layout.wide:
        card = room._replace(h=min(room.h - TARGET - GAP, CARD_HEIGHT))
        left, middle, right = Box(room.x, card.bottom + GAP, room.w, TARGET).split([1, 1, 1], GAP)
        place = tr("{number} of {total}", number=number, total=total)
        later = Button(*onward, icon="forward", enabled=number < total, box=right)
        return card, [earlier.at(left), Label(place, 15, "SemiBold", "centre", box=middle), later]
    place = tr("{number}/{total}", number=number, total=total)
    right = room._replace(x=room.right - TARGET, w=TARGET)
    later = TallArrow(*onward, icon="forward", place=place, enabled=number < total, box=right)
    return room.inset(TARGET + GAP, 0), [earlier.at(room._replace(w=TARGET)), later]
