"""The editor's dialogs."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Final

from game.core.editor.helpers import is_within
from game.core.editor.symmetry import Symmetry
from game.core.game import Game
from game.core.puzzle import TIERS, PuzzleError, tier_title
from game.modes.editor.mode import PuzzleEditor
from game.profile.band import MOST_SIDE
from game.profile.editor.sketch import LEAST_SIDE, Sketch, after_step
from game.text import phrase, tr, tr_in, tr_plural
from game.ui.board.view import BoardView
from game.ui.framework.column import GAP, Column
from game.ui.framework.long_list import PER_PAGE, LongList
from game.ui.framework.screen import Context, Screen, complaint
from game.ui.framework.sheet import Sheet
from game.ui.screens.editor.words import SYMMETRIES
from game.ui.screens.exchange.importing import Receiver
from game.ui.screens.exchange.opening import OpenPage
from game.ui.screens.exchange.share import SharePage
from game.ui.screens.play.bands import TIER_NOTES
from game.ui.toolkit.box import TARGET
from game.ui.toolkit.widgets import Action, Button, CardButton, Message, option

PICTURE: Final = 96
SIDES: Final = (5, 7, 10)  # of the blank boards on offer


class EditorSheet(Sheet, Receiver):
    width = 420

    def __init__(self, context: Context, mode: PuzzleEditor) -> None:
        super().__init__(context)
        self.mode = mode
        self.take = lambda game: self.closing(mode.start_from, game)()

    def closing(self, act: Callable[..., object], *arguments: object) -> Action:
        """The sheet closes, unless the act raises."""

        def act_and_close() -> None:
            act(*arguments)
            self.back()

        return act_and_close

    def instead(self, dialog: Callable[[Context, PuzzleEditor], Screen]) -> Action:
        def swap() -> None:
            self.back()
            self.context.open(lambda context: dialog(context, self.mode))

        return swap


class DraftMenu(EditorSheet):
    """What a small window has no room for."""

    title = phrase("This draft")

    def build(self, column: Column) -> None:
        mode = self.mode
        buttons = [
            Button("new", tr("New"), self.instead(NewDraftMenu)),
            Button("size", tr("Size"), self.instead(DraftSizeMenu)),
        ]
        if not mode.sketch.is_to_solve:
            label = tr(SYMMETRIES[mode.draft.symmetry])
            buttons.append(Button("symmetry", label, self.instead(SymmetryMenu)))
        share, has_numbers = self.instead(DraftSharePage), bool(mode.sketch.number_count)
        column.grid([*buttons, Button("share", tr("Share"), share, enabled=has_numbers)], 2)
        if any(mode.sketch.drawing):
            clear = self.closing(mode.clear_drawing)
            column.row(Button("clear-drawing", tr("Clear the drawing"), clear))


class NewDraftMenu(EditorSheet):
    title = phrase("New draft")

    def __init__(self, context: Context, mode: PuzzleEditor) -> None:
        super().__init__(context, mode)
        self._job = "solve" if mode.sketch.is_to_solve else "own"
        self.take = lambda game: self.closing(mode.start_from, game, self._job == "solve")()

    def _choose_job(self, job: str) -> None:
        self._job = job

    def build(self, column: Column) -> None:
        mode, to_solve = self.mode, self._job == "solve"
        jobs = {"own": tr("Make your own"), "solve": tr("Type one in to solve")}
        column.choice(jobs, self._job, self._choose_job, "job")
        column.text(tr("Start with a blank board"), 15, "SemiBold")
        blanks = [
            Button(f"blank:{n}", f"{n}×{n}", self.closing(mode.start, Sketch.blank(n, n, to_solve)))
            for n in SIDES
        ]
        custom = Button("custom", tr("Custom"), self.instead(partial(DraftSizeMenu, job=self._job)))
        column.row(*blanks, custom, weights=[4, 4, 4, 5])
        detail = tr("{band}; it then sets no record", band=self.context.free_play.attempt.band.name)
        label = tr("From the current puzzle")
        current = Button("current", label, self._from_current, detail=detail)
        # As a puzzle to solve it could be studied off the clock.
        column.row(replace(current, enabled=not to_solve), height=54)
        opening = self.opener(partial(OpenPage, take=self.take))
        others = [Button("import", tr("Open a puzzle"), opening)]
        if count := len(mode.draft.earlier):
            earlier = self.instead(EarlierDrafts)
            others.append(Button("earlier", tr("Earlier drafts ({count})", count=count), earlier))
        column.row(*others)

    def _from_current(self) -> None:
        assert self.take
        try:
            self.take(Game(self.context.free_play.game.puzzle))
        except PuzzleError as error:
            self.say(complaint(tr("Cannot open that"), error))


class DraftSizeMenu(EditorSheet):
    title = phrase("Size")

    def __init__(self, context: Context, mode: PuzzleEditor, job: str | None = None) -> None:
        """With a job it starts a blank draft, and without one it resizes this draft."""
        super().__init__(context, mode)
        self._job = job
        self._size = mode.sketch.size

    def _change(self, columns: int, rows: int) -> None:
        self._size = columns, rows

    def build(self, column: Column) -> None:
        columns, rows = self._size
        column.size_steppers(self._size, range(LEAST_SIDE, MOST_SIDE + 1), self._change)
        size = f"{columns}×{rows}"
        if self._job is None:
            column.text(tr("The top left corner stays as it is."), 13, align="centre", soft=True)
            label = tr("Resize to {size}", size=size)
            apply = self.closing(self.mode.resize, columns, rows)
        else:
            blank = Sketch.blank(columns, rows, self._job == "solve")
            label = tr("Start a blank {size}", size=size)
            apply = self.closing(self.mode.start, blank)
        column.row(Button("apply", label, apply, "good"))


class SymmetryMenu(EditorSheet):
    title = phrase("Symmetry")

    def build(self, column: Column) -> None:
        column.text(tr("From now on, numbers are placed and removed in this pattern."))
        column.grid([self._option(each) for each in Symmetry], 2)

    def _option(self, symmetry: Symmetry) -> Button:
        id, label = f"symmetry:{symmetry.value}", tr(SYMMETRIES[symmetry])
        choose = self.closing(self.mode.set_symmetry, symmetry)
        return option(id, label, choose, symmetry is self.mode.draft.symmetry)


class HelperMenu(EditorSheet):
    def options(self, column: Column, act: Callable[[str], None], offered: list[str]) -> None:
        is_low = self.context.area.h < 400
        buttons = []
        for tier in TIERS:
            button = Button(f"tier:{tier}", tier_title(tier), self.closing(act, tier))
            detail = "" if is_low else tr(TIER_NOTES[tier])
            buttons.append(replace(button, detail=detail, enabled=tier in offered))
        column.grid(buttons, 2 if is_low else 1, height=54)

    def tiers_that_solve_it(self) -> list[str] | None:
        """None while that is being checked."""
        found = self.mode.findings
        return None if found is None else [tier for tier in TIERS if is_within(found.verdict, tier)]


class CompleteMenu(HelperMenu):
    title = phrase("Complete")

    def build(self, column: Column) -> None:
        enough = self.tiers_that_solve_it() or []
        if len(enough) == len(TIERS):
            column.text(tr("This puzzle is already easy, and needs no more numbers."))
            return
        column.text(tr("Adds a few numbers to yours, for one solution. How hard may it be?"))
        self.options(column, self.mode.complete, [tier for tier in TIERS if tier not in enough])


class TrimMenu(HelperMenu):
    title = phrase("Trim")

    def build(self, column: Column) -> None:
        enough = self.tiers_that_solve_it()
        if enough == []:
            column.text(tr("This puzzle already needs a guess, so it can spare no number."))
            return
        column.text(tr("Removes the numbers that a solver can spare. How hard may it get?"))
        self.options(column, self.mode.trim, enough or list(TIERS))


@lru_cache(maxsize=PER_PAGE)  # a scrolling page is built in every frame
def _pictured(entry: str) -> tuple[Sketch, BoardView]:
    sketch = after_step(None, entry)
    return sketch, BoardView(sketch.puzzle, sketch.drawing)


class EarlierDrafts(EditorSheet, LongList):
    title = phrase("Earlier drafts")
    _removed: tuple[str, ...] = ()

    @property
    def double_tap_key(self) -> object:
        return self.mode.draft.earlier

    def build(self, column: Column) -> None:
        entries = self.mode.draft.earlier
        column.text(tr("A draft stays here until you open or remove it."), soft=True)
        for index in self.shown(column, len(entries)):
            self._row(column, index, entries[index])

    def _row(self, column: Column, index: int, entry: str) -> None:
        sketch, view = _pictured(entry)
        picture, rest = column.take(PICTURE).split([0, 1], GAP)
        column.widgets += view.widgets(column.painter, picture, self.context.settings)
        size = f"{sketch.size[0]}×{sketch.size[1]}"
        numbers = tr_plural("{count} number", "{count} numbers", sketch.number_count)
        reopen = Button(f"draft:{index}", size, self.closing(self.mode.reopen, entry))
        column.add(replace(reopen, detail=numbers), rest._replace(w=rest.w - TARGET - GAP))
        remove = Button(f"remove:{index}", tr("Remove"), partial(self._remove, entry), icon="bin")
        column.add(remove, rest._replace(x=rest.right - TARGET, w=TARGET))

    def _remove(self, entry: str) -> None:
        self.mode.remove_earlier(entry)
        self._removed += (entry,)
        self._offer_undo()

    def _put_back(self) -> None:
        self.mode.put_back(self._removed[-1])
        self._removed = self._removed[:-1]
        self._offer_undo()

    def _offer_undo(self) -> None:
        undo = CardButton("put-back", tr_in("a removal", "Undo"), self._put_back)
        self.say(Message(tr("Draft removed"), button=undo) if self._removed else None)


class DraftSharePage(SharePage):
    def __init__(self, context: Context, mode: PuzzleEditor) -> None:
        super().__init__(context, draft=mode.release())
        self._mode = mode

    def build(self, column: Column) -> None:
        found = self._mode.findings
        if found is None or found.verdict.solutions is None:
            column.text(tr("This draft is not yet known to have one solution."), 15, "SemiBold")
        elif found.verdict.solutions == 0:
            column.text(tr("This draft has no solution, so nobody can play it."), 15, "SemiBold")
        elif found.verdict.solutions > 1:
            column.text(tr("This draft still has several solutions."), 15, "SemiBold")
        super().build(column)
