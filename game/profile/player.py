"""Everything one player keeps, and the one file that carries it to another device."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.core.puzzle import PuzzleError
from game.host.storage import Storage
from game.profile.attempt import Attempt
from game.profile.document import (
    DAMAGE,
    Document,
    Json,
    NewerVersionError,
    Report,
    from_text,
    to_text,
)
from game.profile.results import Results, Solve
from game.profile.settings import Settings
from game.profile.shelf import Shelf


class Player:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._settings_file = Document(storage, "settings", Settings.from_json, report)
        self._results_file = Document(storage, "results", Results.from_json, report)
        self._results = Results()
        # Kept until a write succeeds, and applied to whatever is stored at that time.
        self._unwritten: list[Callable[[Results], None]] = []
        self.settings = self._settings_file.load() or Settings()
        self.shelf = Shelf(storage, report)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self._settings_file.update(lambda old: (old or self.settings)._replace(**changes).to_json())

    def results(self) -> Results:
        """As they stand now, with what other windows have added."""
        return self._with_unwritten(self._results_file.load())

    def record(self, attempt: Attempt, today: date) -> bool:
        """Count a solve. True if it beats an earlier best."""
        band, solve, daily = attempt.band, Solve.of(attempt, today), attempt.day
        earlier = self.results().bands.get(band)
        best = earlier.best if earlier else None
        self._change_results(lambda results: results.add(band, solve, daily))
        return best is not None and self._results.bands[band].best != best

    def save(self) -> bool:
        return self._write_results() & self.shelf.save()

    def export(self) -> str:
        content = {"settings": self.settings.to_json(), "results": self.results().to_json()}
        return to_text("backup", content)

    def restore(self, text: str) -> None:
        """Take a backup's settings, and add its results to ours."""
        try:
            content = from_text("backup", text)
            settings = Settings.from_json(content["settings"])
            theirs = Results.from_json(content["results"])
        except NewerVersionError:
            raise PuzzleError("this backup comes from a newer version of Slant") from None
        except DAMAGE:
            raise PuzzleError("this is not a whole Slant backup") from None
        self._change_results(lambda results: results.merge(theirs))
        self.change_settings(**settings._asdict())

    def _change_results(self, change: Callable[[Results], None]) -> None:
        self._unwritten.append(change)
        change(self._results)
        self._write_results()

    def _write_results(self) -> bool:
        def updated(stored: Results | None) -> Json:
            return self._with_unwritten(stored).to_json()

        if self._unwritten and self._results_file.update(updated):
            self._unwritten = []
        return not self._unwritten

    def _with_unwritten(self, stored: Results | None) -> Results:
        if stored:
            for change in self._unwritten:
                change(stored)
            self._results = stored
        return self._results
