"""The side of the app that faces its screens: what they may know, and moving between them."""

from game.host.base import Host
from game.modes.capabilities import Capabilities
from game.modes.free_play.mode import FreePlay
from game.profile.settings import Settings
from game.ui.framework.routes import Route, To
from game.ui.framework.screen import Context, Destination, Screen
from game.ui.input.commands import Command
from game.ui.screens.play.screen import PlayScreen
from game.ui.shell.appearance import Appearance
from game.ui.shell.router import Router
from game.ui.shell.stack import Stack
from game.ui.toolkit.box import Box
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.renderer import Renderer
from game.ui.toolkit.widgets import Action, Control, Widget


class AppContext(Context):
    # These are made anew for each player.
    input: Router
    appearance: Appearance
    play: PlayScreen
    end_visit: Action | None = None

    def __init__(self, host: Host, capabilities: Capabilities, rotate: int) -> None:
        self.host = host
        self.capabilities = capabilities
        self.now = self.last_frame = host.now()
        self.running = True
        self.in_sight = True
        self._is_view_new = True  # then the time since the last frame was spent on something else
        self.renderer = Renderer(host, rotate)
        self.stack = Stack(self.renderer, self._surround)

    @property
    def screen(self) -> Screen:
        return self.stack.top

    @property
    def painter(self) -> Painter:
        return self.renderer.painter

    @property
    def area(self) -> Box:
        return self.renderer.area

    @property
    def whole(self) -> Box:
        return self.renderer.whole

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def is_touched(self) -> bool:
        return self.input.contacts.are_acting

    @property
    def animates(self) -> bool:
        motion, system = self.settings.motion, self.appearance.system
        return not system.reduced_motion if motion == "system" else motion == "full"

    @property
    def chosen_language(self) -> str:
        return self.appearance.chosen_language

    def choose_language(self, choice: str) -> None:
        self.appearance.choose_language(choice)

    def _surround(self) -> list[Widget]:
        return []

    # --- Moving between screens ---

    def controls(self) -> list[Control]:
        return self.stack.controls()

    def open(self, destination: Destination) -> None:
        self.push(destination(self) if callable(destination) else self._screen_for(destination))

    def _screen_for(self, route: Route) -> Screen:
        from game.ui.shell.navigation import screen_for

        return screen_for(self, route)

    def push(self, screen: Screen) -> None:
        self._restack([*self.stack.screens, screen])
        self.stack.handle_events()
        if self.device.by_keyboard:
            self.stack.focus_on(self.screen.first_focus(self.controls()))
            self.stack.invalidate()

    def close(self, screen: object) -> None:
        if above_board := self.stack.leading_to(screen):
            self._restack(self.stack.screens[: len(above_board)])
            self.screen.resume()

    def home(self, then: Command | None = None) -> FreePlay:
        self.input.interrupt()
        if len(self.stack.screens) > 1:
            self.close(self.stack.screens[1])
        self.play.focus = None
        if then:
            self.play.command(then)
        self.stack.invalidate()
        return self.free_play

    def play_from(self, screen: object) -> FreePlay:
        self.stack.way_back = self.stack.leading_to(screen)
        return self.home()

    def lay_way_back(self) -> None:
        routes = filter(None, [To.HOME, self.play.origin])
        self.stack.way_back = list(map(self._screen_for, routes))

    def go_back(self) -> bool:
        screens, self.stack.way_back = self.stack.way_back, []
        for screen in screens:
            screen.catch_up()
            self.push(screen)
        return bool(screens)

    def _restack(self, screens: list[Screen]) -> None:
        self.input.interrupt()
        before = self.stack.backmost
        self.stack.replace(screens)
        self.appearance.refit()
        if self.stack.backmost is not before:
            self._is_view_new = True
            if self.animates and self.last_frame != self.now:
                self.renderer.begin_wipe(self.now)
