"""Everything one player keeps."""

from datetime import date
from typing import Any

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.host.storage import Storage
from game.profile.attempt import Attempt
from game.profile.editor.draft import SavedDraft
from game.profile.importing import import_old_files
from game.profile.results import RESULTS, Results, Solve, checksum, help_had, packed
from game.profile.run import SavedRun
from game.profile.settings import SETTINGS, Settings
from game.profile.shelf import Shelf
from game.profile.store import Store
from game.profile.trouble import Fault, Trouble
from game.text import tr


class Player:
    def __init__(self, store: Store) -> None:
        self.store = store
        import_old_files(store)
        self.shelf = Shelf(store)
        self.run = SavedRun(store)
        self.draft = SavedDraft(store)

    @property
    def settings(self) -> Settings:
        return self.store.get(SETTINGS).settings

    def change_settings(self, **changes: Any) -> bool:
        """True if they have been stored."""
        self.store.change(SETTINGS, lambda choices: choices.changed(changes))
        return self.store.flush()

    def results(self) -> Results:
        """As they stand now, with what other windows have added."""
        return self.store.read(RESULTS)

    def record(self, attempt: Attempt, today: date, stars: int = 0, **more: Any) -> None:
        """`more` has further fields of its `Solve`."""
        puzzle, seconds = checksum(attempt.game.puzzle), attempt.saved_seconds
        solve = Solve(puzzle, seconds, help_had(attempt) is not None, today, attempt.day, **more)
        solve = solve._replace(answer=packed(attempt.game.board) if attempt.solved else "")
        results = self.results().with_solve(attempt.band, solve, stars, attempt.begun_on)
        self.store.put(RESULTS, results)
        self.store.flush()

    @property
    def is_saved(self) -> bool:
        return self.store.is_saved and not self.shelf.has_changes

    def save(self) -> bool:
        self.shelf.keep()
        return self.store.flush()


def current_game(storage: Storage) -> Game | None:
    """Look at the game in progress without changing anything that is stored."""
    copy, troubles = storage.copy_of("game", "shelf", "current", "imported"), list[Trouble]()
    if attempt := Player(Store(copy, troubles.append)).shelf.current:
        return attempt.game
    for fault, name, _ in troubles:
        if fault is Fault.TOO_NEW:
            raise PuzzleError(tr("the saved game comes from a newer version of Slant"))
        raise PuzzleError(tr("the saved game ({name}) is unreadable", name=name))
    return None
