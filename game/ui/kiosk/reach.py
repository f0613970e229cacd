"""On a tall screen: the button at the foot that lowers everything, and what then fills the top."""

from typing import Final

from game.profile.scores import Score, top_ten
from game.text import tr
from game.ui.framework.screen import Context
from game.ui.kiosk.poster import Venue, masthead, score_table
from game.ui.toolkit.box import TARGET, Box, stacked
from game.ui.toolkit.widgets import Action, Button, Panel, Widget

FOOT: Final = TARGET + 10
LEAST_HEIGHT: Final = 900  # points; all of a smaller screen is within reach


def foot(context: Context, is_lowered: bool, toggle: Action, can_toggle: bool) -> list[Widget]:
    area, theme = context.area, context.painter.theme
    strip = Box(0, area.bottom, context.whole.w, context.whole.h - area.bottom)
    label, badge = (tr("Full height"), "raise") if is_lowered else (tr("Lower the screen"), "lower")
    place = strip._replace(h=FOOT).middle(min(280, area.w - 140), TARGET)
    return [
        Panel(theme.pressed, radius=0, box=strip),
        Button("reach", label, toggle, badge=badge, enabled=can_toggle, box=place),
    ]


def banner(context: Context, venue: Venue, scores: list[Score]) -> list[Widget]:
    """For onlookers. Nothing in it can be pressed."""
    room, theme = context.whole._replace(h=context.area.y), context.painter.theme
    inner = room.inset(room.w / 12, room.h / 16)
    if "rush" in context.capabilities.modes:
        top, table = stacked(inner, [inner.h * 0.3, inner.h * 0.66], inner.h)
        today = top_ten(scores, context.host.today())
        below = score_table(context, tr("Today’s best Rush"), today, table)
    else:
        top, below = inner.middle(inner.w, inner.h * 0.55), []
    return [
        *masthead(venue, top),
        *below,
        Panel(theme.edge, radius=0, box=room._replace(y=room.bottom - 2, h=2)),
    ]
