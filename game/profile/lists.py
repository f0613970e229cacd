"""The lists of puzzles that were opened last. The player's place in one is the puzzle in play."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from game.core.game import Game, game_with
from game.core.grid import SYMBOLS
from game.core.pictures import board_text
from game.core.puzzle import Puzzle
from game.formats.tatham import read_id, write_id
from game.profile.schema import DamageLog, Json, from_row
from game.profile.store import RecordKind, Store

LISTS_KEPT: Final = 3
MOST_CHARACTERS: Final = 70_000  # of one list, since a browser's storage is small


class Listed(NamedTuple):
    id: str
    diagonals: str = ""  # any that it came with
    ghost_code: str | None = None

    def game(self) -> Game:
        puzzle, board = read_id(self.id), [SYMBOLS.index(each) for each in self.diagonals]
        return game_with(puzzle, board[: puzzle.grid.cell_count])


Lists: TypeAlias = tuple[tuple[Listed, ...], ...]  # the latest first


def keep_list(store: Store, games: Sequence[Game], ghost_codes: Mapping[str, str]) -> None:
    """A puzzle that comes twice is kept once, or the list would lead round in a circle."""
    entries: dict[str, Listed] = {}
    room = MOST_CHARACTERS
    for game in games:
        id = write_id(game.puzzle)
        diagonals = board_text(game.board) if game.steps else ""
        if (room := room - len(id) - len(diagonals) - len(ghost_codes.get(id, "")) - 12) < 0:
            break
        entries.setdefault(id, Listed(id, diagonals, ghost_codes.get(id)))
    if len(entries) > 1:
        store.change(LISTS, lambda lists: _merged((tuple(entries.values()),), lists))


def listed_from(store: Store, puzzle: Puzzle) -> tuple[Listed, ...]:
    """It and those after it, or nothing if it is in no list."""
    id = write_id(puzzle)
    for entries in store.get(LISTS):
        for place, entry in enumerate(entries):
            if entry.id == id:
                return entries[place:]
    return ()


def _merged(ours: Lists, theirs: Lists) -> Lists:
    return tuple(dict.fromkeys((*ours, *theirs)))[:LISTS_KEPT]


def _decode(saved: Json, damage: DamageLog) -> Lists:
    def entry(row: list[str]) -> Listed:
        if not set((listed := from_row(Listed, row)).diagonals) <= set(SYMBOLS):
            raise ValueError("not diagonals")
        return listed

    return tuple(tuple(damage.decode_valid(rows, entry)) for rows in saved["lists"])


LISTS: Final[RecordKind[Lists]] = RecordKind(
    "lists", lambda lists: {"lists": lists}, _decode, empty=(), merge=_merged
)
