"""Puzzles and backups coming in, by any way."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, Final, TypeAlias

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.core.work import Work
from game.formats.decoding import clean_text
from game.formats.ghost import ghost_codes_in
from game.formats.recognise import MAX_INPUT_BYTES, read_games
from game.formats.tatham import write_id
from game.host.base import Incoming, IncomingKind
from game.modes.dealing import validate_import
from game.modes.free_play.mode import FreePlay
from game.profile.importing import Records, import_backup, read_backup
from game.profile.lists import keep_list
from game.text import phrase, sentences, tr
from game.ui.framework.column import Column
from game.ui.framework.long_list import LongList
from game.ui.framework.page import Page
from game.ui.framework.screen import Context, Screen, complaint
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Button, Message

# Ours name their kind under this key. Other JSON may have the word too, and game IDs.
_OUR_DOCUMENT: Final = re.compile(r'\{.*?"slant"\s*+:\s*+"[a-z]++"', re.S)
_LINKS: Final = "address", "earlier", "reloaded"
_ADDED: Final = phrase("What it holds is added to yours.")

Take: TypeAlias = Callable[[Game], object]  # has an incoming puzzle, in place of the play screen


class Receiver:
    """A screen that may have its own use for a pasted, dropped or opened puzzle."""

    take: Take | None = None


def bring_in(screen: Screen, incoming: Incoming) -> None:
    """Whatever goes wrong is only a message: the game in progress is not touched."""
    (kind, data), context = incoming, screen.context
    take = screen.take if isinstance(screen, Receiver) and kind not in _LINKS else None
    if kind == "earlier":
        screen.task.cancel()  # the link that is being left may not have opened yet
        if context.free_play.return_to(str(data)):
            return
    try:
        if kind == "failure":
            raise PuzzleError(str(data))
        text = _text_of(data)
        if not take and (text.lower() == "daily" or text.lower().endswith("#daily")):
            _board_for(screen, kind).open_daily(linked=kind in _LINKS)
        elif _OUR_DOCUMENT.match(text):
            _restore_backup(screen, read_backup(text))
        elif len(games := read_games(data)) > 1:
            codes = ghost_codes_in(text)
            context.open(partial(PuzzleChooser, games=games, ghost_codes=codes, take=take))
        elif take:
            _hand_to(take, screen, games[0])
        else:
            _open_game(screen, games, ghost_codes_in(text), kind)
    except PuzzleError as error:
        _refuse(screen, error, kind)


def _text_of(data: bytes | str) -> str:
    """Nothing, past the limit on puzzles. But a backup may grow larger than that."""
    is_wanted = len(data) <= MAX_INPUT_BYTES or _OUR_DOCUMENT.search(clean_text(data[:1000]))
    return clean_text(data).strip() if is_wanted else ""


def _refuse(screen: Screen, error: PuzzleError, kind: IncomingKind) -> None:
    linked = kind in _LINKS
    screen.say(complaint(tr("That link is broken") if linked else tr("Cannot open that"), error))
    if linked:
        screen.context.host.drop_link()


def _board_for(screen: Screen, kind: IncomingKind) -> FreePlay:
    """Back from a link is the browser's own, and leads to the game before it."""
    if kind == "reloaded":  # the history that it had still stands
        return screen.context.home()
    leads_back = isinstance(screen, Receiver) and kind not in _LINKS
    return screen.context.play_from(screen if leads_back else None)


def _hand_to(take: Take, screen: Screen, game: Game) -> None:
    try:
        take(game)
    except PuzzleError as error:
        screen.say(complaint(tr("Cannot open that"), error))
        return
    if isinstance(screen, Page):  # it was only the way to a puzzle
        screen.back()


def _open_game(
    screen: Screen, games: list[Game], ghost_codes: dict[str, str], kind: IncomingKind = "content"
) -> None:
    """The first. A win leads on to the others."""
    ghost_code = ghost_codes.get(write_id(games[0].puzzle))

    def check() -> Work[None]:
        try:
            given = yield from validate_import(games[0], screen.context.host.today(), ghost_code)
        except PuzzleError as error:
            _refuse(screen, error, kind)
        else:
            keep_list(screen.context.player.store, games, ghost_codes)
            _board_for(screen, kind).open_given(given, kind in _LINKS)

    screen.task.start(check(), lambda _: None, tr("Checking the puzzle…"))


class PuzzleChooser(LongList, Receiver):
    title = phrase("Choose a puzzle")

    def __init__(
        self, context: Context, games: list[Game], ghost_codes: dict[str, str], take: Take | None
    ) -> None:
        super().__init__(context)
        self._games, self._ghost_codes, self.take = games, ghost_codes, take

    def build(self, column: Column) -> None:
        buttons = []
        for index in self.shown(column, len(self._games)):
            puzzle, choose = self._games[index].puzzle, partial(self._choose, index)
            size = f"{puzzle.columns}×{puzzle.rows}"
            buttons.append(Button(f"puzzle:{index + 1}", str(index + 1), choose, detail=size))
        column.grid(buttons, 3, height=56)

    def _choose(self, index: int) -> None:
        if self.take:
            _hand_to(self.take, self, self._games[index])
        else:
            _open_game(self, self._games[index:], self._ghost_codes)


def _restore_backup(screen: Screen, records: Records) -> None:
    player, free_play = screen.context.player, screen.context.free_play
    player.shelf.keep()
    theirs, in_hand = import_backup(player.store, records)
    free_play.offer(in_hand)
    if theirs.pop("tutorial_done", False) and not player.settings.tutorial_done:
        player.change_settings(tutorial_done=True)
    screen.catch_up()
    screen.handle_events()  # or the game's news would take the place of the answer
    if not player.save():
        text = tr("It cannot be stored now. Slant keeps trying; keep the backup.")
        screen.say(Message(tr("Not saved"), text, "bad"))
        return
    screen.say(Message(tr("Backup imported"), tr(_ADDED), "good"))
    if player.settings._replace(**theirs) != player.settings:
        screen.context.open(partial(BackupSettings, theirs=theirs))


class BackupSettings(Sheet):
    title = phrase("Backup imported")
    width = 420

    def __init__(self, context: Context, theirs: dict[str, Any]) -> None:
        super().__init__(context)
        self._theirs = theirs

    def build(self, column: Column) -> None:
        question = tr("Its settings differ from yours. Use them too?")
        column.text(sentences(tr(_ADDED), question))
        column.row(Button("keep-settings", tr("Keep my settings"), self.back, "primary"))
        column.row(Button("use-settings", tr("Use the backup’s settings"), self._use))

    def _use(self) -> None:
        if self.context.player.change_settings(**self._theirs):
            self.back()
        else:
            text = tr("The change cannot be stored now. Slant keeps trying.")
            self.say(Message(tr("Not saved"), text, "bad"))
