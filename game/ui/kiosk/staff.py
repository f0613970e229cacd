"""The staff's screens: a PIN, then the counts, the scores, two checks and the way out."""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import Final

from game.modes.pin_lock import PinLock
from game.profile.scores import Score
from game.profile.store import Store
from game.profile.venue.counts import Counts, total
from game.profile.venue.display import VOLUME, volume_of
from game.text import phrase, tr
from game.text.quantities import day_name, large_number, percentage
from game.ui.framework.column import GAP, ROW, Column
from game.ui.framework.long_list import LongList
from game.ui.framework.page import Page
from game.ui.framework.screen import Context, Screen
from game.ui.framework.sheet import Sheet
from game.ui.input.pointer import Pointer
from game.ui.screens.exchange.handing import hand_over
from game.ui.toolkit.box import TARGET, Box, Spot, clamp, stacked
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.text import Weight
from game.ui.toolkit.widgets import Action, Button, Label, Message, Panel, Widget

DAYS_SHOWN: Final = 31
TYPE: Final = 18
SQUARES: Final = 12  # each way, in the touch test


class DangerButton(Button):
    """In coral, with a bin."""

    def draw(self, painter: Painter) -> None:
        coral = painter.theme._replace(ink=painter.theme.coral_text)
        Button.draw(replace(self, badge="bin"), painter.with_theme(coral))


class PinPad(Sheet):
    title = phrase("Staff PIN")
    width = 320

    def __init__(self, context: Context, lock: PinLock, let_in: Action) -> None:
        super().__init__(context)
        self._lock, self._let_in = lock, let_in
        self._digits = ""
        self._status = tr("Enter the PIN")

    def build(self, column: Column) -> None:
        column.text("• " * len(self._digits) or self._status, 18, "SemiBold", "centre")
        keys = [Button(each, each, partial(self._add, each), size=20) for each in "1234567890"]
        keys.insert(9, Button("clear", tr("Clear"), self._clear))
        column.grid([*keys, Button("ok", tr("OK"), self._try, "primary")], 3, height=56)

    def _add(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:8]

    def _clear(self) -> None:
        self._digits = ""

    def _try(self) -> None:
        digits, self._digits, now = self._digits, "", self.context.now
        if not digits:  # the second half of a double tap is no try
            return
        if self._lock.opens_to(digits, now):
            self.back()
            self._let_in()
        else:
            is_locked = self._lock.is_locked(now)
            self._status = tr("Locked for a minute") if is_locked else tr("Wrong PIN")


class StaffPage(Page):
    title = phrase("Staff")
    width = 1280

    def __init__(self, context: Context, store: Store, volume: float, quit: Action) -> None:
        """`volume` is the operator's setting."""
        super().__init__(context)
        self._store, self._volume, self._quit, self._counts = store, volume, quit, Counts(store)
        self._days = self._counts.by_day()
        self._confirming = False

    def build(self, column: Column) -> None:
        parts = column.split([2, 3] if column.width >= 600 else [1])
        self._add_buttons(parts[0])
        self._add_counts(parts[-1])
        column.join(parts)

    def _add_buttons(self, column: Column) -> None:
        volume = round(100 * volume_of(self._store, self._volume))
        words = tr("Volume: {share}", share=percentage(volume / 100))
        quieter, louder = (partial(self._set_volume, volume + step) for step in (-10, 10))
        column.row(
            Button("quieter", "−", quieter, enabled=volume > 0, group=words, size=24),
            Label(words, TYPE, "SemiBold", "centre"),
            Button("louder", "+", louder, enabled=volume < 100, group=words, size=24),
            weights=[1, 2.4, 1],
        )
        column.row(Button("touch-test", tr("Touch test"), self.opener(TouchTest), size=TYPE))
        column.row(Button("download", tr("Download the counts"), self._download, size=TYPE))
        column.row(Button("remove-score", tr("Remove a score"), self.opener(ScoreList), size=TYPE))
        if self._confirming:
            keep = partial(self._confirm, False)
            column.text(tr("Clear every score, for good?"), 18, "SemiBold", "centre")
            column.row(
                DangerButton("clear-them", tr("Clear them"), self._clear, size=TYPE),
                Button("keep-them", tr("Keep them"), keep, "primary", size=TYPE),
            )
        else:
            ask = partial(self._confirm, True)
            column.row(DangerButton("clear-scores", tr("Clear the scores"), ask, size=TYPE))
        column.row(Button("quit", tr("Quit Slant"), self._quit, size=TYPE))

    def _add_counts(self, column: Column) -> None:
        today, size = self.context.host.today(), clamp(column.width / 26, 14, 26)
        lately = {day: n for day, n in self._days.items() if 0 <= (today - day).days < DAYS_SHOWN}
        _add_line(column, size * 0.75, "SemiBold", "", tr("Visits"), tr("Solves"), tr("Rush runs"))
        for name, days in ((tr("In all"), self._days), (tr("The last 31 days"), lately)):
            _add_line(column, size, "Bold", name, *map(large_number, total(days.values())))
        for day, counts in reversed(lately.items()):
            _add_line(column, size, "Regular", day_name(day), *map(large_number, counts))
        note = tr("Only these counts are kept, and nothing about any visitor.")
        column.text(note, size * 0.8, soft=True)

    def _download(self) -> None:
        hand_over(self, "slant-counts.csv", self._counts.as_csv())

    def _set_volume(self, percent: int) -> None:
        self._store.put(VOLUME, {self._volume: clamp(percent / 100, 0, 1)})
        self.context.sounds.play("hint")

    def _confirm(self, confirming: bool) -> None:
        self._confirming, self.message = confirming, None

    def _clear(self) -> None:
        self._confirming = False
        self.say(_outcome(tr("Scores cleared"), is_stored=self.context.scores.clear()))


