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
    widgets: list[Widget] = []
    for (place, score), row in zip(places[: len(rows) - len(below)] + below, rows, strict=False):
        widgets += _score_row(context, place, score, row, score.key == own_key)
    for place, row in enumerate(rows[len(scores) :], len(scores) + 1):
        words = tr("This could be you") if place == len(scores) + 1 and not has_own else ""
        widgets += _vacant_row(context, place, row, words)
    return widgets


def _score_row(context: Context, place: int, score: Score, row: Box, is_own: bool) -> list[Widget]:
    theme, size = context.painter.theme, _type_size(row)
    ink, soft = (theme.paper, theme.paper) if is_own else (theme.ink, theme.soft)
    rank, name, points = row.inset(size * 0.6, 0).split([1.1, 4.4, 3], 2)
    if score.is_among(context.capabilities.refused_initials):  # from before it was on the list
        score = score._replace(initials=UNSIGNED * INITIALS)
    if score.is_signed or is_own:
        who = Label(score.initials if score.is_signed else tr("You"), size, "Bold", colour=ink)
    elif context.capabilities.keeps_records:  # they are all one player's
        who = Label(day_name(score.day), size * 0.8, colour=soft)
    else:
        who = Label(score.initials, size, colour=soft)
    return [
        Panel(theme.amber if is_own else theme.card, radius=row.h / 4, box=row),
        Label(str(place), size, "SemiBold", colour=soft, box=rank),
        who.at(name),
        Label(large_number(score.points), size, "Bold", "right", ink, box=points),
    ]


def _vacant_row(context: Context, place: int, row: Box, words: str) -> list[Widget]:
    theme, size = context.painter.theme, _type_size(row)
    rank, rest = row.inset(size * 0.6, 0).split([1.1, 7.4], 2)
    return [
        Panel(theme.card, radius=row.h / 4, box=row),
        Label(str(place), size, "SemiBold", colour=theme.soft, box=rank),
        Label(words, size * 0.85, "SemiBold", colour=theme.teal_text, box=rest),
    ]


def _type_size(row: Box) -> float:
    return min(row.h * 0.56, row.w / 13)
