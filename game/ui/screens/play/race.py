"""A race against a friend's ghost: the two bars, and the words for it."""

from game.formats.ghost import Ghost
from game.modes.free_play.pace import filled_share
from game.profile.attempt import Attempt
from game.text import sentences, stopped, tr
from game.text.quantities import clock_text, percentage
from game.ui.screens.play.winning import rival_name
from game.ui.toolkit.art import Bar
from game.ui.toolkit.box import Box, stacked
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Label, Message, Widget

NAME = 58  # its width


def race_bars(attempt: Attempt, ghost: Ghost, room: Box, theme: Theme) -> list[Widget]:
    lanes = (
        (tr("You"), filled_share(attempt), theme.teal),
        (rival_name(ghost), ghost.share_at(attempt.seconds), theme.pencil),
    )
    widgets: list[Widget] = []
    rows = stacked(room.inset(8, 0), [18, 18], 2)
    for (name, share, colour), row in zip(lanes, rows, strict=True):
        track = row._replace(x=row.x + NAME, w=row.w - NAME).inset(0, 4)
        widgets.append(Label(name, 12, "SemiBold", colour=theme.soft, box=row._replace(w=NAME)))
        widgets.append(Bar(round(share * track.w), colour, box=track))
    return widgets


def racing(ghost: Ghost, with_time: bool) -> str:
    name = rival_name(ghost)
    if not with_time:
        return tr("Racing {name}", name=name)
    return tr("Racing {name}, {time}", name=name, time=clock_text(ghost.seconds))


def race_greeting(ghost: Ghost, with_time: bool) -> Message:
    helped = tr("{name} had help.", name=rival_name(ghost)) if ghost.helped else ""
    how = tr("Each bar shows the cells drawn so far, right or wrong.")
    return Message(racing(ghost, with_time), sentences(helped, how))


def standing(attempt: Attempt, ghost: Ghost) -> str:
    """For a screen reader."""
    shares = filled_share(attempt), ghost.share_at(attempt.seconds)
    lanes = zip((tr("You"), rival_name(ghost)), shares, strict=True)
    return sentences(*(stopped(f"{name} {percentage(share)}") for name, share in lanes))
