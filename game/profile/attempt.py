"""One player's go at one puzzle, and its saved form."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Final, NamedTuple, TypeAlias

from game.core.clashes import is_solved
from game.core.game import Game, Step
from game.core.grid import SYMBOLS, Board, Cell, Diagonal
from game.formats.ghost import Ghost, read_ghost, write_ghost
from game.formats.tatham import read_id, write_id
from game.profile.band import Band
from game.profile.migrations import game_1_to_2, game_2_to_3, game_3_to_4
from game.profile.schema import DamageLog, Json, Schema, amount, checked, from_fields
from game.profile.store import random_key

TIMED_EDITS_A_CELL: Final = 12  # then the timeline stops, which keeps saves small
_UNSAVED: Final = "game", "was_in_editor"

Progress: TypeAlias = tuple[object, ...]


class Timed(NamedTuple):
    seconds: float
    edits: tuple[tuple[Cell, Diagonal], ...]


@dataclass(eq=False)
class Attempt:
    """A game, and what is known of how it has been played."""

    game: Game
    tier: str | None
    clue_share: float = 0.0  # what New asks the generator for
    day: date | None = None  # set for a day's daily or challenge
    can_recur: bool = False  # a level, or from a link or a file: it may be opened again
    unique: bool = True
    seconds: float = 0.0
    hints: int = 0
    head_start: bool = False  # it came with moves already made, so it sets no record
    finished: bool = False  # solved once; undoing the win does not restart the clock
    solved_before: bool = False  # in another attempt, so solving this one does not count
    timeline: tuple[Timed, ...] = ()  # every change to the board until it was solved, undos too
    begun_on: date | None = None  # the day of its first move; for a day's puzzle, first sight
    key: str = field(default_factory=random_key)  # a new one for each sitting
    saves: Mapping[str, int] = field(default_factory=dict)  # how many of each sitting led to it
    ghost: Ghost | None = None  # the friend whose link it came by
    was_in_editor: bool = False  # not saved, since the draft keeps that; it sets no record
    hinted: frozenset[Cell] | None = frozenset()  # where hints pointed; None if that was not kept

    @property
    def band(self) -> Band:
        return Band(self.game.puzzle.columns, self.game.puzzle.rows, self.tier)

    @property
    def begun(self) -> bool:
        return bool(self.game.steps or self.hints)

    @property
    def saved_seconds(self) -> float:
        """Short, and never rounded up into a second that the clock did not show."""
        return min(round(self.seconds, 2), int(self.seconds) + 0.99)

    @property
    def solved(self) -> bool:
        return is_solved(self.game.puzzle, self.game.board)

    @property
    def came_solved(self) -> bool:
        return self.head_start and self.finished and not self.seconds

    @property
    def unfinished(self) -> bool:
        """Whether it holds work that its player may want to come back to."""
        return self.begun and not self.solved

    @property
    def progress(self) -> Progress:
        """All that a player's input changes."""
        game = self.game
        return self.hints, self.day, game.position, tuple(game.steps), game.all_checkpoints

    def note_time(self, before: Board) -> None:
        board = self.game.board
        edits = tuple((cell, own) for cell, own in enumerate(board) if own != before[cell])
        noted = sum(len(each.edits) for each in self.timeline)
        if edits and noted < TIMED_EDITS_A_CELL * len(board):
            self.timeline = (*self.timeline, Timed(round(self.seconds, 1), edits))

    def copy(self) -> "Attempt":
        return replace(self, game=self.game.copy())

    def follows(self, other: "Attempt") -> bool:
        """Whether this is that saved game, or was played on from it."""
        return all(self.saves.get(key, 0) >= count for key, count in other.saves.items())

    def contains_history_of(self, other: "Attempt") -> bool:
        """Whether Undo and Redo lead from here to every position that the other holds."""
        ours, theirs = self.game, other.game
        if ours.puzzle != theirs.puzzle or self.hints < other.hints:
            return False
        if len(theirs.steps) == theirs.position == 1 and not theirs.marks:  # such as a pasted board
            return ours.board == theirs.board or ours.steps[:1] == theirs.steps
        return ours.steps[: len(theirs.steps)] == theirs.steps


def _encode(attempt: Attempt) -> Json:
    game = attempt.game
    return {name: value for name, value in vars(attempt).items() if name not in _UNSAVED} | {
        "puzzle": write_id(game.puzzle),
        "moves": [_write_step(step) for step in game.steps],
        "position": game.position,
        "checkpoints": game.all_checkpoints,
        "seconds": attempt.saved_seconds,
        "ghost": attempt.ghost and write_ghost(attempt.ghost, game.puzzle),
        "timeline": [write_timed(each) for each in attempt.timeline],
    }


def _decode(saved: Json, damage: DamageLog) -> Attempt:
    game = Game(read_id(checked(saved["puzzle"], str)))
    for move in checked(saved["moves"], list):
        _play_step(game, move)
    position = checked(saved["position"], int)
    game.checkpoints = sorted({checked(each, int) for each in saved["checkpoints"]})
    if not all(0 <= each <= len(game.steps) for each in (position, *game.checkpoints)):
        raise ValueError("a position is outside the history")
    game.go_to(position)
    saves = {key: int(amount(count)) for key, count in saved["saves"].items()}
    if saved["key"] not in saves:
        raise ValueError("its own sitting is not counted")
    return from_fields(
        Attempt,
        saved,
        game=game,
        tier=Band.checked(game.puzzle.columns, game.puzzle.rows, saved["tier"]).tier,
        clue_share=min(amount(saved["clue_share"]), 1.0),
        timeline=tuple(read_timed(each, len(game.board)) for each in saved["timeline"]),
        saves=saves,
        ghost=None if saved["ghost"] is None else read_ghost(saved["ghost"], game.puzzle),
        was_in_editor=False,
    )


def _write_step(step: Step) -> str:
    """`3/ 4. 7=8` draws in cell 3, empties cell 4, and toggles the pencil mark on 7 and 8."""
    edits = [f"{cell}{SYMBOLS[after]}" for cell, _, after in step.changes]
    return " ".join(edits + [f"{first}={second}" for first, second in sorted(step.toggled_marks)])


def write_timed(timed: Timed) -> str:
    """`12.5 3/ 4.` is a move made with 12.5 s on the clock."""
    edits = [f"{cell}{SYMBOLS[diagonal]}" for cell, diagonal in timed.edits]
    return " ".join([str(timed.seconds), *edits])


def read_timed(text: str, cell_count: int) -> Timed:
    seconds, *words = text.split()
    edits = tuple(map(_read_edit, words))
    if not all(0 <= cell < cell_count for cell, _ in edits):
        raise ValueError("a cell is off the board")
    return Timed(amount(float(seconds)), edits)


def _read_edit(word: str) -> tuple[Cell, Diagonal]:
    return int(word[:-1]), SYMBOLS.index(word[-1])


def _play_step(game: Game, move: str) -> None:
    words = move.split()
    edits = dict(_read_edit(word) for word in words if "=" not in word)
    pairs = (word.split("=") for word in words if "=" in word)
    marks = [(int(first), int(second)) for first, second in pairs]
    cells = [*edits, *(cell for mark in marks for cell in mark)]
    on_board = all(0 <= cell < len(game.board) for cell in cells)
    if not (on_board and game.play(edits, marks)):
        raise ValueError("not a move")


GAME: Final = Schema("game", _encode, _decode, (game_1_to_2, game_2_to_3, game_3_to_4))
