"""`slant counts`."""

from argparse import Namespace

from game.cli.console import put
from game.core.puzzle import PuzzleError
from game.host.folder import FolderStorage, home_folder
from game.profile.importing import import_old_files
from game.profile.store import Store
from game.profile.trouble import Trouble
from game.profile.venue.counts import Counts
from game.text import phrase, tr


def run(options: Namespace) -> int:
    """From a copy, so that nothing changes under a kiosk that is running."""
    folder, troubles = home_folder(), list[Trouble]()
    store = Store(FolderStorage(folder).copy_of("counts"), troubles.append)
    import_old_files(store)
    counts = Counts(store)
    if not counts.by_day() or troubles:
        message = phrase(
            "{path} has no counts that can be read; SLANT_HOME names the kiosk's folder"
        )
        raise PuzzleError(tr(message, path=folder))
    put(counts.as_csv(), end="")
    return 0
