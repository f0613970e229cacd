"""From a route to its screen. mypy fails here if a route has none."""

from typing import assert_never

from game.ui.framework import routes
from game.ui.framework.routes import Route, To
from game.ui.framework.screen import Context, Screen
from game.ui.screens.duel.lobby import DuelLobby
from game.ui.screens.editor.screen import EditorScreen
from game.ui.screens.exchange.export import ExportPage
from game.ui.screens.exchange.opening import OpenPage
from game.ui.screens.exchange.phone import PhonePage
from game.ui.screens.exchange.race import RacePage
from game.ui.screens.exchange.share import SharePage
from game.ui.screens.home.home import Home
from game.ui.screens.home.journey import JourneyScreen
from game.ui.screens.home.milestone import Milestone
from game.ui.screens.home.today import Today
from game.ui.screens.learning.book import PatternBook
from game.ui.screens.learning.how_to_play import HowToPlay
from game.ui.screens.learning.lessons import LessonScreen
from game.ui.screens.learning.tutorial import TutorialScreen
from game.ui.screens.results import ResultsPage
from game.ui.screens.review.position import PositionScreen
from game.ui.screens.review.solve import ReviewScreen
from game.ui.screens.rush.lobby import RushLobby
from game.ui.screens.rush.run import RushScreen
from game.ui.screens.settings import SettingsPage
from game.ui.screens.unfinished import Unfinished
from game.ui.screens.whole_message import WholeMessage


def screen_for(context: Context, route: Route) -> Screen:
    match route:
        case To.HOME:
            return Home(context)
        case To.REVIEW:
            return ReviewScreen(context)
        case To.HELP:
            return HowToPlay(context)
        case To.TUTORIAL:
            return TutorialScreen(context)
        case To.LESSONS:
            return PatternBook(context)
        case To.SETTINGS:
            return SettingsPage(context)
        case To.RESULTS:
            return ResultsPage(context)
        case To.TODAY:
            return Today(context)
        case To.UNFINISHED:
            return Unfinished(context)
        case To.OPEN:
            return OpenPage(context)
        case To.SHARE:
            return SharePage(context)
        case To.RACE:
            return RacePage(context)
        case To.EXPORT:
            return ExportPage(context)
        case To.PHONE:
            return PhonePage(context)
        case To.RUSH_LOBBY:
            return RushLobby(context)
        case To.RUSH:
            return RushScreen(context, "new")
        case To.DAILY_RUSH:
            return RushScreen(context, "daily")
        case To.SAVED_RUN:
            return RushScreen(context, "saved")
        case To.DUEL_LOBBY:
            return DuelLobby(context)
        case To.EDITOR:
            return EditorScreen(context)
        case To.TYPE_IN:
            return EditorScreen(context, is_to_solve=True)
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
