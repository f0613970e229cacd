"""From a route to its screen."""

from collections.abc import Callable
from functools import partial
from typing import Final, assert_never

from game.ui.framework import routes
from game.ui.framework.routes import Route, To
from game.ui.framework.screen import Context, Screen
from game.ui.screens.duel.lobby import DuelLobby
from game.ui.screens.editor.screen import EditorScreen
from game.ui.screens.exchange.opening import OpenPage
from game.ui.screens.exchange.phone import PhonePage
from game.ui.screens.exchange.share import RacePage, SharePage
from game.ui.screens.home.home import Home
from game.ui.screens.home.journey import JourneyScreen
from game.ui.screens.home.milestone import Milestone
from game.ui.screens.home.today import Today
from game.ui.screens.learning.book import PatternBook
from game.ui.screens.learning.how_to_play import HowToPlay
from game.ui.screens.learning.lessons import LessonScreen
from game.ui.screens.learning.tutorial import TutorialScreen
from game.ui.screens.results import ResultsPage
from game.ui.screens.review import PositionScreen, ReviewScreen
from game.ui.screens.rush.lobby import RushLobby
from game.ui.screens.rush.run import RushScreen
from game.ui.screens.settings import SettingsPage
from game.ui.screens.unfinished import Unfinished
from game.ui.screens.whole_message import WholeMessage

PLAIN: Final[dict[To, Callable[[Context], Screen]]] = {
    To.HOME: Home,
    To.REVIEW: ReviewScreen,
    To.HELP: HowToPlay,
    To.TUTORIAL: TutorialScreen,
    To.LESSONS: PatternBook,
    To.SETTINGS: SettingsPage,
    To.RESULTS: ResultsPage,
    To.TODAY: Today,
    To.UNFINISHED: Unfinished,
    To.OPEN: OpenPage,
    To.SHARE: SharePage,
    To.RACE: RacePage,
    To.PHONE: PhonePage,
    To.RUSH_LOBBY: RushLobby,
    To.RUSH: partial(RushScreen, which="new"),
    To.DAILY_RUSH: partial(RushScreen, which="daily"),
    To.SAVED_RUN: partial(RushScreen, which="saved"),
    To.DUEL_LOBBY: DuelLobby,
    To.EDITOR: EditorScreen,
    To.TYPE_IN: partial(EditorScreen, is_to_solve=True),
}


def screen_for(context: Context, route: Route) -> Screen:
    match route:
        case To():
            return PLAIN[route](context)
        case routes.ToLesson(technique, onward):
            return LessonScreen(context, technique, onward)
        case routes.ToTutorial(onward):
            return TutorialScreen(context, onward)
        case routes.ToJourney(chapter):
            return JourneyScreen(context, chapter)
        case routes.ToMilestone(chapter):
            return Milestone(context, chapter)
        case routes.ToShare():
            return SharePage(context, route)
        case routes.ToWholeMessage(message):
            return WholeMessage(context, message)
        case routes.ToPosition():
            return PositionScreen(context, route)
    assert_never(route)
