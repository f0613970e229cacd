"""Everything one player keeps."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from game.host.storage import Storage
from game.profile.attempt import Attempt
from game.profile.backup import BACKUP, Backup
from game.profile.document import Ledger
from game.profile.results import RESULTS, Results, Solve, checksum, help_had
from game.profile.run import SavedRun
from game.profile.scores import Score
from game.profile.setter.keeping import SavedDraft
from game.profile.settings import SETTINGS, Settings
from game.profile.shelf import Shelf
from game.profile.trouble import Report


class Player:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._settings = Ledger(storage, SETTINGS, Settings(), report)
        self._results = Ledger(storage, RESULTS, Results(), report)
        self._settings.read()
        self.shelf = Shelf(storage, report)
        self.run = SavedRun(storage, report)
        self.draft = SavedDraft(storage, report)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> bool:
        """True if they have been stored."""
        return self._settings.change(lambda settings: settings._replace(**changes))

    def results(self) -> Results:
        """As they stand now, with what other windows have added."""
        return self._results.read()

    def record(self, attempt: Attempt, today: date, stars: int = 0) -> None:
        seconds, helped = round(attempt.seconds, 2), help_had(attempt) is not None
        band, daily = attempt.band, attempt.day.isoformat() if attempt.day else None
        solve = Solve(checksum(attempt.game.puzzle), seconds, helped, today.isoformat(), daily)
        self._results.change(lambda results: results.with_solve(band, solve, stars))

    def add_results(self, others: Results) -> bool:
        """True if they have been stored."""
        return self._results.change(lambda results: results.merged(others))

    def export(self, scores: Sequence[Score] = ()) -> str:
        return BACKUP.to_text(Backup(self.settings, self.results(), scores))

    @property
    def is_all_read(self) -> bool:
        """False if an export would lack something that is stored."""
        return self._settings.is_read and self._results.is_read

    @property
    def is_saved(self) -> bool:
        kept = self._settings, self._results, self.shelf, self.run, self.draft
        return all(each.is_saved for each in kept)

    def save(self, only_changes: bool = False) -> bool:
        if not only_changes:  # what has been damaged or deleted meanwhile is then written again
            for read in (
                self._results.read,
                self._settings.read,
                self.run.waiting,
                self.draft.read,
            ):
                read()
        saved = self._results.save() & self._settings.save() & self.run.save() & self.draft.save()
        return ((only_changes and self.shelf.is_saved) or self.shelf.save()) and saved

    def catch_up(self) -> None:
        """Take in what other windows have saved, older versions of Slant among them."""
        self._settings.read()
        self._results.take_over_older(Results.merged)
        self.shelf.take_over_older()
