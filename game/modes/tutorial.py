"""The rules in four small boards."""

from typing import Final, NamedTuple

from game.core.clashes import is_solved
from game.core.game import Game, game_with
from game.core.pictures import board_from, puzzle_from
from game.modes.mode import Mode
from game.profile.player import Player
from game.text import phrase


class Stage(NamedTuple):
    numbers: str
    diagonals: str
    title: str
    task: str  # {how} stands for a sentence that suits the device
    moral_title: str
    moral: str

    def new_game(self) -> Game:
        return game_with(puzzle_from(self.numbers), board_from(self.diagonals))


STAGES: Final = (
    Stage(
        ".2.0 ....",
        "...",
        phrase("Count"),
        phrase("{how} Make two touch the 2, and none the 0. Spikes mean: not like that."),
        phrase("That is counting"),
        phrase("A number says how many diagonals touch it. Points without a number are free."),
    ),
    Stage(
        "... ... ...",
        r"/\ \/",
        phrase("No loops"),
        phrase("These four close a loop, which is never allowed. Turn one of them the other way."),
        phrase("The loop is open"),
        phrase("That diamond is the smallest loop. Larger ones are forbidden too."),
    ),
    Stage(
        "... .4. ...",
        ".. ..",
        phrase("A star"),
        phrase("Make all four diagonals touch the 4."),
        phrase("A star is no loop"),
        phrase("Lines may meet and branch as they like, so long as they enclose nothing."),
    ),
    Stage(
        "1..0 .3.. ..2. 0.1.",
        r"\/. \.. .//",
        phrase("Finish this one"),
        phrase("Fill every cell, meet every number, and close no loop."),
        phrase("You know all the rules"),
        phrase("See how lines may simply stop, and need not all connect."),
    ),
)


class AtStage(NamedTuple):
    stage: Stage
    done: bool


class Tutorial(Mode[AtStage]):
    def __init__(self, player: Player) -> None:
        super().__init__(STAGES[0].new_game())
        self._player = player
        self.number, self.news = 1, AtStage(STAGES[0], done=False)

    @property
    def on_last_stage(self) -> bool:
        return self.number == len(STAGES)

    def go_on(self) -> bool:
        """False once there is no stage left."""
        if self.on_last_stage:
            self._player.change_settings(tutorial_done=True)
            return False
        stage = STAGES[self.number]
        self.number += 1
        self.game, self.won, self.news = stage.new_game(), False, AtStage(stage, done=False)
        return True

    def _after_change(self) -> None:
        self.won = is_solved(self.game.puzzle, self.game.board)
        if self.won:
            self.news = AtStage(STAGES[self.number - 1], done=True)
