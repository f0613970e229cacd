"""A run and its events, in words."""

from datetime import date
from typing import assert_never

from game.modes.rush.numbers import SLIP_SECONDS
from game.modes.rush.scoring import BoardWon, Event, Scored, Slipped
from game.profile.run import Run
from game.text import tr, tr_plural
from game.text.quantities import day_name, large_number


def call_words(event: Event) -> str:
    match event:
        case Scored(combo=combo, seconds=seconds):
            return tr("{combo} in a row! +{seconds} s", combo=combo, seconds=seconds)
        case Slipped():
            return tr("Slip! −{seconds} s, combo lost", seconds=SLIP_SECONDS)
        case BoardWon(0, seconds):
            return tr("Solved! +{seconds} s", seconds=seconds)
        case BoardWon(points, seconds):
            return tr(
                "Clean! +{points}, +{seconds} s", points=large_number(points), seconds=seconds
            )
    assert_never(event)


def points_words(points: int) -> str:
    return tr_plural("{points} point", "{points} points", points, points=large_number(points))


def summary(run: Run) -> str:
    return tr(
        "{boards} · longest combo {combo} · {slips}",
        boards=tr_plural("{count} board", "{count} boards", run.solved),
        combo=run.longest_combo,
        slips=tr_plural("{count} slip", "{count} slips", len(run.slips)),
    )


def shared_lines(run: Run, today: date, address: str | None) -> str:
    """They give away nothing of any board."""
    title = tr("Slant Rush, {date}", date=day_name(today))
    if run.day:
        title = tr("Slant daily Rush, {date}", date=day_name(run.day))
    marks = "".join(
        "⬜" if not board.is_solved else "🔶" if board.slipped else "🟩" for board in run.boards
    )
    return "\n".join(filter(None, (title, points_words(run.points), marks, summary(run), address)))
