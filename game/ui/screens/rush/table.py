"""A line of a table of scores."""

from game.profile.scores import Score
from game.text import tr
from game.text.quantities import day_name, large_number
from game.ui.framework.context import Context
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Panel, Widget


def score_row(context: Context, place: int, score: Score, row: Box, is_own: bool) -> list[Widget]:
    """Its type grows with the row."""
    theme, size = context.painter.theme, min(row.h * 0.56, row.w / 13)
    ink, soft = (theme.paper, theme.paper) if is_own else (theme.ink, theme.soft)
    rank, name, points = row.inset(size * 0.6, 0).split([1.1, 4.4, 3], 2)
    if score.is_signed or is_own:
        who = Label(score.initials if score.is_signed else tr("You"), size, "Bold", colour=ink)
    elif context.installation.keeps_records:  # they are all one player's
        who = Label(day_name(score.day), size * 0.8, colour=soft)
    else:
        who = Label(score.initials, size, colour=soft)
    return [
        Panel(theme.amber if is_own else theme.card, radius=row.h / 4, box=row),
        Label(str(place), size, "SemiBold", colour=soft, box=rank),
        who.at(name),
        Label(large_number(score.points), size, "Bold", "right", ink, box=points),
    ]
