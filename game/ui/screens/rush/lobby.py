"""Before and after a Rush: the top ten, and signing a score."""

from typing import Final

from game.modes.rush_scoring import HINT_SECONDS, START_SECONDS
from game.profile.scores import Score, top_ten
from game.text import phrase, tr
from game.text.quantities import large_number
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.toolkit.widgets import Button, Control, Label, Panel

FLURRY_SECONDS: Final = 0.9  # a run may end in the middle of one


def _add_table(column: Column, scores: list[Score], own: Score | None) -> None:
    if not scores:
        column.text(tr("No scores yet. Be the first!"), align="centre", soft=True)
    for place, score in enumerate(scores, 1):
        row = column.take(28, gap=2)
        if score == own:
            column.add(Panel(column.theme.amber_tint, radius=8), row)
        rank, initials, points = row.inset(12, 0).split([1, 3, 3], 6)
        column.add(Label(str(place), 16, colour=column.theme.soft), rank)
        column.add(Label(score.initials, 16, "Bold"), initials)
        column.add(Label(large_number(score.points), 16, "SemiBold", "right"), points)


class RushLobby(Page):
    title = phrase("Rush")
    width = 480

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._all_time = False
        self.resume()

    def resume(self) -> None:
        self._scores = self.context.scores.all()

    def build(self, column: Column) -> None:
        column.text(
            tr(
                "You have {start} seconds, and the boards grow. A solve adds time, and clean "
                "solves build a multiplier. A hint costs {hint} seconds; a slip (a wrong diagonal "
                "left standing) costs points.",
                start=round(START_SECONDS),
                hint=round(HINT_SECONDS),
            )
        )
        column.row(Button("start", tr("Start"), self.opener(To.RUSH), "good", size=18), height=56)
        column.y += 8
        tables = {False: tr("Today"), True: tr("All time")}
        column.choice(tables, self._all_time, self._choose, "table")
        day = None if self._all_time else self.context.host.today()
        _add_table(column, top_ten(self._scores, day), self.context.scores.latest)

    def first_focus(self, controls: list[Control]) -> Control | None:
        return next(each for each in controls if each.id == "start")

    def _choose(self, all_time: bool) -> None:
        self._all_time = all_time
