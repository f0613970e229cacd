"""Before a duel: who plays, at what level, and on what boards."""

from dataclasses import replace
from functools import cache, partial
from typing import Final

from game.core.puzzle import TIERS, tier_title
from game.core.work import finish
from game.modes.duel.dealing import TurnedPuzzle, deal_puzzles
from game.modes.duel.match import Duel
from game.modes.duel.terms import SIDES_OFFERED
from game.profile.band import FIRST_BAND, Band
from game.profile.duel import Handicap, Match, Pace, waiting_match
from game.profile.settings import Settings
from game.text import phrase, tr
from game.ui.board.view import BoardView
from game.ui.board.viewport import PADDING, RIM, SMALL_CELL
from game.ui.framework.column import Column
from game.ui.framework.screen import Context, Screen
from game.ui.framework.sheet import Sheet
from game.ui.input.commands import Command
from game.ui.screens.duel.layout import arrange
from game.ui.screens.duel.looks import SIDES, CoveredBoard, Words, colour_of, name_of
from game.ui.screens.duel.match import DuelScreen
from game.ui.screens.duel.sides import is_at_a_desk
from game.ui.toolkit.art import SmallBoard
from game.ui.toolkit.box import TARGET, Box, clamp, stacked
from game.ui.toolkit.painter import Align
from game.ui.toolkit.widgets import Action, Button, Label, Panel, Widget, option

CHOICES: Final[dict[Handicap | Pace, tuple[str, str]]] = {
    Handicap.ROOKIE: (phrase("Rookie"), phrase("Over half is drawn, and every number shows")),
    Handicap.CASUAL: (phrase("Casual"), phrase("About a third is drawn for you")),
    Handicap.ACE: (phrase("Ace"), phrase("The whole puzzle, with no help")),
    Pace.GENTLE: (phrase("Gentle"), phrase("A diagonal about every 5 seconds")),
    Pace.BRISK: (phrase("Brisk"), phrase("A diagonal every 2 or 3 seconds")),
    Pace.FIERCE: (phrase("Fierce"), phrase("A diagonal about every second")),
}
PICTURED_SECONDS: Final = 20  # the computer's picture shows how far it gets in this time
LEAST_WITH_NUMBERS: Final = 120


@cache
def _sample() -> tuple[TurnedPuzzle, TurnedPuzzle]:
    return finish(deal_puzzles(FIRST_BAND, seed=1))


class BoardsMenu(Sheet):
    title = phrase("Size and difficulty")

    def __init__(self, context: Context, lobby: "DuelLobby") -> None:
        super().__init__(context)
        self._lobby = lobby

    def _choose(self, side: int, tier: str | None) -> None:
        self._lobby.band = Band(side, side, tier)

    def build(self, column: Column) -> None:
        # A race has no zoom, so only boards on which a finger can hit a cell are offered.
        room = arrange(self.context.area, against_computer=False).places[0].board
        fits = (room.w - 2 * PADDING) / SMALL_CELL - 2 * RIM
        side, _, tier = self._lobby.band
        sizes = {each: f"{each}×{each}" for each in SIDES_OFFERED if each <= max(fits, side, 6)}
        column.choice(sizes, side, lambda to: self._choose(to, tier), "size")
        tiers: dict[str | None, str] = {each: tier_title(each) for each in TIERS}
        column.choice(tiers, tier, partial(self._choose, side), "tier")
        column.row(Button("done", tr("Done"), self.back, "good", size=17))


