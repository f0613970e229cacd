"""The main screen: the game in progress, its clock, and the ways to another puzzle."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Final

from game.core.grid import EMPTY
from game.core.work import Work
from game.profile.attempt import Attempt
from game.profile.band import DAILY_BAND, Band
from game.ui import dealing
from game.ui.draw.text import clock_text, counted
from game.ui.draw.widgets import Action, Button, Label, Message, Tone, Widget
from game.ui.layout import Plans
from game.ui.puzzle_scene import PuzzleScene
from game.ui.scenes import visit
from game.ui.scenes.play_plans import play_plans
from game.ui.scenes.toolbar import Toolbar

if TYPE_CHECKING:
    from game.ui.app import App

CLOCK_SAVE_SECONDS: Final = 5
GLANCE_SECONDS: Final = 1  # an untouched board seen for less is not offered back
NOTICE_SECONDS: Final = 6  # the least time that a notice stays up, however fast the moves come
PAGE_KEYS: Final = {"escape": "menu", "m": "menu", "?": "help", "ctrl+c": "share", "ctrl+o": "open"}


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


class PlayScene(PuzzleScene):
    def __init__(self, app: "App", attempt: Attempt) -> None:
        super().__init__(app, attempt.game)
        self.attempt = attempt
        self.toolbar = Toolbar(self)
        self._previous: Attempt | None = None
        self._notice_age = 0.0
        self._settle(just_moved=False)

    # --- Another puzzle ---

    def switch_to(self, attempt: Attempt, linked: bool = False) -> None:
        self.app.input.interrupt()
        self.cancel_jobs()
        left = self.attempt
        if attempt is not left:
            # After two stray taps on New, the way back still leads to the game with work in it.
            if left.game.steps or (
                left.seconds > GLANCE_SECONDS and not (self._previous and self._previous.unfinished)
            ):
                self._previous = left
            if (self._previous and self._previous.key == attempt.key) or (
                left.finished and self.editor.solved
            ):
                self._previous = None
            self.attempt = attempt = self.app.player.shelf.switch_to(attempt)
            self.set_game(attempt.game)
            self.toolbar = Toolbar(self)
            self.app.save_soon()
        if not linked:
            self.app.host.forget_fragment()
        self.say(self._greeting())
        self._settle(just_moved=False)

    def open_given(self, given: Attempt, linked: bool = False) -> None:
        """A puzzle that brings no moves of its own picks up where the player left it."""
        known = self.app.player.shelf.find(lambda each: each.game.puzzle == given.game.puzzle)
        self.switch_to(known if known and not given.game.steps else given, linked)

    def deal(self, work: Work[Attempt], band: Band, linked: bool = False) -> None:
        self.start("deal", f"Making {band}…", work, partial(self.switch_to, linked=linked))

    def new_puzzle(self, band: Band | None = None, clue_share: float | None = None) -> None:
        band = dealing.nearest_offered(band or self.attempt.band, self.app.kiosk)
        wanted = self.attempt.clue_share if clue_share is None else clue_share
        share = dealing.reachable_share(band, wanted)
        self.deal(dealing.new_attempt(band, self.app.host.fresh_seed(), share), band)

    def choose_band(self, wanted: Band) -> None:
        """Back to the unfinished game of that band, if there is one."""
        band = dealing.nearest_offered(wanted, self.app.kiosk)
        waiting = self.app.player.shelf.find(lambda each: each.band == band and not each.day)
        if waiting and not (waiting is self.attempt and self.editor.solved):
            self.switch_to(waiting)
        else:
            self.new_puzzle(band, 0.0)

    def open_daily(self, day: date | None = None, linked: bool = False) -> None:
        day = day or self.app.host.today()
        if waiting := self.app.player.shelf.find(lambda each: each.day == day):
            self.switch_to(waiting, linked)
        else:
            self.deal(dealing.daily_attempt(day), DAILY_BAND, linked)

    def _greeting(self) -> Message:
        attempt, previous, viewport = self.attempt, self._previous, self.editor.view.viewport
        self.compose(self.app.stage.area)  # sizes the cells
        title = "Daily puzzle" if attempt.day else str(attempt.band)
        notes = [f"{day_name(attempt.day)}."] if attempt.day else []
        if not attempt.unique:
            title = "Not a proper puzzle"
            notes.append("It may have several solutions. Any filling that obeys the rules wins.")
        elif attempt.game.steps:
            notes.append("Here is the board as it was left.")
        elif attempt.day and attempt.day in self.app.player.results().dailies:
            notes.append("You have solved this one before.")
        elif viewport.zoomable:
            notes.append(self._zoom_advice())
        elif not notes:
            notes.append("A new puzzle, with exactly one solution.")
        tone: Tone = "plain" if attempt.unique else "hint"
        if previous is None:
            return Message(title, " ".join(notes), tone)
        back = partial(self.switch_to, previous)
        return Message(title, " ".join(notes), tone, "Back to previous puzzle", back)

    def _zoom_advice(self) -> str:
        if self.app.input.by_touch:
            return "Pinch to zoom, and drag with two fingers."
        return "Scroll to zoom, and drag with the middle button."

    # --- Moves and the win ---

    def moved(self) -> None:
        super().moved()
        self.jobs.pop("win", None)
        if self._notice_age > NOTICE_SECONDS:
            self._dismiss_notice()
        self.app.save_soon()
        self._settle(just_moved=True)

    def _settle(self, just_moved: bool) -> None:
        editor, attempt, app = self.editor, self.attempt, self.app
        editor.locked = editor.view.won = editor.solved
        if not editor.solved:
            return
        if just_moved:
            editor.celebrate()
        notes = [f"{counted(attempt.hints, 'hint')}." if attempt.hints else "No hints."]
        title = "Solved" if app.settings.hide_clock else f"Solved in {clock_text(attempt.seconds)}"
        if not attempt.finished:
            attempt.finished = True
            best = app.player.results().of(attempt.band).best
            app.player.record(attempt, app.host.today())
            if best not in (None, app.player.results().of(attempt.band).best):
                notes.append(f"Your best on {attempt.band}.")
            if attempt.day and (run := app.player.results().streak(app.host.today())) > 1:
                notes.append(f"{run} days in a row.")
        elif just_moved:
            title, notes = "Solved again", ["Only the first solve counts."]
        self.say(Message(title, " ".join(notes), "good"))
        self.start("win", "", self.hinter.techniques(), self._name_techniques)

    def _name_techniques(self, techniques: str) -> None:
        if self.message and self.message.title.startswith("Solved"):
            self.say(self.message._replace(text=f"{self.message.text} {techniques}"))

    def hint_taken(self) -> None:
        if not self.attempt.finished:
            self.attempt.hints += 1
            self.app.save_soon()

    def lesson_link(self, technique: str) -> tuple[str, Action | None]:
        return "Lesson", partial(visit, self.app, "lesson", technique)

    def run_clock(self, seconds: float) -> bool:
        attempt, before = self.attempt, self.attempt.seconds
        if not attempt.finished and "deal" not in self.jobs:
            attempt.seconds += seconds
        due = attempt.seconds // CLOCK_SAVE_SECONDS != before // CLOCK_SAVE_SECONDS
        if due and not self.app.input.contacts.down:  # a gesture will save when it ends
            self.app.save_soon()
        return int(attempt.seconds) != int(before) and not self.app.settings.hide_clock

    def update(self, seconds: float) -> bool:
        self._notice_age = self._notice_age + seconds if self.app.notices else 0
        return super().update(seconds)

    # --- What is on screen ---

    def say(self, message: Message | None) -> None:
        if self._notice_age > 0.5:  # it has been seen, and the player has asked for something else
            self._dismiss_notice()
        super().say(message)

    def _dismiss_notice(self) -> None:
        self.app.notices[:1], self._notice_age = [], 0.0

    def card_message(self) -> Message | None:
        if self.app.notices and not self.progress():
            return self.app.notices[0]._replace(link="OK", action=self._dismiss_notice)
        return super().card_message()

    def caption(self) -> str:
        parts = [f"Daily, {day_name(self.attempt.day)}"] if self.attempt.day else []
        left = self.game.board.count(EMPTY)
        stuck = not left and not self.editor.locked
        parts.append("Full, but with clashes" if stuck else f"{counted(left, 'cell')} left")
        if "clock" not in self.layout.slots and not self.app.settings.hide_clock:
            parts.append(clock_text(self.attempt.seconds))
        return " · ".join(parts)

    def current_plans(self) -> Plans:
        return play_plans(self.editor.locked, "" if self.editor.locked else self.toolbar.row)

    def part(self, name: str) -> Widget | None:
        app, band = self.app, self.attempt.band
        match name:
            case "title":
                return Label("Slant", 30 if self.layout.wide else 26, "Bold")
            case "clock" if not app.settings.hide_clock:
                time = clock_text(self.attempt.seconds)
                return Label(time, 20, "SemiBold", "right", app.painter.theme.soft)
            case "size" | "tier":
                label = band.size if name == "size" else (band.tier or "tier").capitalize()
                drop = partial(visit, app, name, self.layout.slots[name])
                return Button(label, drop, badge="down", name=name)
            case "new" | "new-puzzle":
                return Button("New" if name == "new" else "New puzzle", self.new_puzzle, name="New")
            case "next":
                return Button("Next puzzle", self.new_puzzle, "good")
            case "daily":
                return Button("Daily", self.open_daily)
            case "menu":
                return Button("Menu", partial(visit, app, "menu"))
        return self.toolbar.part(name) or super().part(name)

    def key(self, name: str) -> bool:
        if super().key(name) or self.toolbar.key(name):
            return True
        if name == "n" or (name == "enter" and self.editor.locked):
            self.new_puzzle()
        elif name == "d":
            self.open_daily()
        elif name in PAGE_KEYS and not (self.app.kiosk and name.startswith("ctrl+")):
            visit(self.app, PAGE_KEYS[name])
        else:
            return False
        return True
