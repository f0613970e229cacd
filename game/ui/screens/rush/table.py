"""The lines of a table of scores."""

from game.profile.scores import INITIALS, UNSIGNED, Score
from game.text import tr
from game.text.quantities import day_name, large_number
from game.ui.framework.screen import Context
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Panel, Widget


def table_rows(
    context: Context, scores: list[Score], rows: list[Box], own_key: str = ""
) -> list[Widget]:
    """The best, one to a row. The player's own takes the last row if it lies further down."""
    places = list(enumerate(scores, 1))
    below = [each for each in places[len(rows) :] if each[1].key == own_key]
    has_own = any(score.key == own_key for score in scores)
    shown = places[: len(rows) - len(below)] + below
    widgets: list[Widget] = []
    for (place, score), row in zip(shown, rows, strict=False):
        widgets += _row(context, place, row, score, score.key == own_key)
    for place, row in enumerate(rows[len(scores) :], len(scores) + 1):
        widgets += _row(context, place, row, None, place == len(scores) + 1 and not has_own)
    return widgets


def _row(context: Context, place: int, row: Box, score: Score | None, is_own: bool) -> list[Widget]:
    theme, size = context.painter.theme, min(row.h * 0.56, row.w / 13)
    fill, ink, soft = theme.card, theme.ink, theme.soft
    if score and is_own:
        fill, ink, soft = theme.amber, theme.paper, theme.paper
    rank, name, points = row.inset(size * 0.6, 0).split([1.1, 4.4, 3], 2)
    number = Label(str(place), size, "SemiBold", colour=soft, box=rank)
    widgets = [Panel(fill, radius=row.h / 4, box=row), number]
    if score is None:
        words, rest = tr("This could be you") * is_own, name._replace(w=points.right - name.x)
        return [*widgets, Label(words, size * 0.85, "SemiBold", colour=theme.teal_text, box=rest)]
    if score.is_among(context.capabilities.refused_initials):  # from before it was on the list
        score = score._replace(initials=UNSIGNED * INITIALS)
    if score.is_signed or is_own:
        who = Label(score.initials if score.is_signed else tr("You"), size, "Bold", colour=ink)
    elif context.capabilities.keeps_records:  # they are all one player's
        who = Label(day_name(score.day), size * 0.8, colour=soft)
    else:
        who = Label(score.initials, size, colour=soft)
    figure = Label(large_number(score.points), size, "Bold", "right", ink, box=points)
    return [*widgets, who.at(name), figure]
