"""The game in progress, and the unfinished games put aside for later."""

from collections.abc import Callable

from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.host.storage import Storage, StorageError
from game.profile.attempt import Attempt, random_key
from game.profile.document import (
    DAMAGE,
    Document,
    Json,
    NewerVersionError,
    Report,
    checked,
    from_text,
    name_beside_newer,
    report_unsaved,
)

MOST_KEPT = 40
MOST_KEPT_EDITS = 100_000  # about 700 KB, well within a browser's allowance


class Shelf:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._storage = storage
        self._report = report
        self._game_file = Document(storage, "game", Attempt.from_json, report)
        self._shelf_file = Document(storage, "shelf", _read_shelf, report)
        self._stored: list[Attempt] = []
        self._unwritten: list[Attempt] = []  # put aside since the last save, the latest first
        self._outdated: set[str] = set()  # keys whose stored copies are out of date
        self._theirs: Attempt | None = None  # what another window has saved since we did
        self.current = self._game_file.load()
        self._saved_progress = _progress(self.current) if self.current else None

    def kept(self) -> list[Attempt]:
        """The unfinished games other than the current one, the latest first."""
        try:
            self._refresh()
        except StorageError as error:
            report_unsaved(self._report, error)
        return self._merged()

    def find(self, wanted: Callable[[Attempt], bool]) -> Attempt | None:
        if self.current and wanted(self.current):
            return self.current
        return next(filter(wanted, self.kept()), None)

    def switch_to(self, attempt: Attempt) -> None:
        if self.current:
            self._put_aside(self.current)
        self.current = attempt
        self._unwritten = [each for each in self._unwritten if each.key != attempt.key]

    def save(self) -> bool:
        if self.current is None:
            return True
        try:
            with self._storage.locked():
                self._save(self.current)
        except StorageError as error:
            report_unsaved(self._report, error)
            return False
        return True

    def _save(self, current: Attempt) -> None:
        self._theirs = self._game_file.read(only_if_changed=True) or self._theirs
        if self._theirs and _progress(self._theirs) != self._saved_progress:
            if _progress(current) == self._saved_progress and not self._outdated:
                return  # only our clock has run, and the other window has been played in
            if self._theirs.key == current.key:
                current.key = random_key()  # one game has become two
            self._put_aside(self._theirs)
        self._theirs = None
        if self._outdated:
            self._write_shelf(current)
        self._game_file.write(current.to_json())
        self._saved_progress = _progress(current)

    def _write_shelf(self, current: Attempt) -> None:
        self._refresh()
        # A game taken off the shelf keeps its place there, so a kill between the two writes
        # cannot lose it. `kept` hides that copy, and leaving the game replaces it.
        games = [each for each in self._stored if each.key == current.key] + self._merged()
        if self._unwritten or len(games) != len(self._stored):
            self._shelf_file.write({"games": [each.to_json() for each in games]})
        self._stored, self._unwritten, self._outdated = games, [], set()

    def _put_aside(self, attempt: Attempt) -> None:
        others = [each for each in self._unwritten if each.key != attempt.key]
        self._unwritten = ([attempt] if attempt.unfinished else []) + others[: MOST_KEPT - 1]
        self._outdated.add(attempt.key)

    def _refresh(self) -> None:
        changed = self._shelf_file.read(only_if_changed=True)
        if changed is not None:
            self._stored = changed

    def _merged(self) -> list[Attempt]:
        seen = {self.current.key} if self.current else set()
        games: list[Attempt] = []
        edits = 0
        for attempt in self._unwritten + [a for a in self._stored if a.key not in self._outdated]:
            if attempt.key not in seen:
                seen.add(attempt.key)
                edits += attempt.game.weight
                if len(games) == MOST_KEPT or (games and edits > MOST_KEPT_EDITS):
                    break
                games.append(attempt)
        return games


def _progress(attempt: Attempt) -> tuple[object, ...]:
    """All that a player's input changes."""
    game = attempt.game
    return attempt.key, attempt.hints, game.position, list(game.steps), list(game.checkpoints)


def _read_shelf(saved: Json) -> list[Attempt]:
    return [Attempt.from_json(each) for each in checked(saved["games"], list)]


def current_game(storage: Storage) -> Game | None:
    """Look at the game in progress without changing anything that is stored."""
    for name in ("game.json", name_beside_newer("game")):
        try:
            if (text := storage.read(name)) is not None:
                return Attempt.from_json(from_text("game", text)).game
        except NewerVersionError:
            continue
        except StorageError as error:
            raise PuzzleError(str(error)) from error
        except DAMAGE as error:
            raise PuzzleError(f"the saved game ({name}) is unreadable") from error
        if name == "game.json":
            return None
    raise PuzzleError("the saved game comes from a newer version of Slant")
