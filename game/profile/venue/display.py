"""What a kiosk keeps for the room: the wall of today's mosaics, and the staff's volume."""

from datetime import date
from typing import Any, Final, TypeAlias

from game.core.pictures import board_from, board_rows
from game.core.ribbons import Mosaic
from game.profile.schema import DamageLog, Json, amount, checked
from game.profile.store import RecordKind, Store

MOST_MOSAICS: Final = 143  # with the place that is kept, twelve rows of twelve

Hung: TypeAlias = tuple[tuple[date, Mosaic], ...]  # the latest first


def wall_of(store: Store, today: date) -> list[Mosaic]:
    return [mosaic for day, mosaic in store.read(WALL) if day == today]


def hang(store: Store, today: date, mosaic: Mosaic) -> None:
    """Other days' come down."""
    hung = tuple((today, each) for each in wall_of(store, today))
    store.put(WALL, _merged(((today, mosaic),), hung))
    store.flush()


def volume_of(store: Store, setting: float) -> float:
    return store.get(VOLUME).get(setting, setting)


def _merged(ours: Hung, theirs: Hung) -> Hung:
    return tuple(dict.fromkeys(ours + theirs))[:MOST_MOSAICS]


def _encode(hung: Hung) -> Json:
    rows = [[day, board_rows(each.board, each.columns), each.palette] for day, each in hung]
    return {"mosaics": rows}


def _decode(saved: Json, damage: DamageLog) -> Hung:
    def entry(parts: list[Any]) -> tuple[date, Mosaic]:
        day, rows, palette = parts
        (columns,) = set(map(len, rows))
        mosaic = Mosaic.of(columns, board_from(" ".join(rows)), checked(palette, int))
        if mosaic.palette is None or mosaic.rows != len(rows):
            raise ValueError("not a full board")
        return date.fromisoformat(day), mosaic

    return tuple(damage.decode_valid(saved["mosaics"], entry))


WALL: Final[RecordKind[Hung]] = RecordKind("wall", _encode, _decode, empty=(), merge=_merged)
# The staff's choice, by the `volume` setting that it replaces: editing that has the last word.
VOLUME: Final[RecordKind[dict[float, float]]] = RecordKind(
    "volume",
    lambda chosen: {"chosen": list(chosen.items())},
    lambda saved, damage: {amount(old): min(amount(new), 1) for old, new in saved["chosen"]},
    empty={},
    merge=lambda ours, theirs: theirs or ours,
)
