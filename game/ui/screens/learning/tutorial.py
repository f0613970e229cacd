"""Shows the tutorial."""

from functools import partial
from typing import Final

from game.core.grid import BACKSLASH, SYMBOLS, Cell
from game.modes.tutorial import STAGES, AtStage, Cue, Gesture, Tutorial
from game.text import phrase, sentences, tr
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.screen import Context
from game.ui.screens.learning.hand import Caption, Hand, Pose, pose_of
from game.ui.toolkit.art import Dots
from game.ui.toolkit.box import Box, Spot
from game.ui.toolkit.layout import Layout, Plan, Plans, arrange
from game.ui.toolkit.widgets import Button, CardButton, Label, Message, Widget

_PLAN: Final = Plan(("back:0 title:3 skip:2",), ("next",))
LARGEST_CELL: Final = 230
CARD_BELOW: Final = 124  # its height, under the board
CARD_BESIDE: Final = 180

# For each gesture: its name on the board, and how to make it.
_BY_TOUCH: Final = {
    Gesture.TAP: (phrase("Tap"), phrase("Tap a cell to draw, again to turn, again to clear.")),
    Gesture.HOLD: (phrase("Hold"), phrase("Hold an empty cell to get the other diagonal at once.")),
    Gesture.DRAG: (phrase("Drag"), phrase("Drag, and the cells that you cross copy the first.")),
}
_BY_MOUSE: Final = {
    **_BY_TOUCH,
    Gesture.TAP: (phrase("Click"), phrase("Click a cell to draw, again to turn, again to clear.")),
    Gesture.HOLD: (
        phrase("Right-click"),
        phrase("Right-click an empty cell to get the other diagonal at once."),
    ),
}
_BY_KEYS: Final = {
    Gesture.TAP: (phrase("Space"), phrase("Arrows pick a cell. Space draws, turns and clears.")),
    Gesture.HOLD: (
        phrase("Shift+Space"),
        phrase("Shift+Space gives an empty cell the other diagonal at once."),
    ),
    Gesture.DRAG: (phrase("{diagonal} key"), phrase("The \\ and / keys draw just that diagonal.")),
}
_BY_PAD: Final = {
    Gesture.TAP: (phrase("A button"), phrase("The stick picks a cell. A draws, turns and clears.")),
    Gesture.HOLD: (phrase("{button} button"), phrase("X draws \\ at once, and Y draws /.")),
    Gesture.DRAG: (phrase("{button} button"), phrase("X draws \\ at once, and Y draws /.")),
}


