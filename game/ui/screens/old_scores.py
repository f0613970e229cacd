"""The scores that were made under earlier rules."""

from game.profile.scores import Table
from game.text import phrase, tr
from game.text.quantities import day_name, large_number
from game.ui.framework.column import Column
from game.ui.framework.long_list import LongList
from game.ui.framework.screen import Context
from game.ui.toolkit.widgets import Label, Panel


def old_scores(context: Context) -> list[tuple[int, str]]:
    """Points and whose they are, the best first. A run that was left counts as it stood."""
    scores = [score for score in context.scores.all() if score.table is Table.OLD]
    keys = {score.key for score in scores}
    left = [run for run in context.player.run.left_under_old_rules() if run.key not in keys]
    rows = [
        (score.points, " · ".join([score.initials] * score.is_signed + [day_name(score.day)]))
        for score in scores
    ]
    rows += [(run.points, tr("Left unfinished")) for run in left if run.points]
    return sorted(rows, reverse=True)


class OldScores(LongList):
    title = phrase("Earlier Rush scores")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows = old_scores(context)

    def build(self, column: Column) -> None:
        column.text(tr("Rush had other rules then, so these stand apart."), soft=True)
        column.y += 8
        for place in self.shown(column, len(self._rows)):
            (points, whose), row = self._rows[place], column.take(44, gap=4)
            left, right = row.inset(14, 0).split([2.4, 1], 8)
            column.add(Panel(column.theme.card, column.theme.outline, 12), row)
            column.add(Label(whose), left)
            column.add(Label(large_number(points), 18, "Bold", "right"), right)
