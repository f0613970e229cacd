"""A run and its events, in words."""

from datetime import date
from typing import Final, assert_never

from game.modes.free_play.today import SQUARES
from game.modes.rush.numbers import MEDALS, SLIP_SECONDS, medals_for, multiplier_at
from game.modes.rush.scoring import BoardWon, Event, MedalWon, RibbonsClosed, Scored, Slipped
from game.profile.run import Run
from game.text import phrase, tr, tr_plural
from game.text.quantities import day_name, large_number

MEDAL_NAMES: Final = phrase("Bronze"), phrase("Silver"), phrase("Gold")


def call_words(event: Event) -> tuple[str, str]:
    """A headline, and what it gained or cost."""
    match event:
        case Scored(combo=combo):
            return tr("{combo} in a row!", combo=combo), f"×{multiplier_at(combo)}"
        case RibbonsClosed(_, ribbons, points):
            ribbon = tr("Ribbon of {length}", length=event.length)
            return f"+{large_number(points)}", tr("Double ribbon") if ribbons[1:] else ribbon
        case MedalWon(medal):
            return tr(MEDAL_NAMES[medal - 1]), points_words(MEDALS[medal - 1])
        case Slipped(is_free=True):
            return tr("That one leans the other way"), tr("No harm done on this board")
        case Slipped():
            return tr("Slip!"), tr("−{seconds} s, combo lost", seconds=SLIP_SECONDS)
        case BoardWon(seconds):
            return tr("Solved"), tr("+{seconds} s", seconds=seconds) if seconds else ""
    assert_never(event)


def next_medal(points: int) -> str:
    """Nothing, once they are all won."""
    if (won := medals_for(points)) == len(MEDALS):
        return ""
    return tr("{medal} at {points}", medal=tr(MEDAL_NAMES[won]), points=large_number(MEDALS[won]))


def points_words(points: int) -> str:
    return tr_plural("{points} point", "{points} points", points, points=large_number(points))


def summary(run: Run) -> str:
    return tr(
        "{boards} · longest combo {combo} · {slips}",
        boards=tr_plural("{count} board", "{count} boards", run.solved),
        combo=run.longest_combo,
        slips=tr_plural("{count} slip", "{count} slips", len(run.slips)),
    )


def shared_lines(run: Run, day: date) -> tuple[str, ...]:
    """They give away nothing of any board."""
    title = phrase("Slant daily Rush, {date}") if run.day else phrase("Slant Rush, {date}")
    medal = [tr(name) for name in MEDAL_NAMES[: medals_for(run.points)]][-1:]
    solved = (board for board in run.boards if board.is_solved)
    marks = "".join(SQUARES[bool(board.slipped or board.hinted)] for board in solved)
    score = " · ".join([points_words(run.points), *medal])
    return tr(title, date=day_name(day)), score, marks, summary(run)
