"""Runs inside the page: finds the game, and says what it shows and where, in CSS pixels."""

import functools
import gc
import time

from game.formats.tatham import write_id
from game.host.browser import BrowserHost
from game.ui.board_scene import BoardScene
from game.ui.draw.widgets import Card, Label
from game.ui.page import Page


@functools.cache
def host():
    return next(each for each in gc.get_objects() if type(each) is BrowserHost)


def app():
    return host().before_hiding.__self__


def on_page(box):
    return [length * app().painter.scale / host().metrics().density for length in box]


def state():
    scene, game, widgets = app().scene, app().play.game, app().widgets()
    editor = scene.editor if isinstance(scene, BoardScene) else app().play.editor
    cards = [each for each in widgets if isinstance(each, Card)]
    return {
        "scene": type(scene).__name__,
        "puzzle": write_id(game.puzzle),
        "board": list(game.board),
        "drawn": list(editor.view.board),
        "moves": game.position,
        "solved": app().play.editor.solved,
        "busy": bool(scene.jobs),
        "card": " ".join(f"{card.title}: {card.text}" for card in cards),
        "labels": [each.text for each in widgets if isinstance(each, Label)],
        "controls": {each.key: on_page(each.box) for each in app().controls()},
        "focus": scene.focus,
        "contacts": len(app().contacts.down),
        "first_cell": on_page(editor.view.viewport.box_of(0, 0)),
        "columns": editor.game.puzzle.columns,
    }


def scroll_to(key):
    if isinstance(app().scene, Page):
        app().scene.reveal(next(each for each in app().controls() if each.key == key))
        app().invalidate()


def stop_clock():
    moment = host().now()
    host().now = lambda: moment


def start_clock():
    host().now = time.perf_counter


def break_next_frame(message):
    def update(seconds):
        raise RuntimeError(message)

    app().scene.update = update
