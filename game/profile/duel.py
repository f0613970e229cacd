"""A Duel in progress, as it is stored."""

from enum import Enum
from typing import Final, NamedTuple, TypeAlias

from game.core.clashes import is_solved
from game.core.grid import SYMBOLS, Diagonal
from game.core.pictures import board_text
from game.core.puzzle import Puzzle
from game.formats.tatham import read_id, write_id
from game.profile.attempt import Timed, read_timed, write_timed
from game.profile.band import FIRST_BAND, Band
from game.profile.schema import DamageLog, Json, amount, checked, from_fields
from game.profile.store import RecordKind, Store

ENDED_KEPT: Final = 20  # so that neither an old window nor a backup brings one back


class Handicap(Enum):
    """The share of the diagonals that a player starts with."""

    ROOKIE = 0.6  # and every number shows
    CASUAL = 0.3
    ACE = 0.0


class Pace(Enum):
    """Roughly the computer's seconds for a diagonal."""

    GENTLE = 5.0
    BRISK = 2.5
    FIERCE = 1.0


class RacerBoard(NamedTuple):
    """One side's board in a round."""

    puzzle: Puzzle
    given: tuple[Diagonal, ...]
    moves: tuple[Timed, ...] = ()  # one that has a time is the computer's, and still to come


class RoundResult(NamedTuple):
    winner: int  # a side: 0 or 1
    seconds: float
    puzzle: Puzzle
    board: tuple[Diagonal, ...]


class Match(NamedTuple):
    first: Handicap = Handicap.ACE
    second: Handicap | Pace = Handicap.ACE
    band: Band = FIRST_BAND
    key: str = ""
    results: tuple[RoundResult, ...] = ()
    boards: tuple[RacerBoard, ...] = ()  # none between rounds
    seconds: float = 0  # of this round's race
    revision: int = 0  # of two copies with one key, the higher is the later
    is_put_aside: bool = False  # or else it was on screen, and the next start returns to it
    has_ended: bool = False


Matches: TypeAlias = tuple[Match, ...]  # the latest last; each window may have begun one


def waiting_match(store: Store) -> Match | None:
    return next((each for each in reversed(store.read(DUELS)) if not each.has_ended), None)


def keep_match(store: Store, match: Match) -> None:
    """It is written by the store's next flush."""
    others = [each for each in store.get(DUELS) if each.key != match.key]
    forgotten = [each for each in others if each.has_ended][:-ENDED_KEPT]
    store.put(DUELS, (*(each for each in others if each not in forgotten), match))


def _merged(ours: Matches, theirs: Matches) -> Matches:
    both = (*theirs, *ours)
    latest = {each.key: each for each in sorted(both, key=lambda each: each.revision)}
    return tuple(latest[key] for key in dict.fromkeys(each.key for each in both))


def _write_board(puzzle: Puzzle, board: tuple[Diagonal, ...]) -> list[str]:
    return [write_id(puzzle), board_text(board)]


def _read_board(id: str, symbols: str) -> tuple[Puzzle, tuple[Diagonal, ...]]:
    puzzle, board = read_id(checked(id, str)), tuple(map(SYMBOLS.index, symbols))
    if len(board) != puzzle.grid.cell_count:
        raise ValueError("not a board of its puzzle")
    return puzzle, board


def _encode_match(match: Match) -> Json:
    return match._asdict() | {
        "first": match.first.name,
        "second": match.second.name,
        "results": [[*each[:2], *_write_board(each.puzzle, each.board)] for each in match.results],
        "boards": [
            [*_write_board(puzzle, given), *map(write_timed, moves)]
            for puzzle, given, moves in match.boards
        ],
    }


def _decode_match(saved: Json) -> Match:
    results = tuple(
        RoundResult((0, 1).index(winner), amount(seconds), *_read_board(id, symbols))
        for winner, seconds, id, symbols in saved["results"]
    )
    boards = tuple(
        RacerBoard(
            *_read_board(id, symbols), tuple(read_timed(each, len(symbols)) for each in moves)
        )
        for id, symbols, *moves in saved["boards"]
    )
    if len(boards) not in (0, 2) or not all(is_solved(*each[2:]) for each in results):
        raise ValueError("not a match")
    columns, _, tier = saved["band"]
    return from_fields(
        Match,
        saved,
        first=Handicap[saved["first"]],
        second={**Handicap.__members__, **Pace.__members__}[saved["second"]],
        band=Band.checked(columns, columns, tier),
        results=results,
        boards=boards,
    )


def _decode(saved: Json, damage: DamageLog) -> Matches:
    return tuple(damage.decode_valid(saved["matches"], _decode_match))


DUELS: Final[RecordKind[Matches]] = RecordKind(
    "duel", lambda all: {"matches": [*map(_encode_match, all)]}, _decode, empty=(), merge=_merged
)
