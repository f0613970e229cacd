"""The game in progress, and the unfinished games put aside for later.

A puzzle's record holds every game of it. If two windows play on from one game, it holds both.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Final, NamedTuple, TypeAlias

from game.profile.attempt import GAME, Attempt
from game.profile.migrations import shelf_1_to_2
from game.profile.results import RESULTS, checksum
from game.profile.schema import DamageLog, Json, amount, from_fields
from game.profile.store import RecordKind, Store, random_key

GLANCE_SECONDS: Final = 1

Games: TypeAlias = tuple[Attempt, ...]  # the latest first; stored ones are never played on


class CurrentGame(NamedTuple):
    """A pointer to the game that the next start opens."""

    revision: int = 0
    record: str = ""
    key: str = ""


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.current: Attempt | None = None
        self._stored: Attempt | None = None  # the current game, as we last read or stored it
        self.has_changes = False  # the current game has some that the store has not
        if game := self.pointed_at():
            self.follow(game)

    # --- Looking ---

    def pointed_at(self) -> Attempt | None:
        pointer = self._store.get(CURRENT)
        games = self._store.get(SHELF, pointer.record) if pointer.record else ()
        if games := tuple(each for each in games if pointer.key in each.saves):
            return max(games, key=lambda each: each.key == pointer.key)
        return next(self._unfinished(), None)

    def kept(self) -> list[Attempt]:
        """The unfinished games other than the current one, the latest first."""
        return list(self._others())

    @property
    def has_kept(self) -> bool:
        return next(self._others(), None) is not None

    def find(self, wanted: Callable[[Attempt], bool]) -> Attempt | None:
        if self.current and wanted(self.current):
            return self.current
        return next(filter(wanted, self._others(hides_copies=False)), None)

    def latest_of(self, attempt: Attempt) -> Attempt | None:
        """The stored game that it is or has led to, if there is one."""
        games = self._store.read(SHELF, _record_of(attempt)) if attempt.saves else ()
        later = [each for each in games if each.follows(attempt) and not self._is_outdone(each)]
        return max(later, key=lambda each: each.progress == attempt.progress, default=None)

    def read_ahead(self) -> Iterator[None]:
        """Reads and tidies a record at a time, so that a long list delays no frame."""
        for record in self._store.keys(SHELF):
            if record != self._store.read(CURRENT).record:
                self._tidy(record)
            yield

    def _unfinished(self) -> Iterator[Attempt]:
        self._store.refresh()
        for record in self._store.keys(SHELF):
            yield from self._worth_keeping(record)

    def _worth_keeping(self, record: str) -> list[Attempt]:
        """The unfinished ones, but for those that Undo reaches from another."""
        kept: list[Attempt] = []
        for game in self._store.get(SHELF, record):
            if game.unfinished and not (
                self._is_outdone(game) or any(each.contains_history_of(game) for each in kept)
            ):
                kept = [*(each for each in kept if not game.contains_history_of(each)), game]
        return kept

    def _is_outdone(self, game: Attempt) -> bool:
        """Whether another window or device has solved the game's puzzle since it was begun."""
        is_replay = game.solved_before or game.finished
        return not is_replay and self._store.get(RESULTS).has_solved(game)

    def _others(self, hides_copies: bool = True) -> Iterator[Attempt]:
        current = self.current
        for game in self._unfinished():
            is_earlier_save = current and _is_before(game, current)
            is_copy = current and hides_copies and current.contains_history_of(game)
            if not (is_earlier_save or is_copy):
                yield game

    # --- Changing ---

    def switch_to(self, attempt: Attempt) -> Attempt:
        """Gives the game to play: this one, or its later state if another window has played on."""
        left = self.current
        if attempt is left:
            return attempt
        self.keep()
        stored = self.latest_of(attempt)
        current = self.follow(stored or attempt)
        self._stored = stored
        current.seconds = max(current.seconds, attempt.seconds, self._take_glance(current))
        self.keep(claims_start=True)
        if left:
            self._tidy(_record_of(left), left)
        return current

    def follow(self, stored: Attempt) -> Attempt:
        """Begin a sitting with a game from the store."""
        self.current, self._stored = replace(stored.copy(), key=random_key()), stored
        return self.current

    def note_change(self) -> None:
        """The current game needs saving."""
        self.has_changes = True

    def keep(self, claims_start: bool = False) -> None:
        """Hand the current game to the store. A window that only stands open changes no more
        than the clock, and leaves the next start to the one that is played in."""
        current, stored, self.has_changes = self.current, self._stored, False
        if current is None:
            return
        self._store.refresh()
        is_played = stored is None or current.progress != stored.progress
        if stored and not is_played and self.latest_of(stored):
            self._store.take_in(SHELF, (replace(current.copy(), key=stored.key),))
        elif is_played or (self._is_pointed_at and not self._is_outdone(current)):
            current.solved_before |= self._is_outdone(current)  # playing on makes it a replay
            current.saves = {**current.saves, current.key: current.saves.get(current.key, 0) + 1}
            self._stored, claims_start = current.copy(), True
            self._store.take_in(SHELF, (self._stored,))
        if claims_start and self._stored:
            self._point_at(self._stored)

    def remove(self, attempts: Iterable[Attempt]) -> bool:
        """Moves that another window has made since are spared. True once that is stored."""
        for seen in attempts:
            self._filter(_record_of(seen), seen.contains_history_of)
        self.keep(claims_start=True)
        return self._store.flush()

    def put_back(self, attempt: Attempt) -> bool:
        """True if it has been stored."""
        self._store.refresh()
        self._store.take_in(SHELF, (attempt,))
        return self._store.flush()

    @property
    def _is_pointed_at(self) -> bool:
        return bool(self._stored and self._store.get(CURRENT).key == self._stored.key)

    def _point_at(self, game: Attempt) -> None:
        before = self._store.get(CURRENT)
        after = CurrentGame(before.revision + 1, _record_of(game), game.key)
        if before[1:] != after[1:]:
            self._store.put(CURRENT, after)
            if before.record not in ("", after.record):
                self._tidy(before.record)

    def _tidy(self, record: str, *left: Attempt) -> None:
        """An untouched or a solved board is stored only while it is the current one."""
        games, kept = self._store.get(SHELF, record), self._worth_keeping(record)
        self._store.take_in(GLANCES, glances_in([*games, *left]))
        # A win's result must be safe before its game goes.
        if len(kept) < len(games) and self._store.flush():
            self._filter(record, lambda each: each in games and each not in kept)

    def _filter(self, record: str, goes: Callable[[Attempt], bool]) -> None:
        def stays(game: Attempt) -> bool:
            return not goes(game) or bool(self._stored and game.key == self._stored.key)

        self._store.change(SHELF, lambda games: tuple(filter(stays, games)), record)

    def _take_glance(self, attempt: Attempt) -> float:
        record = _record_of(attempt)
        self._store.take_in(GLANCES, glances_in(self._store.read(SHELF, record)))
        glances = self._store.get(GLANCES)
        self._store.put(GLANCES, {at: clock for at, clock in glances.items() if at != record})
        return glances.get(record, 0)

    # --- Other windows ---

    def later_state(self) -> Attempt | None:
        """What to show instead, if another window has played on, solved or removed our game."""
        current, stored = self.current, self._stored
        if current is None or stored is None or current.progress != stored.progress:
            return None
        later = self.latest_of(stored)
        if later and later.progress != current.progress:
            return later
        games = self._worth_keeping(_record_of(current)) if not (later and current.begun) else []
        if further := next((each for each in games if each.contains_history_of(current)), None):
            return further
        if later:
            current.seconds, current.saves = max(current.seconds, later.seconds), later.saves
            current.ghost, self._stored = later.ghost or current.ghost, later
            return None
        is_gone = (current.unfinished or self._is_outdone(current)) and self._store.is_all_read
        return self.pointed_at() if is_gone and not self._is_pointed_at else None


