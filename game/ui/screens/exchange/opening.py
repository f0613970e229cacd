"""The Open screen, and choosing a file where the system offers no picker."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Final

from game.host.base import Incoming
from game.host.files import downloads_folder, list_folder, read_file
from game.host.storage import StorageError
from game.text import phrase, sentences, tr
from game.ui.framework.column import Column
from game.ui.framework.long_list import LongList
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.framework.screen import Context, Typing, complaint
from game.ui.framework.tile import Sign, Tile, filled
from game.ui.input.commands import Command
from game.ui.screens.exchange.importing import Receiver, Take, bring_in
from game.ui.toolkit.box import clamp
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import RADIUS, Button, Control, Widget

MOST_TYPED: Final = 2000


def _ending(painter: Painter, text: str, width: float) -> str:
    """As much of the end as fits on a line."""
    shown = text[-120:]
    while painter.width(f"…{shown}", 15, "SemiBold") > width:
        shown = shown[1:]
    return shown if shown == text else f"…{shown}"


@dataclass(frozen=True)
class Field(Widget):
    text: str
    placeholder: str

    def draw(self, painter: Painter) -> None:
        theme, line = painter.theme, self.box.inset(14, 12)
        painter.rounded(self.box, RADIUS, theme.card, theme.soft)
        shown = _ending(painter, self.text, line.w - 4)
        caret = line._replace(x=line.x + painter.width(shown, 15) - 1, w=2)
        ink, indent = (theme.ink, 0) if shown else (theme.soft, 5)
        painter.write(shown or self.placeholder, line.moved(indent, 0), 15, ink)
        painter.fill(theme.pencil, painter.rect(caret))


def choose_file(context: Context, take: Take | None = None) -> None:
    if context.host.is_window:
        context.open(partial(FileChooser, take=take))
    else:
        context.host.request_file()


class OpenPage(Page, Receiver, Typing):
    title = phrase("Open a puzzle")
    takes_text = True

    def __init__(self, context: Context, take: Take | None = None) -> None:
        super().__init__(context)
        self.take = take
        self._text = ""

    def build(self, column: Column) -> None:
        context, theme = self.context, column.theme
        height = clamp((self.frame.h - 200) / 3.6, 72, 112)

        def add(tile: Tile, icon: str, ink: str, fill: str) -> None:
            column.row(replace(tile, picture=Sign(icon, ink, fill), beside=True), height=height)

        paste = Tile("paste", tr("Paste"), context.host.request_paste, tr("A link or a game ID"))
        paste = replace(paste, colours=filled(theme.teal_text, theme.card))
        add(paste, "paste", theme.teal_text, theme.paper)
        choose = partial(choose_file, context, self.take)
        file = Tile("choose-file", tr("Choose a file"), choose, tr("From Slant or another program"))
        add(file, "folder", theme.teal_text, theme.teal_tint)
        if self._text or not context.device.by_touch:
            column.row(
                Field(self._text, tr("Or type an ID or link")),
                Button("open", tr("Open"), self._open_typed, enabled=bool(self._text.strip())),
                weights=[3, 1],
            )
            other_ways = tr("You can also drop a file on the game, or press Ctrl+V at any time.")
            column.text(other_ways, 13, soft=True)
            column.y += 12
        if not self.take and context.capabilities.keeps_records:
            label, detail = tr("Type one in to solve"), tr("From a magazine or a book")
            by_hand = Tile("type-in", label, self._type_in, detail)
            add(by_hand, "pencil", theme.ink, theme.amber_tint)

    def _type_in(self) -> None:
        self.back()
        self.context.open(To.TYPE_IN)

    def first_focus(self, controls: list[Control]) -> Control | None:
        return None  # typing comes first

    def field_words(self) -> str:
        field = tr("{name}, text field.", name=tr("Or type an ID or link"))
        return sentences(field, self._text)

    def letter(self, letter: str) -> bool:
        return True  # it comes again as typed text

    def typed(self, text: str) -> None:
        self._text = (self._text + text)[:MOST_TYPED]
        self.focus = self.message = None
        self.context.host.announce(text)

    def command(self, command: Command) -> bool:
        if command is Command.ERASE:
            if self._text:
                self.context.host.announce(tr("Deleted: {text}", text=self._text[-1]))
            self._text = self._text[:-1]
        elif command is Command.ACCEPT and self._text.strip():
            self._open_typed()
        else:
            return super().command(command)
        return True

    def _open_typed(self) -> None:
        path = os.path.expanduser(self._text.strip().strip("\"'"))  # Explorer quotes a path
        is_file = self.context.host.is_window and os.path.isfile(path)
        bring_in(self, read_file(path) if is_file else Incoming("content", self._text))


class FileChooser(LongList, Receiver):
    title = phrase("Choose a file")

    def __init__(self, context: Context, take: Take | None = None) -> None:
        super().__init__(context)
        self.take = take
        self._folder = downloads_folder()
        self._entries: list[tuple[str, bool]] = []
        self._enter(self._folder)

    def _enter(self, folder: Path) -> None:
        try:
            self._entries = list_folder(folder)
        except StorageError as error:
            self.say(complaint(tr("Cannot open that folder"), error))
        else:
            self._folder, self.start_index, self.scroll, self.message = folder, 0, 0, None

    def build(self, column: Column) -> None:
        folder, painter = self._folder, column.painter
        column.text(_ending(painter, str(folder), column.width), soft=True)
        up = partial(self._enter, folder.parent)
        column.row(Button("up", tr("Up a folder"), up, enabled=folder.parent != folder))
        for index in self.shown(column, len(self._entries)):
            name, is_folder = self._entries[index]
            label = _ending(painter, name, column.width - 40)
            action = partial(self._enter if is_folder else self._open, folder / name)
            badge = "forward" if is_folder else None
            column.row(Button(f"file:{name}", label, action, badge=badge))

    def _open(self, path: Path) -> None:
        bring_in(self, read_file(str(path)))
