"""A few lines, a link and a mosaic to pass on; or a solve, for a friend to race."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from game.core.grid import EMPTY
from game.core.puzzle import Puzzle
from game.formats.ghost import race_code
from game.formats.tatham import read_id, write_id
from game.modes.free_play.pace import ghost_of, was_helped
from game.modes.free_play.today import SQUARES, pace_picture, time_taken
from game.text import phrase, tr
from game.text.breaking import longest_start
from game.text.quantities import clock_text
from game.ui.framework.column import Column
from game.ui.framework.initials import InitialsPad
from game.ui.framework.naming import attempt_name
from game.ui.framework.routes import ToShare
from game.ui.framework.screen import Context
from game.ui.screens.exchange.export import ExportPage
from game.ui.screens.exchange.handing import CopyingPage
from game.ui.screens.exchange.picture import picture_buttons, picture_png
from game.ui.toolkit.box import Box, clamp, stacked
from game.ui.toolkit.mosaic import MosaicView
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, Label, Panel, Widget

# For a desktop game that was built with no site of its own: anyone can play a puzzle here.
TATHAM_PAGE: Final = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html"
MOST_SHOWN: Final = 200
LINE: Final = 22
LEAST_PICTURE: Final = 120
ROOM_FOR_NEWS: Final = 70  # so that no button moves when "Copied" appears


@dataclass(frozen=True)
class Address(Label):
    """One line of it is enough to know it by."""

    def draw(self, painter: Painter) -> None:
        address = self.text.rpartition("://")[2].removeprefix("www.")
        length = longest_start(
            address, lambda start: painter.width(start + "…", self.size) <= self.box.w
        )
        shown = address if length == len(address) else address[:length] + "…"
        painter.write(shown, self.box, self.size, painter.theme.soft)


@dataclass(frozen=True)
class Squares(Widget):
    """Emoji, which our fonts lack."""

    emoji: str

    def draw(self, painter: Painter) -> None:
        colours = painter.theme.teal, painter.theme.amber, painter.theme.coral
        pitch = min(self.box.w / len(self.emoji), 19)
        for place, square in enumerate(self.emoji):
            box = Box(self.box.x + pitch * place, self.box.centre[1] - 8, pitch - 3, 16)
            painter.rounded(box, 3, colours[SQUARES.index(square)])


class SharePage(CopyingPage):
    title = phrase("Share")
    width = 960

    def __init__(
        self, context: Context, result: ToShare | None = None, draft: Puzzle | None = None
    ) -> None:
        """With no result or draft, the current puzzle."""
        super().__init__(context)
        self._is_a_puzzle, address = result is None, context.host.page_address()
        self._export = self.opener(partial(ExportPage, draft=draft))
        shared = ToShare((), write_id(draft)) if draft else result or _current_puzzle(context)
        self.words, fragment, self._mosaic, self._is_hidden = shared
        self._puzzle = read_id(fragment) if fragment else None
        address = address or (TATHAM_PAGE if self._is_a_puzzle else None)
        self.link = f"{address}#{fragment}".rstrip("#") if address else ""

    def build(self, column: Column) -> None:
        room = self.room_left(column) - ROOM_FOR_NEWS
        if column.width > max(1.2 * room, 440):
            side = clamp(room, LEAST_PICTURE, max(column.width / 2, column.width - 360))
            picture, words = column.split([side, column.width - side])
            self._add_picture(picture, side)
            (trial,) = words.split([1])
            self._add_words(trial)
            words.y += max(side - trial.height, 0) / 2
            self._add_words(words)
            column.join([picture, words])
            return
        (trial,) = column.split([1])
        self._add_words(trial)
        self._add_picture(column, clamp(room - trial.height, LEAST_PICTURE, column.width))
        self._add_words(column)

    def _add_picture(self, column: Column, side: float) -> None:
        if self._mosaic and not (self._is_hidden and self._puzzle):
            column.add(MosaicView(self._mosaic), column.take(side, gap=12))
        elif self._puzzle:
            column.board(self._puzzle, [EMPTY] * self._puzzle.grid.cell_count, side)

    def _add_words(self, column: Column) -> None:
        theme, host = column.theme, self.context.host
        lines = list(filter(None, [*self.words, self.link]))
        box = column.take(len(lines) * LINE + 16)
        column.add(Panel(theme.card, theme.outline), box)
        for line, row in zip(lines, stacked(box.inset(14, 8), [LINE] * len(lines), 0), strict=True):
            shown: Widget = Label(line, 15, "SemiBold")
            if line is self.link:
                shown = Address(line[:MOST_SHOWN], 13)
            elif line[0] in SQUARES:
                shown = Squares(line)
            column.add(shown, row)
        is_link = not self.words
        copy = partial(self.copy, "\n".join(lines), tr("Link copied") if is_link else tr("Copied"))
        label = tr("Copy the link") if is_link else tr("Copy")
        if host.has_share_sheet:
            send = Button("send", tr("Send…"), partial(copy, by_share_sheet=True), "good")
            column.row(send, Button("copy-link", label, copy))
        else:
            column.row(Button("copy-link", label, copy, "good"))
        self.add_extras(column)

    def add_extras(self, column: Column) -> None:
        if self._mosaic and self._is_hidden:
            warning = tr("It gives away the answer")
            unhide = Button("unhide", tr("Share the mosaic too"), self._unhide, detail=warning)
            column.row(unhide, height=54)
        elif self._mosaic:
            png = partial(picture_png, [self._mosaic], self.words[:2])
            column.row(*reversed(picture_buttons(self, "slant-mosaic.png", png)))
        if self._is_a_puzzle:
            column.row(Button("export", tr("Export for other programs"), self._export))

    def _unhide(self) -> None:
        self._is_hidden = False


def _current_puzzle(context: Context) -> ToShare:
    mode, lines = context.free_play, []
    attempt = mode.attempt
    if mode.won and not attempt.came_solved and (mode.level or not attempt.solved_before):
        name = tr("Slant: {puzzle}", puzzle=attempt_name(attempt, mode.journey))
        solved = tr("Solved in {time}", time=time_taken(attempt.seconds, was_helped(attempt)))
        lines = [name, solved + " · " + tr("Flawless") if mode.win.is_flawless else solved]
        if attempt.day and (solve := context.player.results().solve_of(attempt)):
            lines += filter(None, [pace_picture(solve.pace)])
    mosaic = mode.gallery.of_attempt(attempt) if mode.won else None
    return ToShare(tuple(lines), write_id(attempt.game.puzzle), mosaic, bool(attempt.day))


class OwnInitials(InitialsPad):
    title = phrase("Your initials")

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.settings.initials)

    def keep(self, letters: str) -> None:
        self.context.player.change_settings(initials=letters)


class RacePage(SharePage):
    title = phrase("Race a friend")

    def __init__(self, context: Context) -> None:
        super().__init__(context, ToShare((), write_id(context.free_play.game.puzzle)))
        self._attempt = context.free_play.attempt.copy()
        self.catch_up()

    def catch_up(self) -> None:
        context, attempt = self.context, self._attempt
        ghost = ghost_of(attempt, context.settings.initials)
        time = time_taken(attempt.seconds, ghost.helped)
        name = tr("Slant: {puzzle}", puzzle=attempt_name(attempt, context.free_play.journey))
        self.words = name, tr("My time: {time}. Race me!", time=time)
        if attempt.ghost:
            self.title, theirs = phrase("Race back"), clock_text(attempt.ghost.seconds)
            self.words = name, tr("My time: {time}. Yours: {theirs}.", time=time, theirs=theirs)
        address, self.link = context.host.page_address(), race_code(ghost, attempt.game.puzzle)
        if address:
            self.link = f"{address}#{self.link}"
        else:
            self.words += (tr("In Slant, choose Open:"),)

    def add_extras(self, column: Column) -> None:
        initials = self.context.settings.initials
        label = tr("Change initials ({initials})", initials=initials)
        label = label if initials else tr("Add initials")
        column.row(Button("initials", label, self.opener(OwnInitials)))
        text = tr("Your friend sees your pace beside their own, but none of your diagonals.")
        column.text(text, 13, align="centre", soft=True)
