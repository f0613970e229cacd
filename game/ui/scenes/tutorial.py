"""The rules in four small boards."""

from typing import TYPE_CHECKING, NamedTuple

from game.core.game import Game, game_with
from game.core.pictures import board_from, puzzle_from
from game.ui.board_scene import BoardScene
from game.ui.draw.widgets import Button, Label, Message, Widget
from game.ui.layout import Plan, Plans

if TYPE_CHECKING:
    from game.ui.app import App


class Stage(NamedTuple):
    numbers: str
    diagonals: str
    title: str
    task: str  # {how} stands for the words that suit the device
    moral_title: str
    moral: str


STAGES = (
    Stage(
        ".2.0 ....",
        "...",
        "Count",
        "{how} to draw a diagonal, and again to turn it. Make two touch the 2, and none the 0. "
        "Spikes mean: not like that.",
        "That is counting",
        "A number says how many diagonals touch it. Points without a number are free.",
    ),
    Stage(
        "... ... ...",
        r"/\ \/",
        "No loops",
        "These four close a loop, which is never allowed. Turn one of them the other way.",
        "The loop is open",
        "That diamond is the smallest loop. Larger ones are forbidden too.",
    ),
    Stage(
        "... .4. ...",
        ".. ..",
        "A star",
        "Make all four diagonals touch the 4.",
        "A star is no loop",
        "Lines may meet and branch as they like, so long as they enclose nothing.",
    ),
    Stage(
        "1..0 .3.. ..2. 0.1.",
        r"\/. \.. .//",
        "Finish this one",
        "Fill every cell, meet every number, and close no loop.",
        "You know all the rules",
        "See how lines may simply stop, and need not all connect.",
    ),
)
_PLAN = Plan(("back:0 title:3 count:1",), ("next",))


class Tutorial(BoardScene):
    plans = Plans((_PLAN,), (_PLAN,), least_message=96)

    def __init__(self, app: "App") -> None:
        super().__init__(app, Game(puzzle_from(STAGES[0].numbers)))
        self._begin(0)

    def _begin(self, index: int) -> None:
        self._index, stage = index, STAGES[index]
        self.set_game(game_with(puzzle_from(stage.numbers), board_from(stage.diagonals)))
        how = f"{self.app.input.tap.capitalize()} a cell"
        if self.app.input.by_keyboard:
            how, self.editor.view.cursor = "Arrows pick a cell. Press Space", 0
        self.say(Message(stage.title, stage.task.format(how=how), "hint"))

    def moved(self) -> None:
        if self.editor.solved:
            self.editor.celebrate()
            self.say(Message(STAGES[self._index].moral_title, STAGES[self._index].moral, "good"))
            self.focus = "next"

    def part(self, name: str) -> Widget:
        last = self._index == len(STAGES) - 1
        if name == "next" and self.editor.locked:
            return Button("Play a puzzle" if last else "Next", self._go_on, "good", name="next")
        return {
            "back": Button("Back", self.back),
            "title": Label("Tutorial", 22, "Bold"),
            "count": Label(f"{self._index + 1} of {len(STAGES)}", 15, align="right"),
            "next": Button("Skip", self._go_on, name="next"),
        }[name]

    def _go_on(self) -> None:
        self.focus = None
        if self._index + 1 < len(STAGES):
            self._begin(self._index + 1)
        else:
            self.app.home().say(None)
