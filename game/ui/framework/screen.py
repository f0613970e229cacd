"""What every screen has, and all that it may see and ask for."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final, Protocol, TypeAlias

from game.modes.capabilities import Capabilities
from game.modes.free_play.mode import FreePlay
from game.modes.task import Task
from game.profile.player import Player
from game.profile.scores import Scores
from game.text import sentence, sentences, stopped, tr
from game.ui.board.controller import BoardContext
from game.ui.framework.notices import Notices
from game.ui.framework.routes import Route, ToWholeMessage
from game.ui.input.commands import Command
from game.ui.input.contacts import GestureHandler
from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import Box, clamp
from game.ui.toolkit.widgets import Action, Button, CardButton, Control, Message, Widget

QUIET_SECONDS: Final = 0.15  # work that ends sooner shows no progress

# Another feature's screen goes by its route. A feature makes its own dialogs.
Destination: TypeAlias = Route | Callable[["Context"], "Screen"]


class Context(BoardContext, Protocol):
    last_frame: float  # an event may be as old as this
    capabilities: Capabilities
    player: Player
    scores: Scores
    free_play: FreePlay
    notices: Notices
    running: bool  # False once the player has quit
    in_sight: bool  # False while the window is hidden, or lacks the focus and so may be
    end_visit: Action | None  # on a public screen

    @property
    def area(self) -> Box:
        """What can be used of the window."""

    @property
    def whole(self) -> Box:
        """The window, notches and all."""

    @property
    def is_touched(self) -> bool:
        """Whether a finger or a mouse button is down."""

    @property
    def chosen_language(self) -> str:
        """A code, or "system"."""

    def choose_language(self, choice: str) -> None: ...

    def controls(self) -> list[Control]:
        """The top screen's controls that can be pressed."""

    def open(self, destination: Destination) -> None: ...

    def close(self, screen: object) -> None:
        """And all above it."""

    def home(self, then: Command | None = None) -> FreePlay:
        """Close all but the play screen, and give it a command if there is one."""

    def play_from(self, screen: object) -> FreePlay:
        """As `home`, but Back from the board then returns to this screen, if it is open."""

    def lay_way_back(self) -> None:
        """For a board that no screen led to: by the one that offers its puzzle, to Home."""

    def go_back(self) -> bool:
        """To where `play_from` was last called. False if there is no such place."""


class Screen:
    covers = True  # False for a sheet, with the screen below showing round it
    title = ""  # a phrase, translated when it is shown
    shows_messages = False  # then they come on a sheet
    shows_round_sheets = True  # False in a race, where a stopped clock must buy no thinking time
    is_arcade = False  # in the dark theme of races; a sheet follows the screen below
    is_play = False  # a phone's screen stays on for it
    only_animates = False  # `update` changes no control, so one composing a frame is enough
    start_means = Command.MENU  # a pad's Start button
    starts_at: tuple[str, ...] = ()  # the IDs of controls that the focus may start on

    def __init__(self, context: Context) -> None:
        self.context = context
        self.message: Message | None = None
        self.message_words = ""  # the message, as it was spoken
        self.focus: str | None = None  # a control's ID
        self.focus_box: Box | None = None  # where that control was last seen
        self.task = Task()
        self.ignores_input_until = 0.0  # after a flurry that was meant for something else

    # --- Each frame ---

    def update(self, seconds: float) -> bool:
        """Called on the top screen, with the time spent in sight. True to redraw."""
        return False

    def handle_events(self) -> bool:
        """Answer its mode's events, with words, sound and effects. True if there were any."""
        return False

    def compose(self, area: Box) -> list[Widget]:
        raise NotImplementedError

    @property
    def tasks(self) -> tuple[Task, ...]:
        return (self.task,)

    # --- Words ---

    def say(self, message: Message | None, places: str = "") -> None:
        """`places` is only spoken."""
        self.message = message
        if message:
            if not self.shows_messages:
                self.context.open(ToWholeMessage(message))
            self.message_words = sentences(spoken(message), places)
            self.context.host.announce(self.message_words)

    @property
    def paints_much(self) -> bool:
        """Meanwhile its frames have little time for slow work."""
        return False

    @property
    def rest_seconds(self) -> float:
        """How long it can do without `update`, once nothing moves. A race's clock cannot wait."""
        return 0 if self.is_arcade and self.is_play else 0.5

    def heading(self) -> str:
        return tr(self.title)

    def introduction(self) -> str:
        """For a screen reader, when it comes to the top. Without one, its labels are read."""
        return ""

    # --- Input ---

    @property
    def double_tap_key(self) -> object:
        """What its controls act on. When this changes, a second tap is no repeat of the first."""
        return None

    def handler_at(self, press: Pointer, pressing: GestureHandler | None) -> GestureHandler | None:
        """`pressing` is the handler of the control there, if there is one."""
        return pressing

    def shortcuts(self) -> dict[Command, Action]:
        """The commands that always mean the same here."""
        return {}

    def command(self, command: Command) -> bool:
        """True if the screen has used it."""
        if act := self.shortcuts().get(command):
            act()
        return act is not None

    def first_focus(self, controls: list[Control]) -> Control | None:
        """Where the focus starts when the keyboard opened this screen."""
        return next((each for each in controls if each.id in self.starts_at), None)

    # --- Coming and going ---

    def opener(self, destination: Destination) -> Action:
        return partial(self.context.open, destination)

    def back(self) -> None:
        self.context.close(self)

    def resume(self) -> None:
        """The screens above have closed."""
        self.catch_up()

    def catch_up(self) -> None:
        """What is saved may have changed, on a screen above or in another window."""

    def unattended(self) -> None:
        """The window has lost the focus, or is about to be hidden."""

    def closed(self) -> None:
        """The screen has left the stack, by whatever way."""


class CursorScreen(Screen):
    """A screen with a board, whose cursor has the keys while no control has the focus."""

    is_play = True

    def cursor_words(self) -> str:
        raise NotImplementedError

    def board_for_focus(self) -> Box | None:
        """Where the arrows find the board."""
        raise NotImplementedError

    def show_cursor(self, is_shown: bool) -> None:
        """Hidden when the focused control has gone, so that another Enter draws nothing."""


class Typing:
    """A screen that takes characters."""

    takes_text = False

    @property
    def takes_digits(self) -> bool:
        """Whether the keypad types digits, in place of its arrows."""
        return False

    def letter(self, letter: str) -> bool:
        """True if the screen has used it, in place of its command."""
        return False

    def typed(self, text: str) -> None: ...

    def field_words(self) -> str:
        """For a screen reader, while no control has the focus."""
        return ""


def spoken(message: Message) -> str:
    return sentences(stopped(message.title), message.text)


def complaint(title: str, error: object) -> Message:
    return Message(title, sentence(str(error)), "bad")


def progress_of(tasks: Iterable[Task]) -> Message | None:
    for task in tasks:
        if task.running and task.title and task.age > QUIET_SECONDS:
            cancel = CardButton("cancel", tr("Cancel"), task.cancel)
            return Message(task.title, button=cancel, progress=round(clamp(task.progress, 0, 1), 2))
    return None


def return_to(context: Context, route: Route) -> None:
    """From the board, in place of Back, which would otherwise lead to the same screen once more."""
    context.play_from(None)
    context.open(route)


def done_buttons(context: Context, size: float = 15) -> list[Button]:
    """On a public screen, the way to make room for the next player."""
    leave = context.end_visit
    return [Button("leave", tr("I’m done"), leave, size=size)] if leave else []
