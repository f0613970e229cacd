"""Drawing a booklet beside a running game.

fpdf2 cannot pause while it loads or embeds a font, so this is the one job that takes a thread.
The thread touches no file and no state of the game, so to cancel it is just to stop waiting.
"""

from concurrent.futures import Future, wait
from threading import Thread
from typing import Final

from game.core.work import Work
from game.printing.contents import Booklet

SLICE_SECONDS: Final = 0.001


def render_in_background(booklet: Booklet, solutions: bool) -> Work[bytes]:
    document: Future[bytes] = Future()

    def draw() -> None:
        try:
            from game.printing.booklet import render

            document.set_result(render(booklet, solutions=solutions))
        except Exception as error:  # raised again for whoever waits
            document.set_exception(error)

    Thread(target=draw, daemon=True).start()  # quitting does not wait for it
    while not wait([document], SLICE_SECONDS).done:
        yield 0.0
    return document.result()
