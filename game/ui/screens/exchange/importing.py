"""Puzzles and backups coming in, by any way."""

from functools import partial
from typing import Final

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.formats.decoding import clean_text
from game.formats.recognise import MAX_INPUT_BYTES, read_games
from game.host.base import Incoming
from game.modes.dealing import Given, vetted
from game.profile.backup import Backup, looks_like_a_backup, read_backup
from game.profile.settings import Settings
from game.text import phrase, sentences, tr
from game.ui.framework.column import Column
from game.ui.framework.context import Context
from game.ui.framework.page import Page
from game.ui.framework.routes import Take, ToBackupSettings, ToPuzzleChoice
from game.ui.framework.screen import Screen
from game.ui.framework.sheet import Sheet
from game.ui.toolkit.widgets import Button, Label, Message

PER_PAGE: Final = 30


class Receiver:
    """A screen that may have its own use for a pasted, dropped or opened puzzle."""

    take: Take | None = None


def bring_in(screen: Screen, incoming: Incoming) -> None:
    """Whatever goes wrong is only a message: the game in progress is not touched."""
    (kind, data), context = incoming, screen.context
    linked = kind in ("address", "earlier")
    take = screen.take if isinstance(screen, Receiver) and not linked else None
    if kind == "earlier":
        screen.task.cancel()  # the link that is being left may not have opened yet
        if screen.can_be_left and context.free_play.return_to(str(data)):
            return
    try:
        if kind == "failure":
            raise PuzzleError(str(data))
        if not screen.can_be_left:
            screen.say(Message(tr("Not opened"), tr("Finish here first, then try again."), "hint"))
            return
        text = clean_text(data).strip() if len(data) <= MAX_INPUT_BYTES else ""
        if not take and (text.lower() == "daily" or text.lower().endswith("#daily")):
            context.home().open_daily(linked=linked)
        elif looks_like_a_backup(text):
            _restore(screen, read_backup(text))
        elif len(games := read_games(data)) > 1:
            context.open(ToPuzzleChoice(games, take))
        elif take:
            _hand_to(take, screen, games[0])
        else:
            _open_game(screen, games[0], linked)
    except PuzzleError as error:
        screen.complain(tr("That link is broken") if linked else tr("Cannot open that"), error)


def _hand_to(take: Take, screen: Screen, game: Game) -> None:
    try:
        take(game.puzzle)
    except PuzzleError as error:
        screen.complain(tr("Cannot open that"), error)
        return
    if isinstance(screen, Page):  # it was only the way to a puzzle
        screen.back()


def _open_game(screen: Screen, game: Game, linked: bool = False) -> None:
    def play(given: Given) -> None:
        screen.context.home().open_given(given, linked)

    screen.task.start(vetted(game, screen.context.host.today()), play, tr("Checking the puzzle…"))


def _restore(screen: Screen, backup: Backup) -> None:
    player = screen.context.player
    if not player.add_results(backup.results) & screen.context.scores.add_all(backup.scores):
        text = tr("Its results cannot be stored now. Slant keeps trying; keep the backup.")
        screen.say(Message(tr("Not saved"), text, "bad"))
        return
    screen.say(Message(tr("Backup imported"), tr("Its results are added to yours."), "good"))
    theirs = backup.settings._replace(tutorial_done=player.settings.tutorial_done)
    if theirs != player.settings:
        screen.context.open(ToBackupSettings(theirs))


class BackupSettings(Sheet):
    title = phrase("Backup imported")
    width = 420

    def __init__(self, context: Context, theirs: Settings) -> None:
        super().__init__(context)
        self._theirs = theirs

    def build(self, column: Column) -> None:
        question = tr("Its settings differ from yours. Use them too?")
        column.text(sentences(tr("Its results are added to yours."), question))
        column.row(
            Button("keep-settings", tr("Keep mine"), self.back, "primary"),
            Button("use-settings", tr("Use them"), self._use),
        )

    def _use(self) -> None:
        if self.context.player.change_settings(**self._theirs._asdict()):
            self.back()
        else:
            text = tr("The change cannot be stored now. Slant keeps trying.")
            self.say(Message(tr("Not saved"), text, "bad"))


class LongList(Page):
    """Shows a page of its entries at a time, since there may be thousands."""

    start_index = 0

    def shown(self, column: Column, count: int) -> range:
        start, end = self.start_index, min(self.start_index + PER_PAGE, count)
        if count > PER_PAGE:
            place = tr("{first} to {last} of {total}", first=start + 1, last=end, total=count)
            column.row(
                Button(
                    "earlier",
                    tr("Earlier"),
                    partial(self._turn, -1),
                    icon="back",
                    enabled=start > 0,
                ),
                Label(place, align="centre"),
                Button(
                    "later",
                    tr("Later"),
                    partial(self._turn, 1),
                    icon="forward",
                    enabled=end < count,
                ),
                weights=[0, 1, 0],
            )
        return range(start, end)

    def _turn(self, pages: int) -> None:
        self.start_index += pages * PER_PAGE


class PuzzleChooser(LongList, Receiver):
    title = phrase("Choose a puzzle")

    def __init__(self, context: Context, games: list[Game], take: Take | None = None) -> None:
        super().__init__(context)
        self._games, self.take = games, take

    def build(self, column: Column) -> None:
        buttons = []
        for index in self.shown(column, len(self._games)):
            game = self._games[index]
            size, choose = (
                f"{game.puzzle.columns}×{game.puzzle.rows}",
                partial(_hand_to, self.take, self, game)
                if self.take
                else partial(_open_game, self, game),
            )
            buttons.append(Button(f"puzzle:{index + 1}", str(index + 1), choose, detail=size))
        column.grid(buttons, 3, height=56)
