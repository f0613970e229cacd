"""What a player must be told about saved data."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias, assert_never

from game.text import sentence, tr


class Fault(Enum):
    UNSAVED = auto()
    UNREADABLE = auto()
    PARTLY_UNREADABLE = auto()
    TOO_NEW = auto()


class Trouble(NamedTuple):
    fault: Fault
    file_name: str = ""
    detail: str = ""  # why nothing is saved, or the name of what was set aside

    def words(self) -> tuple[str, str]:
        """A title and a text."""
        name, detail = self.file_name, self.detail
        match self.fault:
            case Fault.UNSAVED:
                text = tr("{cause} You can play on; Slant keeps trying.", cause=sentence(detail))
                return tr("Progress is not being saved"), text
            case Fault.UNREADABLE:
                text = tr("It is set aside, unchanged, as {name}.", name=detail)
                return tr("{name} was unreadable", name=name), text
            case Fault.PARTLY_UNREADABLE:
                text = tr("The rest is in use, and the whole is kept as {name}.", name=detail)
                return tr("Part of {name} was unreadable", name=name), text
            case Fault.TOO_NEW:
                return tr("Some saved data is too new"), tr(
                    "A newer Slant saved it, so it is left untouched. Update to open it; until "
                    "then this version saves beside it."
                )
        assert_never(self.fault)


Report: TypeAlias = Callable[[Trouble], None]