def glances_in(games: Iterable[Attempt]) -> dict[str, float]:
    """The clocks of those that were only looked at, and may be opened again.

    Without them, leaving a puzzle would buy time to think.
    """
    return {
        _record_of(each): round(each.seconds, 1)
        for each in games
        if (each.can_recur or each.day) and not each.begun and each.seconds > GLANCE_SECONDS
    }


def _record_of(attempt: Attempt) -> str:
    return f"{checksum(attempt.game.puzzle):08x}"


def _is_before(earlier: Attempt, later: Attempt) -> bool:
    return earlier.game.puzzle == later.game.puzzle and later.follows(earlier)


def _merged(ours: Games, theirs: Games) -> Games:
    def replaces(new: Attempt, old: Attempt) -> bool:
        if new.saves == old.saves:
            return new.progress == old.progress and new.seconds >= old.seconds
        return new.follows(old)

    for game in reversed(theirs):
        if not any(replaces(each, game) for each in ours):
            ours = game, *(each for each in ours if not replaces(game, each))
    return ours


def _by_record(games: Games) -> dict[str, Games]:
    """The oldest first, which is the order to store them in."""
    records: dict[str, Games] = {}
    for game in reversed(games):
        record = _record_of(game)
        records[record] = game, *records.get(record, ())
    return records


def _decode_games(saved: Json, damage: DamageLog) -> Games:
    return tuple(damage.decode_valid(saved["games"], lambda game: GAME.from_json(game, damage)))


def pointer_to(game: Attempt) -> CurrentGame:
    """A pointer that gives way to any that a window has set."""
    return CurrentGame(0, _record_of(game), game.key)


SHELF: Final[RecordKind[Games]] = RecordKind(
    "shelf",
    lambda games: {"games": [GAME.to_json(each) for each in games]},
    _decode_games,
    (shelf_1_to_2,),
    empty=(),
    merge=_merged,
    split=_by_record,
)
CURRENT: Final = RecordKind(
    "current",
    CurrentGame._asdict,
    lambda saved, damage: from_fields(CurrentGame, saved),
    empty=CurrentGame(),
    merge=lambda ours, theirs: ours if ours.revision > theirs.revision else theirs,
)
GLANCES: Final[RecordKind[Mapping[str, float]]] = RecordKind(
    "glances",
    lambda clocks: {"clocks": dict(clocks)},
    lambda saved, damage: {record: amount(time) for record, time in saved["clocks"].items()},
    empty={},
    merge=lambda ours, theirs: dict(sorted([*ours.items(), *theirs.items()])),  # longest last
)
