"""Players who share a screen each have a seat, and no contact affects those of another seat."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol, runtime_checkable

from game.ui.input.contacts import Contact, Contacts, Grip
from game.ui.input.double_taps import DoubleTaps
from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import Spot
from game.ui.toolkit.widgets import Control


@runtime_checkable
class Shared(Protocol):
    """A screen with several players. On any other, all input is in the common seat, None."""

    def seat_of(self, press: Pointer) -> int | None: ...

    def seat_of_keys(self) -> int | None:
        """Of the keyboard or pad that was pressed last."""

    def keys_have_focus(self) -> bool:
        """False while the focus is another player's."""


class Table(Protocol):
    """What all the seats act on."""

    @property
    def now(self) -> float: ...

    def grip_at(self, seat: "Seat", press: Pointer) -> Grip | None: ...

    def activate(self, control: Control) -> None: ...

    def pinch(self, start: Spot, end: Spot, factor: float) -> None: ...


class Seat:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.contacts = Contacts(partial(table.grip_at, self), table.pinch)
        self.double_taps = DoubleTaps()
        self.pressed: str | None = None

    @property
    def now(self) -> float:
        return self._table.now

    def activate(self, control: Control) -> None:
        self._table.activate(control)


class Seats:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._seats: dict[int | None, Seat] = {}
        self._began_in: dict[Hashable, Seat] = {}  # by contact

    @property
    def all(self) -> list[Seat]:
        return list(self._seats.values())

    @property
    def down(self) -> dict[Hashable, Contact]:
        return {name: each for seat in self.all for name, each in seat.contacts.down.items()}

    def numbered(self, number: int | None) -> Seat:
        if number not in self._seats:
            self._seats[number] = Seat(self._table)
        return self._seats[number]

    def holding(self, pointer: Pointer, seat_of: Callable[[Pointer], int | None]) -> Seat:
        """A contact stays in the seat where it began, wherever it goes."""
        seat = self._began_in.get(pointer.contact) or self.numbered(None)
        held = seat.contacts.down.get(pointer.contact)
        if pointer.phase == "down" and not (held and held.button != pointer.button):
            earlier, seat = seat, self.numbered(seat_of(pointer))
            if earlier is not seat:
                earlier.contacts.lose(pointer.contact)
            self._began_in[pointer.contact] = seat
        elif pointer.phase in ("up", "cancel") and pointer.is_finger:  # each has a new name
            self._began_in.pop(pointer.contact, None)
        return seat

    def tick(self) -> bool:
        changes = [seat.contacts.tick() for seat in self.all]  # every one, not just the first
        return any(changes)

    def interrupt(self) -> None:
        for seat in self.all:
            seat.contacts.interrupt()
