"""The rules and the gestures, in five small boards."""

from enum import Enum, auto
from itertools import takewhile
from typing import Final, NamedTuple

from game.core.clashes import find_clashes, is_solved
from game.core.game import Game, game_with
from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Diagonal
from game.core.pictures import board_from, puzzle_from
from game.modes.mode import Mode
from game.profile.player import Player
from game.text import phrase


class Gesture(Enum):
    TAP = auto()
    HOLD = auto()
    DRAG = auto()


class Stage(NamedTuple):
    numbers: str
    diagonals: str
    answer: str  # what the finger leads to, though any solution will do
    teaches: Gesture | None
    title: str
    task: str  # true whatever is on the board
    moral_title: str
    moral: str  # true of any solution

    def new_game(self) -> Game:
        return game_with(puzzle_from(self.numbers), board_from(self.diagonals))


STAGES: Final = (
    Stage(
        ".2.0 ....",
        "...",
        "/\\\\",
        Gesture.TAP,
        phrase("Count"),
        phrase("Make two diagonals touch the 2, and none the 0."),
        phrase("That is counting"),
        phrase("A number says how many diagonals touch it. Points without a number are free."),
    ),
    Stage(
        "... ... ...",
        r"/\ \/",
        r"// \/",
        Gesture.TAP,
        phrase("No loops"),
        phrase("Break the loop, and leave no cell empty."),
        phrase("The loop is open"),
        phrase("The diamond that you opened was the smallest loop. Larger ones are forbidden too."),
    ),
    Stage(
        "... .4. ...",
        ".. ..",
        "\\/ /\\",
        Gesture.HOLD,
        phrase("A cross"),
        phrase("Make all four diagonals touch the 4."),
        phrase("A cross is no loop"),
        phrase("Lines may meet and branch as they like, so long as they enclose nothing."),
    ),
    Stage(
        "1111. .....",
        "....",
        "\\\\\\\\",
        Gesture.DRAG,
        phrase("A whole row"),
        phrase("Give each 1 exactly one diagonal."),
        phrase("They all slant alike"),
        phrase("The corner 1 decides the first cell, and each 1 after it decides the next."),
    ),
    Stage(
        "1..0 .3.. ..2. 0.1.",
        r"\/. \.. .//",
        "",
        None,
        phrase("Finish this one"),
        phrase("Fill every cell, meet every number, and close no loop."),
        phrase("You know all the rules"),
        phrase("See how lines may simply stop, and need not all connect."),
    ),
)


class Cue(NamedTuple):
    """A gesture that would help on the board as it stands."""

    gesture: Gesture
    cells: tuple[Cell, ...]
    diagonal: Diagonal  # what they should come to hold


class AtStage(NamedTuple):
    stage: Stage
    done: bool = False
    cue: Cue | None = None
    has_spikes: bool = False
    has_loop: bool = False


class Tutorial(Mode[AtStage]):
    def __init__(self, player: Player) -> None:
        super().__init__(STAGES[0].new_game())
        self._player = player
        self.number = 1
        self._after_change()

    @property
    def on_last_stage(self) -> bool:
        return self.number == len(STAGES)

    def go_on(self) -> bool:
        """False once there is no stage left."""
        if self.on_last_stage:
            self._player.change_settings(tutorial_done=True)
            return False
        self._set_game(STAGES[self.number].new_game())
        self.number += 1
        self._after_change()
        return True

    def _after_change(self) -> None:
        stage, puzzle, board = STAGES[self.number - 1], self.game.puzzle, self.game.board
        self.won, clashes = is_solved(puzzle, board), find_clashes(puzzle, board)
        cue = None if self.won or not stage.teaches else self._cue(stage)
        self.tell(AtStage(stage, self.won, cue, bool(clashes.points), bool(clashes.cells)))

    def _cue(self, stage: Stage) -> Cue:
        board, answer = self.game.board, board_from(stage.answer)
        tapped = SLASH if self._player.settings.swap_taps else BACKSLASH
        wrong = [cell for cell, diagonal in enumerate(board) if diagonal != answer[cell]]
        first = wrong[0]
        if stage.teaches is Gesture.HOLD:
            for cell in wrong:
                if board[cell] == EMPTY and answer[cell] != tapped:
                    return Cue(Gesture.HOLD, (cell,), answer[cell])
        one_tap_away = board[first] == (EMPTY if answer[first] == tapped else tapped)
        row = tuple(takewhile(wrong.__contains__, range(first, len(board))))
        if stage.teaches is Gesture.DRAG and one_tap_away and row[1:]:
            return Cue(Gesture.DRAG, row, answer[first])
        return Cue(Gesture.TAP, (first,), answer[first])
