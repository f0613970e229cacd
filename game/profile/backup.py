"""The one file that carries a player's settings, results and scores to another device."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.core.puzzle import PuzzleError
from game.profile.checks import DAMAGE, Json, Sieve
from game.profile.kind import Kind, NewerVersionError
from game.profile.migrations import backup_1_to_2, backup_2_to_3
from game.profile.results import RESULTS, Results
from game.profile.scores import SCORES, Score
from game.profile.settings import SETTINGS, Settings
from game.text import tr


class Backup(NamedTuple):
    settings: Settings
    results: Results
    scores: Sequence[Score] = ()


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
        "scores": SCORES.to_json(list(backup.scores)),
    }


def _decode(saved: Json, sieve: Sieve) -> Backup:
    return Backup(
        SETTINGS.from_json(saved["settings"], sieve),
        RESULTS.from_json(saved["results"], sieve),
        SCORES.from_json(saved["scores"], sieve),
    )


BACKUP: Final = Kind("backup", _encode, _decode, (backup_1_to_2, backup_2_to_3))
