"""Today's mosaics side by side, with a place kept for whoever is looking."""

from collections.abc import Sequence
from typing import Final

from game.core.ribbons import Mosaic
from game.profile.venue.display import MOST_MOSAICS
from game.ui.toolkit.box import Box
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.theme import LIGHT, Theme, mixed
from game.ui.toolkit.widgets import Label, Panel, Widget

LEAST_PLACES: Final = 6


def wall(
    mosaics: Sequence[Mosaic | None], room: Box, theme: Theme, shown: int = MOST_MOSAICS + 1
) -> list[Widget]:
    """As large as fit, of which the first `shown` are up yet. None is the place that is kept."""
    wanted = max(len(mosaics), LEAST_PLACES)
    pitch = max(min(room.h / rows, room.w / -(-wanted // rows)) for rows in range(1, wanted + 1))
    across, down = int(room.w / pitch + 1e-6), int(room.h / pitch + 1e-6)
    first = room.middle(across * pitch, down * pitch)._replace(w=pitch, h=pitch)
    widgets: list[Widget] = []
    for place in range(across * down):
        box = first.moved(place % across * pitch, place // across * pitch).inset(pitch / 25)
        radius, tint = min(box.w / 7, 20), theme.tints[place * 3 % 7 % len(theme.tints)]
        if place >= min(shown, len(mosaics)):
            widgets.append(Panel(mixed(tint, theme.paper), theme.outline, radius, box=box))
        elif mosaic := mosaics[place]:
            widgets.append(MosaicView(mosaic, box=box))
        else:
            mark = Label("?", box.h * 0.55, "Bold", "centre", LIGHT.ink, box=box)
            widgets += Panel(theme.amber, radius=radius, box=box), mark
    return widgets
