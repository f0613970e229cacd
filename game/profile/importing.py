"""Backups, and the files of an older Slant. Both come in by the store's own merges."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final, TypeAlias

from game.core.puzzle import PuzzleError
from game.host.storage import StorageError
from game.profile import migrations
from game.profile.attempt import GAME, Attempt
from game.profile.duel import DUELS
from game.profile.editor.draft import DRAFT
from game.profile.learning import LEARNING
from game.profile.lists import LISTS
from game.profile.results import RESULTS, checksum_of_id
from game.profile.run import RUNS
from game.profile.schema import DAMAGE, DamageLog, Json, NewerVersionError, Schema
from game.profile.scores import SCORES
from game.profile.settings import SETTINGS, Settings
from game.profile.shelf import CURRENT, GLANCES, SHELF, CurrentGame, Games, glances_in, pointer_to
from game.profile.store import RecordKind, Store
from game.profile.venue.counts import COUNTS
from game.text import tr

Records: TypeAlias = list[tuple[RecordKind[Any], Any]]

KINDS: Final[dict[str, RecordKind[Any]]] = {
    kind.name: kind
    for kind in (
        SETTINGS,
        SHELF,
        CURRENT,
        GLANCES,
        RESULTS,
        SCORES,
        RUNS,
        DRAFT,
        LEARNING,
        LISTS,
        DUELS,
    )
}
_OLD_FILE: Final = re.compile(
    r"(game|shelf|results|scores|settings|run|draft|counts)(-v\d+)?\.json"
)


def backup_of(store: Store) -> str:
    store.refresh()
    places = [(kind, key) for kind in KINDS.values() for key in reversed(store.keys(kind))]
    return BACKUP.to_text([(kind, store.get(kind, key)) for kind, key in places])


def read_backup(text: str) -> Records:
    damage = DamageLog()
    try:
        records = BACKUP.from_text(text, damage)
    except NewerVersionError:
        raise PuzzleError(tr("this backup comes from a newer version of Slant")) from None
    except DAMAGE:
        records = None
    if records is None or damage.found_damage:
        raise PuzzleError(tr("this is not a whole Slant backup"))
    return records


def import_backup(store: Store, records: Records) -> tuple[dict[str, Any], Attempt | None]:
    """Gives its settings and its game in hand, which do not take the place of ours unasked."""
    store.refresh()
    settings, pointer, games = dict[str, Any](), CurrentGame(), list[Attempt]()
    for kind, value in records:
        if kind is SETTINGS:
            settings = {name: own for name, own in value.values.items() if name in Settings._fields}
        elif kind is CURRENT:
            pointer = value
        elif kind is SHELF:
            games[:0] = value
        elif kind is DRAFT:
            store.take_in(DRAFT, value.beside(store.get(DRAFT)))
        else:
            store.take_in(kind, value)
    scored = {score.key for score in store.get(SCORES)}  # such a run has ended since the backup
    store.put(RUNS, [run for run in store.get(RUNS) if run.has_ended or run.key not in scored])
    store.take_in(SHELF, tuple(each for each in games if each.unfinished))
    store.take_in(GLANCES, glances_in(games))
    return settings, next((each for each in games if pointer.key in each.saves), None)


def import_old_files(store: Store) -> None:
    """Import each old file that has changed. The files stay, since an old tab may use them."""
    with suppress(StorageError):  # the store reports it, and the next call tries again
        names = filter(_OLD_FILE.fullmatch, store.storage.names())
        # Results come before the games that they explain, and the game in hand is the latest.
        for name in sorted(names, key=lambda name: ("results" not in name, "game" in name, name)):
            marks = {name: _checksum(store.storage.read(name))}
            if marks.items() <= store.get(IMPORTED).items():
                continue
            if found := store.read_file(name, _read_old_file):
                for kind, value in found[0]:
                    news = _news_among(value, store, marks) if kind is SHELF else value
                    store.take_in(kind, news)
                if store.flush():
                    store.take_in(IMPORTED, marks)


def _news_among(games: Games, store: Store, marks: dict[str, int]) -> Games:
    """A game that has not been played since it was last taken in may have been removed here."""
    solved, known, news = store.get(RESULTS), store.get(IMPORTED), []
    for game in games:
        mark = f"{game.key} {_checksum((game.game.steps, game.game.position, game.hints))}"
        if mark not in known:
            marks[mark] = 0
            is_replay = solved.has_solved(game) and not game.finished
            news.append(replace(game, solved_before=game.solved_before or is_replay))
    return tuple(news)


def _checksum(value: object) -> int:
    return checksum_of_id(ascii(value))


def _read_old_file(text: str, damage: DamageLog) -> Records:
    saved = json.loads(text)
    if saved["slant"] == GAME.name:
        game = GAME.from_json(saved, damage)
        return [(SHELF, (game,)), (CURRENT, pointer_to(game))]
    if saved["slant"] == SHELF.name:
        games = SHELF.from_json(saved, damage)
        return [(SHELF, tuple(each for each in games if each.begun)), (GLANCES, glances_in(games))]
    kind = (KINDS | {COUNTS.name: COUNTS})[saved["slant"]]
    return [(kind, kind.from_json(saved, damage))]


def _decode(saved: Json, damage: DamageLog) -> Records:
    kinds = [KINDS[each["slant"]] for each in saved["records"]]
    pairs = zip(kinds, saved["records"], strict=True)
    return [(kind, kind.from_json(each, damage)) for kind, each in pairs]


BACKUP: Final[Schema[Records]] = Schema(
    "backup",
    lambda records: {"records": [kind.to_json(value) for kind, value in records]},
    _decode,
    (
        migrations.backup_1_to_2,
        migrations.backup_2_to_3,
        migrations.backup_3_to_4,
        *[migrations.backup_with_a_new_kind] * 3,
    ),
)
IMPORTED: Final[RecordKind[Mapping[str, int]]] = RecordKind(
    "imported",
    lambda checksums: {"files": dict(checksums)},
    lambda saved, damage: dict(saved["files"]),
    empty={},
    merge=lambda ours, theirs: {**ours, **theirs},
)
