"""Runs inside the page: finds the game, and says what it shows and where, in CSS pixels."""

import copy
import functools
import gc
import itertools
import json
import time

from game.core.generator import craft, generate
from game.core.work import finish
from game.formats.tatham import write_id
from game.host.browser import BrowserHost
from game.ui.framework.board_screen import BoardScreen
from game.ui.framework.page import Page
from game.ui.framework.routes import To
from game.ui.toolkit.card import Card
from game.ui.toolkit.widgets import Label


def evaluate(expression):
    return json.dumps(eval(expression))


@functools.cache
def host():
    gc.unfreeze()  # frozen objects are not listed
    found = next(each for each in gc.get_objects() if type(each) is BrowserHost)
    gc.freeze()
    return found


def app():
    return host().before_hiding.__self__


def on_page(box):
    return [length * app().painter.scale / host().metrics().density for length in box]


def state():
    widgets, screen, game = app().stack.widgets(), app().screen, app().free_play.game
    editor = screen.controller if isinstance(screen, BoardScreen) else app().play.controller
    cards = [each for each in widgets if isinstance(each, Card)]
    return {
        "screen": type(screen).__name__,
        "puzzle": write_id(game.puzzle),
        "board": list(game.board),
        "drawn": list(editor.view.board),
        "moves": game.position,
        "solved": app().free_play.won,
        "card": " ".join(f"{card.title}: {card.text}" for card in cards),
        "labels": [each.text for each in widgets if isinstance(each, Label)],
        "controls": {each.id: on_page(each.box) for each in app().controls()},
        "ids": {each.label: each.id for each in app().controls()},
        "focus": screen.focus,
        "contacts": len(app().input.contacts.down),
        "first_cell": on_page(editor.view.viewport.box_of(0, 0)),
        "columns": editor.game.puzzle.columns,
    }


def is_ready():
    is_celebrating = app().screen is app().play and app().play.is_celebrating
    return (
        not (app().stack.is_busy or is_celebrating)
        and app().now >= app().screen.ignores_input_until
    )


def scroll_to(key):
    if isinstance(app().screen, Page):
        app().screen.reveal(next(each for each in app().controls() if each.id == key))
        app().stack.invalidate()


def open_home():
    app().open(To.HOME)


def generated(*knobs):
    return write_id(finish(generate(*knobs)))


def crafted(*knobs):
    return write_id(finish(craft(*knobs)))


def board_with_all_undone():
    game = copy.deepcopy(app().free_play.game)
    game.go_to(0)
    return list(game.board)


def step_clock(seconds):
    """From now on, time passes only when the game looks at the clock."""
    host().now = itertools.count(host().now(), seconds).__next__


def start_clock():
    lead = host().now() - time.perf_counter()
    host().now = lambda: time.perf_counter() + lead


def break_next_frame(message):
    def update(seconds):
        raise RuntimeError(message)

    app().screen.update = update


def play_next_frame(edits):
    """Within the frame, so that its cost is timed."""

    def update(seconds):
        del screen.update
        screen.controller.play(edits)
        return screen.update(seconds) or True

    screen = app().screen
    screen.update = update


def play_rush_busily(source):
    """With the bot of tools/bench/rush_bot.py, which is not in the build, until `stop_playing`."""
    names = {"__name__": "rush_bot"}
    exec(source, names)
    play, frame = names["busy_play"](app()), app().frame
    app().frame = lambda: (next(play), frame())


def stop_playing():
    del app().frame
    app().home()


def duel_cell(side, cell):
    return on_page(app().screen.lanes[side].controller.view.viewport.box_of_cell(cell).centre)


def fill_and_flip_instead():
    """The least that a pygame program can do to show a new picture each frame."""

    def frame():
        host().surface().fill("#808080")
        host().present()

    app().frame = frame
