"""The small buttons at the foot of Home."""

from typing import NamedTuple

from game.modes.installation import Installation
from game.text import tr
from game.ui.framework.routes import To


class Entry(NamedTuple):
    id: str
    label: str
    route: To
    is_offered: bool = True


def entries_for(allowed: Installation) -> list[Entry]:
    every = (
        Entry("lessons", tr("Learn"), To.LESSONS),
        Entry("results", tr("Results"), To.RESULTS, allowed.keeps_records),
        Entry("open", tr("Open"), To.OPEN, allowed.reaches_outside),
        Entry("settings", tr("Settings"), To.SETTINGS),
    )
    return [entry for entry in every if entry.is_offered]