class TouchTest(Screen):
    """Squares fill where they are touched, to find dead spots. A disc follows each finger."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._touched: set[tuple[int, int]] = set()
        self._fingers: dict[object, Spot] = {}

    def follow(self, pointer: Pointer) -> None:
        if self._fingers.pop(pointer.contact, None) or pointer.phase == "down":
            (x, y), whole = pointer.spot, self.context.whole
            self._touched.add((int(x / whole.w * SQUARES), int(y / whole.h * SQUARES)))
            if pointer.phase in ("down", "move"):
                self._fingers[pointer.contact] = pointer.spot

    def compose(self, area: Box) -> list[Widget]:
        theme, whole, widgets = self.context.painter.theme, self.context.whole, list[Widget]()
        first = Box(0, 0, whole.w / SQUARES, whole.h / SQUARES)
        for x, y in product(range(SQUARES), repeat=2):
            fill = theme.teal_text if (x, y) in self._touched else theme.card
            box = first.moved(x * first.w, y * first.h).inset(1)
            widgets.append(Panel(fill, theme.edge, 4, box=box))
        words, back = stacked(area.middle(260, 112), [56, ROW], GAP)
        discs = [Box(*spot).middle(80, 80) for spot in self._fingers.values()]
        return [
            *widgets,
            Panel(theme.paper, theme.edge, box=area.middle(284, 136)),
            Label(tr("Sweep a finger over every square."), align="centre", box=words),
            Button("back", tr("Back"), self.back, "primary", box=back),
            *(Panel(theme.amber, theme.ink, 40, box=box) for box in discs),
        ]


class ScoreList(Sheet, LongList):
    """Every stored score, the latest first."""

    title = phrase("Remove a score")
    width = 520

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._scores = context.scores.all()[::-1]
        self._doubted: Score | None = None

    def build(self, column: Column) -> None:
        if not self._scores:
            column.text(tr("There are no scores."), soft=True)
        for score in (self._scores[index] for index in self.shown(column, len(self._scores))):
            line = column.take(TARGET)
            if score == self._doubted:  # one card holds the score and its question
                card = line._replace(h=TARGET + GAP + ROW).inset(-3)
                column.add(Panel(column.theme.coral_tint, column.theme.coral_text, 13), card)
            else:
                column.add(Panel(column.theme.card, radius=11), line)
            inner = line._replace(x=line.x + 10, w=line.w - 10)
            initials, points, day, button = inner.split([2, 2.4, 4.6, 3], 6)
            column.add(Label(score.initials, 17, "Bold"), initials)
            column.add(Label(large_number(score.points), 15, "SemiBold", "right"), points)
            column.add(Label(day_name(score.day), 13, align="centre"), day)
            if score != self._doubted:
                ask = partial(self._doubt, score)
                column.add(Button(f"remove:{score.key}", tr("Remove"), ask), button)
                continue
            column.add(Button("keep-it", tr("Keep"), partial(self._doubt, None), "primary"), button)
            remove = partial(self._remove, score)
            column.row(DangerButton("remove-it", tr("Remove it for good"), remove))

    def _doubt(self, score: Score | None) -> None:
        self._doubted, self.message = score, None
        for widget in self.compose(self.context.area):
            if isinstance(widget, Button) and widget.id == "remove-it":
                self.reveal(widget)

    def _remove(self, score: Score) -> None:
        self.say(_outcome(tr("Score removed"), is_stored=self.context.scores.remove({score.key})))
        self._scores, self._doubted = self.context.scores.all()[::-1], None


def _outcome(done: str, is_stored: bool) -> Message:
    text = tr("The scores cannot be written yet; kiosk.log may say why.")
    return Message(done, tone="good") if is_stored else Message(tr("Not saved yet"), text, "bad")


def _add_line(column: Column, size: float, weight: Weight, day: str, *numbers: str) -> None:
    line = column.take(max(2.4 * size, 36), gap=4)
    if day:
        column.add(Panel(column.theme.card, column.theme.outline, 11), line)
    first, *rest = line.inset(size / 2, 0).split([2 if line.w > 400 else 1.4, 1, 1.1, 1], 2)
    column.add(Label(day, size, weight), first)
    for number, box in zip(numbers, rest, strict=True):
        column.add(Label(number, size, weight, "right"), box)
