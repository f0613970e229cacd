"""A Rush in progress, as it is stored."""

from game.host.storage import Storage
from game.profile.trouble import Report


class SavedRun:
    def __init__(self, storage: Storage, report: Report) -> None:
        self.is_saved = True

    @property
    def is_waiting(self) -> bool:
        """Whether a run was left unfinished."""
        return False

    def save(self) -> bool:
        return True
