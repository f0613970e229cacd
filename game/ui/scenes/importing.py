"""Puzzles and backups coming in, by any way, and files going out."""

from functools import partial
from typing import TYPE_CHECKING, Final

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.formats.decoding import clean_text
from game.formats.recognise import MAX_INPUT_BYTES, read_games
from game.host.base import Incoming
from game.host.storage import StorageError
from game.profile.attempt import Attempt
from game.profile.backup import read_backup
from game.ui.column import Column
from game.ui.draw.widgets import Button, Label, Message
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes import visit
from game.ui.vetting import vetted_attempt

if TYPE_CHECKING:
    from game.ui.app import App

PER_PAGE: Final = 30


def bring_in(app: "App", incoming: Incoming) -> None:
    """Whatever goes wrong is only a message: the game in progress is not touched."""
    kind, data = incoming
    try:
        if kind == "failure":
            raise PuzzleError(str(data))
        text = clean_text(data).strip() if len(data) <= MAX_INPUT_BYTES else ""
        if text.lower() == "daily" or text.lower().endswith("#daily"):
            app.home().open_daily(linked=kind == "address")
        elif text.startswith("{") and '"slant"' in text:
            backup = read_backup(text)
            app.player.add_results(backup.results)
            app.player.change_settings(**backup.settings._asdict())
            app.scene.say(Message("Backup imported", "Its results are added to yours.", "good"))
        elif len(games := read_games(data)) > 1:
            app.open(PuzzleChooser(app, games))
        else:
            open_game(app, games[0], linked=kind == "address")
    except PuzzleError as error:
        app.scene.complain(
            "That link is broken" if kind == "address" else "Cannot open that", error
        )


def open_game(app: "App", game: Game, linked: bool = False) -> None:
    def play(attempt: Attempt) -> None:
        app.home().open_given(attempt, linked)

    app.scene.start("deal", "Checking the puzzle…", vetted_attempt(game), play)


def choose_file(app: "App") -> None:
    if app.host.is_window:
        visit(app, "files")
    else:
        app.host.request_file()


def hand_over(scene: Scene, name: str, text: str) -> None:
    try:
        scene.say(Message("Saved", scene.app.host.save_file(name, text), "good"))
    except StorageError as error:
        scene.complain("Not saved", error)


class LongList(Page):
    """Shows a page of its entries at a time, since there may be thousands."""

    start_index = 0

    def shown(self, column: Column, count: int) -> range:
        start, end = self.start_index, min(self.start_index + PER_PAGE, count)
        if count > PER_PAGE:
            column.row(
                Button("Earlier", partial(self._turn, -1), icon="back", enabled=start > 0),
                Label(f"{start + 1} to {end} of {count}", align="centre"),
                Button("Later", partial(self._turn, 1), icon="forward", enabled=end < count),
                weights=[0, 1, 0],
            )
        return range(start, end)

    def _turn(self, pages: int) -> None:
        self.start_index += pages * PER_PAGE


class PuzzleChooser(LongList):
    title = "Choose a puzzle"

    def __init__(self, app: "App", games: list[Game]) -> None:
        super().__init__(app)
        self._games = games

    def build(self, column: Column) -> None:
        buttons = []
        for index in self.shown(column, len(self._games)):
            game = self._games[index]
            size = f"{game.puzzle.columns}×{game.puzzle.rows}"
            buttons.append(Button(str(index + 1), partial(open_game, self.app, game), detail=size))
        column.grid(buttons, 3, height=56)
