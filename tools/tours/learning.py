"""The pattern book, the lessons, and Find the move."""

from collections.abc import Iterator

from game.core.grid import opposite
from game.core.hints.lessons import IDEAS, idea_of
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.modes.dealing import new_attempt
from game.modes.drill import SET_SIZE
from game.modes.free_play.mode import FreePlay
from game.profile.band import Band
from game.ui.framework.routes import To, ToLesson
from tools.driver import Driver


def solve_as_a_learner(mode: FreePlay, slow_at: str | None = None) -> None:
    """By the simplest steps, with a tap or two for each: 2 s a step, but for one idea."""
    for step in walkthrough(mode.game.puzzle):
        mode.pass_time(70 if idea_of(step.technique) == slow_at else 2)
        for diagonal in range(1, step.diagonal + 1):
            mode.play({step.cell: diagonal})


def lessons_tour(driver: Driver) -> Iterator[str]:
    for idea in IDEAS:
        driver.app.open(ToLesson(idea))
        yield f"lesson-{idea}"
        driver.press("show")
        yield f"lesson-{idea}-shown"
        driver.app.home()


def drill_tour(driver: Driver) -> Iterator[str]:
    mode = driver.app.home()
    mode.switch_to(finish(new_attempt(Band(7, 7, "medium"), seed=11)))
    solve_as_a_learner(mode, slow_at="pair")
    driver.app.open(To.LESSONS)
    driver.settle()
    yield "book"
    driver.press("train")
    for number in range(SET_SIZE):
        driver.settle()
        move = driver.board_screen.mode.question.move
        if number == 1:
            yield "find-the-move"
            driver.play({move.cell: opposite(move.diagonal)})
            driver.wait(2.5, step=0.5)
            yield "find-the-move-missed"
        driver.play({move.cell: move.diagonal})
        driver.wait(1, step=0.5)
        if number == 2:
            yield "find-the-move-found"
        driver.press("onward")
    yield "find-the-move-over"
    driver.app.home().new_puzzle(Band(5, 5, "easy"))
    driver.settle()
