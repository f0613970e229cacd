"""One player's go at one puzzle, and its saved form."""

import os
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from game.core.clashes import is_solved
from game.core.game import Game, Step
from game.core.grid import SYMBOLS
from game.core.puzzle import TIERS, check_size
from game.formats.tatham import read_id, write_id
from game.profile.document import Json, amount, checked


class Band(NamedTuple):
    columns: int
    rows: int
    tier: str | None  # None for a puzzle from elsewhere that no tier finishes

    @property
    def size(self) -> str:
        return f"{self.columns}×{self.rows}"

    def __str__(self) -> str:
        return f"{self.size} {self.tier or 'ungraded'}"

    @classmethod
    def checked(cls, columns: object, rows: object, tier: str | None) -> "Band":
        band = cls(checked(columns, int), checked(rows, int), tier)
        check_size(band.columns, band.rows)
        if tier not in (*TIERS, None):
            raise ValueError("unknown tier")
        return band


FIRST_BAND = Band(5, 5, "easy")
DAILY_BAND = Band(7, 7, "easy")
LEAST_SIDE, MOST_SIDE = 3, 30  # of the boards that the menus can offer


def random_key() -> str:
    return os.urandom(6).hex()


@dataclass(eq=False, repr=False)
class Attempt:
    """A game, and what is known of how it has been played."""

    game: Game
    tier: str | None
    clue_share: float = 0.0  # what New asks the generator for
    day: date | None = None  # set for a daily puzzle
    unique: bool = True
    seconds: float = 0.0
    hints: int = 0
    head_start: bool = False  # it came with moves already made, so it sets no record
    finished: bool = False  # solved once; undoing the win does not restart the clock
    key: str = field(default_factory=random_key)

    @property
    def band(self) -> Band:
        return Band(self.game.puzzle.columns, self.game.puzzle.rows, self.tier)

    @property
    def unfinished(self) -> bool:
        """Whether it holds work that its player may want to come back to."""
        # A daily's clock is kept too, or leaving it would buy time to think.
        begun = self.game.steps or self.hints or (self.day and self.seconds > 1)
        return bool(begun) and not is_solved(self.game.puzzle, self.game.board)

    def to_json(self) -> Json:
        return {
            "key": self.key,
            "puzzle": write_id(self.game.puzzle),
            "moves": [_write_step(step) for step in self.game.steps],
            "position": self.game.position,
            "checkpoints": self.game.checkpoints,
            "tier": self.tier,
            "clue_share": self.clue_share,
            "day": self.day and self.day.isoformat(),
            "unique": self.unique,
            "seconds": round(self.seconds, 2),
            "hints": self.hints,
            "head_start": self.head_start,
            "finished": self.finished,
        }

    @classmethod
    def from_json(cls, saved: Json) -> "Attempt":
        game = Game(read_id(checked(saved["puzzle"], str)))
        for move in checked(saved["moves"], list):
            _play_step(game, move)
        position = checked(saved["position"], int)
        checkpoints = [checked(each, int) for each in saved["checkpoints"]]
        in_order = [0, *checkpoints, position, len(game.steps)]
        if in_order != sorted(in_order):
            raise ValueError("a position is outside the history")
        game.go_to(position)
        game.checkpoints = checkpoints
        return cls(
            game,
            Band.checked(game.puzzle.columns, game.puzzle.rows, saved["tier"]).tier,
            min(amount(saved["clue_share"]), 1.0),
            None if saved["day"] is None else date.fromisoformat(saved["day"]),
            checked(saved["unique"], bool),
            amount(saved["seconds"]),
            int(amount(saved["hints"])),
            checked(saved["head_start"], bool),
            checked(saved["finished"], bool),
            checked(saved["key"], str),
        )


def _write_step(step: Step) -> str:
    """`3/ 4. 7=8` draws in cell 3, empties cell 4, and toggles the pencil mark on 7 and 8."""
    edits = [f"{cell}{SYMBOLS[after]}" for cell, _, after in step.changes]
    return " ".join(edits + [f"{first}={second}" for first, second in sorted(step.toggled_marks)])


def _play_step(game: Game, move: str) -> None:
    words = move.split()
    edits = {int(word[:-1]): SYMBOLS.index(word[-1]) for word in words if "=" not in word}
    pairs = (word.split("=") for word in words if "=" in word)
    marks = [(int(first), int(second)) for first, second in pairs]
    cells = [*edits, *(cell for mark in marks for cell in mark)]
    on_board = all(0 <= cell < len(game.board) for cell in cells)
    if not (on_board and game.play(edits, marks)):
        raise ValueError("not a move")
