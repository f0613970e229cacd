"""The one file that carries a player's settings and results to another device."""

from typing import Final, NamedTuple

from game.core.puzzle import PuzzleError
from game.profile.checks import DAMAGE, Json, Sieve
from game.profile.kind import Kind, NewerVersionError
from game.profile.migrations import backup_1_to_2
from game.profile.results import RESULTS, Results
from game.profile.settings import SETTINGS, Settings
from game.text import tr


class Backup(NamedTuple):
    settings: Settings
    results: Results


def looks_like_a_backup(text: str) -> bool:
    return text.startswith("{") and '"slant"' in text


def read_backup(text: str) -> Backup:
    sieve = Sieve()
    try:
        backup = BACKUP.from_text(text, sieve)
    except NewerVersionError:
        raise PuzzleError(tr("this backup comes from a newer version of Slant")) from None
    except DAMAGE:
        backup = None
    if backup is None or sieve.found_damage:
        raise PuzzleError(tr("this is not a whole Slant backup"))
    return backup


def _encode(backup: Backup) -> Json:
    return {
        "settings": SETTINGS.to_json(backup.settings),
        "results": RESULTS.to_json(backup.results),
    }


def _decode(saved: Json, sieve: Sieve) -> Backup:
    return Backup(
        SETTINGS.from_json(saved["settings"], sieve), RESULTS.from_json(saved["results"], sieve)
    )


BACKUP: Final = Kind("backup", _encode, _decode, (backup_1_to_2,))