class DuelLobby(Screen):
    is_arcade = True
    start_means = Command.ACCEPT
    starts_at = ("start",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._waiting = waiting_match(context.player.store)
        first, second, self.band, *_ = self._waiting or Match()
        self._levels = [first, Handicap.ACE]
        self._pace = Pace.GENTLE
        self._is_alone = isinstance(second, Pace)
        self._choose(1, second)

    def handle_events(self) -> bool:
        """A match that waits comes first, at its pause."""
        match, self._waiting = self._waiting, None
        if match:
            self._play(match)
        return False

    def _entrant(self, side: int) -> Handicap | Pace:
        return self._pace if side and self._is_alone else self._levels[side]

    def _choose(self, side: int, choice: Handicap | Pace) -> None:
        if isinstance(choice, Pace):
            self._pace = choice
        else:
            self._levels[side] = choice

    def _play_alone(self, is_alone: bool) -> None:
        self._is_alone = is_alone

    def _start(self) -> None:
        self._play(Match(self._levels[0], self._entrant(1), self.band))

    def _play(self, match: Match) -> None:
        duel = Duel(self.context.host, self.context.player.store, match)
        self.context.open(partial(DuelScreen, duel=duel))

    def shortcuts(self) -> dict[Command, Action]:
        return {Command.ACCEPT: self._start}

    def compose(self, area: Box) -> list[Widget]:
        is_wide, gap = area.w >= area.h, clamp((max(area.w, area.h) - 330) / 36, 6, 16)
        row = clamp(min(area.w, area.h) / 11, TARGET, 58)
        inner = area.inset(gap + 2)
        inner = inner.middle(min(inner.w, 1100), min(inner.h, 900))
        top = inner._replace(h=row)
        start = inner._replace(y=inner.bottom - row - 4, h=row + 4)
        if is_wide:
            back, title, company = top.split([0, 1, 1], gap)
        else:
            back, title = top.split([0, 1], gap)
            company = top.moved(0, row + gap)
        boards, start = start.split([1, 1], gap)
        menu = self.opener(partial(BoardsMenu, lobby=self))
        room = inner._replace(y=company.bottom + gap, h=start.y - company.bottom - 2 * gap)
        cards = room.split([1, 1], gap) if is_wide else stacked(room, [(room.h - gap) / 2] * 2, gap)
        together, alone = company.split([1, 1], 6)
        play_alone, is_alone = self._play_alone, self._is_alone
        for_two = option("together", tr("Two players"), partial(play_alone, False), not is_alone)
        for_one = option("alone", tr("One player"), partial(play_alone, True), is_alone)
        return [
            Button("back", tr("Back"), self.back, "flat", "back", box=back),
            Label(tr("Duel"), row * 0.6, "Bold", box=title),
            replace(for_two, size=max(row * 0.32, 15), box=together),
            replace(for_one, size=max(row * 0.32, 15), box=alone),
            *(widget for side in SIDES for widget in self._card(side, cards[side], row, gap)),
            Button("band", self.band.name, menu, badge="down", size=row * 0.36, box=boards),
            Button("start", tr("Start"), self._start, "good", size=row * 0.4, box=start),
        ]

    def _card(self, side: int, card: Box, row: float, gap: float) -> list[Widget]:
        theme, chosen, inner = self.context.painter.theme, self._entrant(side), card.inset(gap)
        choices = inner._replace(y=inner.bottom - row, h=row).split([1, 1, 1], 5)
        room, size = inner._replace(h=inner.h - row - gap), row * 0.31
        align: Align = "centre" if room.h > max(room.w * 0.7, 220) else "left"
        if align == "centre":
            name, picture, note = stacked(room, [2.4 * size, room.h - 2.4 * size - 44, 36], 4)
        else:
            width = min(room.h, room.w * (0.5 if room.w > 280 else 0.38))
            picture, words = room.split([width, room.w - width - gap - 4], gap + 4)
            height = min(words.h, 8 * size)
            top = min(2.2 * size, height * 0.36)
            name, note = stacked(words, [top, height - top], 0)
        colour = colour_of(side, theme)
        widgets = [
            Panel(theme.card, colour, box=card),
            *self._picture(side, picture.square),
            Words(self._title(side), size * 1.45, "Bold", align, colour, box=name),
            Label(tr(CHOICES[chosen][1]), size, align=align, box=note),
        ]
        options: list[Handicap | Pace] = [*Pace] if isinstance(chosen, Pace) else [*Handicap]
        for each, box in zip(options, choices, strict=True):
            id, choose = f"side-{side}:{each.name.lower()}", partial(self._choose, side, each)
            button = option(id, tr(CHOICES[each][0]), choose, each is chosen)
            widgets.append(replace(button, size=max(size, 15), group=self._title(side), box=box))
        return widgets

    def _title(self, side: int) -> str:
        context = self.context
        if self._is_alone or context.device.pads or not is_at_a_desk(context):
            return name_of(side, self._is_alone)
        return tr("2 · Mouse") if side else tr("1 · Keyboard")

    def _picture(self, side: int, box: Box) -> list[Widget]:
        """What this side would start a round with."""
        painter, dealt, chosen = self.context.painter, _sample()[side], self._entrant(side)
        if isinstance(chosen, Pace):
            steps = dealt.steps[: round(PICTURED_SECONDS / chosen.value)]
            done = frozenset(step.cell for step in steps)
            return [CoveredBoard(dealt.puzzle.columns, done, box=box)]
        puzzle, board, _ = dealt.board_for(chosen)
        colour = colour_of(side, painter.theme)
        if box.w < LEAST_WITH_NUMBERS:
            return [SmallBoard(puzzle, board, colour, painter.theme.paper, box=box)]
        view = BoardView(puzzle, board)
        view.colour = colour
        return view.widgets(painter, box, Settings())
