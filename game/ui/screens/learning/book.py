"""Learn: every idea as a picture, with how well the player has it."""

from dataclasses import dataclass
from typing import Final

from game.core.hints.lessons import IDEAS, LESSONS, pattern_of
from game.core.puzzle import tier_title
from game.core.solver.catalogue import TECHNIQUES
from game.core.wording import Marks
from game.profile.settings import Settings
from game.text import phrase, tr
from game.ui.board.pieces import Ink
from game.ui.board.spotlight import Spotlight
from game.ui.board.view import BoardView
from game.ui.framework.column import Column
from game.ui.framework.page import Page
from game.ui.framework.routes import To, ToLesson
from game.ui.framework.screen import Context
from game.ui.framework.tile import CORNER, Tile, plain
from game.ui.screens.home.hero import Hero
from game.ui.screens.learning.drill import DrillScreen
from game.ui.toolkit.art import Bar
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, Control

GAP: Final = 10
LEAST_TILE: Final = 150  # its width


@dataclass(frozen=True)
class PatternPicture:
    """A lesson's board, with what its idea draws in teal. A what-if shows its clash."""

    idea: str
    is_framed: bool = False

    def __call__(self, painter: Painter, box: Box) -> None:
        lesson = LESSONS[self.idea]
        moves = pattern_of(lesson).values()
        first = min(moves, key=lambda move: (len(move.ghosts), move.cell))
        drawn = {move.cell: move.diagonal for move in moves if not move.ghosts}
        board = [drawn.get(cell, own) for cell, own in enumerate(lesson.position.board)]
        view = BoardView(lesson.position.puzzle, board)
        view.inks, view.is_framed = dict.fromkeys(drawn, Ink(painter.theme.teal)), self.is_framed
        marks = Marks(spiked=first.clash_points, hollow=first.ghosts, links=first.links)
        view.spotlight = Spotlight(marks)
        view.draw(painter, box, Settings(ribbons=False))


@dataclass(frozen=True, kw_only=True)
class IdeaTile(Tile):
    mastery: float | None  # None where nothing is kept

    def draw(self, painter: Painter) -> None:
        fill, ink, soft, edge = plain(painter.theme)
        face = self.box.inset(2) if self.pressed else self.box
        painter.rounded(face, CORNER, fill, soft if self.hovered else edge)
        inner = self.box.inset(12)
        if self.mastery is not None:
            meter = inner._replace(y=inner.bottom - 6, h=6)
            Bar(round(meter.w * self.mastery), painter.theme.teal, box=meter).draw(painter)
            inner = inner._replace(h=inner.h - 11)
        line = 19 * painter.growth
        detail = inner._replace(y=inner.bottom - line, h=line)
        self.picture(painter, inner._replace(h=inner.h - 2 * line - 2).inset(-4))
        painter.write_label(self.label, detail.moved(0, -line), 15, ink, "Bold", "left")
        painter.write_label(self.detail, detail, 12.5, soft, "Regular", "left")


class PatternBook(Page):
    title = phrase("Learn")
    width = 900

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._coach = context.free_play.coach
        self.task.start(self._coach.catch_up(), lambda _: None)

    def build(self, column: Column) -> None:
        column.gap = GAP
        tutorial = Button("tutorial", tr("One-minute tutorial"), self.opener(To.TUTORIAL))
        basics = tutorial, Button("help", tr("How to play"), self.opener(To.HELP))
        if is_newcomer := self.context.free_play.is_newcomer:
            column.row(*basics)
        column.add(self._banner(), column.take(132, GAP))
        across = int(clamp(column.width // LEAST_TILE, 2, 5))
        rows = -(-len(IDEAS) // across)
        height = clamp((self.room_left(column) - 52 * (not is_newcomer)) / rows - GAP, 166, 210)
        column.grid([self._tile(idea) for idea in IDEAS], across, height)
        if not is_newcomer:
            column.row(*basics)

    def _banner(self) -> Control:
        due, idea = self._coach.due(), self._coach.idea_to_train()
        name, detail = tr(LESSONS[idea].title), tr("Five short positions")
        if due:
            idea, name = due[0].idea, tr("Where you got stuck")
            detail = tr("{number} to try again", number=len(due))
        elif self._coach.grasp(idea).is_weak:
            detail = tr("It slows you down most")
        train, picture = self.opener(DrillScreen), PatternPicture(idea, is_framed=True)
        return Hero("train", tr("Find the move"), train, name=name, detail=detail, picture=picture)

    def _tile(self, idea: str) -> Control:
        grasp, is_kept = self._coach.grasp(idea), self.context.capabilities.keeps_records
        title, lesson = tr(LESSONS[idea].title), self.opener(ToLesson(idea))
        detail = tr(grasp.standing.value) if is_kept else tier_title(TECHNIQUES[idea])
        mastery = max(grasp.mastery, 0.05 if grasp.is_met else 0) if is_kept else None
        return IdeaTile(idea, title, lesson, detail, PatternPicture(idea), mastery=mastery)