class TutorialScreen(BoardScreen[Tutorial]):
    plans = Plans((_PLAN,), (_PLAN,), least_message=104)

    def __init__(self, context: Context, onward: CardButton | None = None) -> None:
        super().__init__(context, Tutorial(context.player))
        self._onward = onward
        self._seconds = 0.0  # since the cue began

    def tell_news(self) -> None:
        self.focus, self._seconds = "next" if self.mode.won else None, 0.0
        self.say(self.card_message())

    def card_message(self) -> Message | None:
        """Worded afresh, since the player may take up another device."""
        return self.mode.news and self._message(self.mode.news)

    def update(self, seconds: float) -> bool:
        before = self._pose()
        self._seconds += seconds
        return super().update(seconds) or self._pose() != before

    def compose(self, area: Box) -> list[Widget]:
        if self.context.device.by_keyboard and self.controller.view.cursor is None:
            self.controller.view.cursor = 0
        widgets, cue = super().compose(area), self._cue
        return [*widgets, *self._showing(cue)] if cue else widgets

    def arranged(self, area: Box) -> list[Widget]:
        """As for one square board, so that nothing moves from stage to stage."""
        self.layout = arrange(area, self.plans, 1, 1, self.context.painter.growth**2)
        self.controller.view.viewport.largest_fit = LARGEST_CELL
        return self.controller.widgets(self.layout.board)

    def beside_board(self, layout: Layout) -> list[Widget]:
        number, total, slot = self.mode.number, len(STAGES), layout.slots["title"]
        title, dots = slot._replace(h=slot.h - 14), slot._replace(y=slot.bottom - 14, h=10)
        place = tr("{number} of {total}", number=number, total=total)
        done = tuple(each < number for each in range(1, total + 1))
        height = (CARD_BESIDE if layout.wide else CARD_BELOW) * self.context.painter.growth**2
        room = layout.message.middle(layout.message.w, min(layout.message.h, height))
        return [
            Label(tr("Tutorial"), 20, "Bold", box=title),
            Dots(place, current=number, done=done, box=dots),
            *(card.at(room) for card in super().beside_board(layout._replace(message=room))),
        ]

    def part(self, name: str) -> Widget | None:
        mode = self.mode
        match name:
            case "back":
                return super().part(name)
            case "skip" if not mode.won:
                return Button(name, tr("Skip"), self._go_on, "flat")
            case "next":
                label = self._last_button().label if mode.on_last_stage else tr("Next")
                return Button(name, label, self._go_on, "good", enabled=mode.won)
        return None

    @property
    def _cue(self) -> Cue | None:
        """None while the player's own gesture is on the board."""
        is_drawing = self.controller.view.board != tuple(self.mode.game.board)
        return self.mode.news.cue if self.mode.news and not is_drawing else None

    def _words_for(self, cue: Cue) -> tuple[str, str]:
        device = self.context.device
        table = _BY_KEYS if device.by_keyboard else _BY_TOUCH if device.by_touch else _BY_MOUSE
        name, how = (table if device.pad is None else _BY_PAD)[cue.gesture]
        button = "X" if cue.diagonal == BACKSLASH else "Y"
        return tr(name, diagonal=SYMBOLS[cue.diagonal], button=button), tr(how)

    def _message(self, news: AtStage) -> Message:
        stage = news.stage
        if news.done:
            return Message(tr(stage.moral_title), tr(stage.moral), "good")
        trouble = ""
        if news.has_loop:
            trouble = tr("The dashed diagonals close a loop.")
        elif news.has_spikes:
            trouble = tr("Spikes mean: not like that.")
        how = self._words_for(news.cue)[1] if news.cue else ""
        return Message(tr(stage.title), sentences(trouble, tr(stage.task), how), "hint")

    def _pose(self) -> Pose | None:
        device, cue = self.context.device, self._cue
        if cue is None or device.by_keyboard:
            return None
        is_a_click = cue.gesture is Gesture.HOLD and not device.by_touch
        seconds = self._seconds if self.context.animates else None
        return pose_of(Gesture.TAP if is_a_click else cue.gesture, seconds)

    def _showing(self, cue: Cue) -> list[Widget]:
        painter, name = self.context.painter, self._words_for(cue)[0]
        start, end = self._centre(cue.cells[0]), self._centre(cue.cells[-1])
        if pose := self._pose():
            hand = Hand.between(start, end, pose, self.context.device.by_touch)
            return [hand, Caption.centred(name, self._off_the_board(cue.cells[0]), painter)]
        x, y = here = self._centre(self.controller.view.cursor or 0)
        if here != start:
            name = "→" if x < start[0] else "←" if x > start[0] else "↓" if y < start[1] else "↑"
        return [Caption.centred(name, here, painter)]

    def _off_the_board(self, cell: Cell) -> Spot:
        """Above or below it, at an edge that has no numbers in any stage with a cue."""
        view = self.controller.view
        box = view.viewport.box_of_cell(cell)
        is_below = cell // view.puzzle.columns == view.puzzle.rows - 1
        return box.centre[0], max(box.bottom + 18, box.centre[1] + 54) if is_below else box.y - 18

    def _centre(self, cell: Cell) -> Spot:
        return self.controller.view.viewport.box_of_cell(cell).centre

    def _last_button(self) -> CardButton:
        context, mode = self.context, self.context.free_play
        if self._onward:
            return self._onward
        # A puzzle that the player chose or was sent, and not just the one that was dealt.
        if (mode.attempt.can_recur or mode.attempt.day) and not mode.won:
            return CardButton("next", tr("On to your puzzle"), context.home)
        has_journey = "journey" in context.capabilities.modes
        label = tr("Start the Journey") if has_journey else tr("Play a puzzle")
        return CardButton("next", label, partial(self._play, has_journey))

    def _play(self, has_journey: bool) -> None:
        mode = self.context.home()
        if has_journey:
            mode.open_level(mode.journey.levels[0])
        else:
            mode.new_puzzle(self.context.capabilities.first_band, 0.0)
        self.context.lay_way_back()

    def _go_on(self) -> None:
        if not self.mode.go_on():
            self._last_button().action()
