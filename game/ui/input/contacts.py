"""Which of the contacts on the glass is in charge: one finger acts, two pinch, a palm does not."""

import math
from collections.abc import Callable, Hashable
from typing import Final

from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import Spot

WOBBLE: Final = 10  # a contact that stays this near its start has not moved
TOGETHER_SECONDS: Final = 0.15
RESTED_SECONDS: Final = 2.0


class Grip:
    """What one contact does. It begins, and then ends in exactly one of three ways."""

    pinches = False  # two such fingers zoom, however they came to be down together
    gives_way = False  # it began off the board and buttons, so it blocks no other contact

    def begin(self) -> None:
        """Making a grip must change nothing, since a second contact's grip never begins."""

    def drag(self, spot: Spot) -> None:
        """Called only once the contact has moved by more than a wobble."""

    def tick(self) -> bool:
        """Called every frame. True if something on screen changes."""
        return False

    def release(self, spot: Spot) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        """The release will never come. Keep what is done; start nothing."""
        self.take_back()

    def take_back(self) -> None:
        """It was a pinch or a palm, or the system has cancelled it."""


class Contact:
    def __init__(self, press: Pointer, now: float, grip: Grip) -> None:
        self.button = press.button
        self.pinches = grip.pinches and press.is_finger
        self.gives_way = grip.gives_way
        self.grip: Grip | None = None
        self.began = self.still_since = now
        self.spot = self.still_at = press.spot
        self.moved = False

    def let_go(self) -> Grip:
        """Ending a grip may change screens and so end all grips: it must be off us by then."""
        grip, self.grip = self.grip, None
        return grip or Grip()


class Contacts:
    def __init__(
        self,
        grip_at: Callable[[Pointer], Grip | None],
        pinch: Callable[[Spot, Spot, float], None],
    ) -> None:
        self._grip_at = grip_at
        self._pinch = pinch  # from where, to where, and by what factor
        self.down: dict[Hashable, Contact] = {}

    def handle(self, pointer: Pointer, now: float) -> bool:
        """True if it may have changed something."""
        contact = self.down.get(pointer.contact)
        if pointer.phase == "down":
            self._press(pointer, now)
        elif contact is None:
            return False
        elif pointer.phase == "move":
            self._move(contact, pointer.spot, now)
        elif pointer.phase == "cancel":
            self.down.pop(pointer.contact).let_go().take_back()
        elif pointer.button == contact.button:
            self._move(contact, pointer.spot, now)
            del self.down[pointer.contact]
            contact.let_go().release(pointer.spot)
        return True

    def tick(self) -> bool:
        return any(contact.grip and contact.grip.tick() for contact in list(self.down.values()))

    def interrupt(self) -> None:
        contacts, self.down = self.down, {}
        for contact in contacts.values():
            contact.let_go().interrupt()

    def lose(self, name: Hashable) -> None:
        """It has pressed again, so if it is still down here, its release was lost."""
        if contact := self.down.pop(name, None):
            contact.let_go().interrupt()

    def _press(self, press: Pointer, now: float) -> None:
        if same := self.down.get(press.contact):
            if same.button != press.button:
                return
            self.lose(press.contact)
        grip = self._grip_at(press)
        if grip is None:
            return
        if grip.pinches and press.is_finger and self._pinching():
            for other in self.down.values():
                other.let_go().take_back()
            self.down[press.contact] = Contact(press, now, grip)
            return
        if grip.gives_way and self.down:
            return
        for name, other in list(self.down.items()):
            if now - other.still_since >= RESTED_SECONDS or other.gives_way:
                self.down.pop(name, None)
                if other.moved:
                    other.let_go().interrupt()
                else:
                    other.let_go().take_back()
        grip = self._grip_at(press)  # again: ending the others may have changed what is there
        if grip is None:
            return
        others = list(self.down.values())
        contact = self.down[press.contact] = Contact(press, now, grip)
        for other in others:
            if not other.moved or now - other.began <= TOGETHER_SECONDS:
                other.let_go().take_back()
        if not others:
            contact.grip = grip
            grip.begin()

    def _pinching(self) -> list[Contact]:
        """In the order that they landed, so that a palm which came first is left out."""
        return [each for each in self.down.values() if each.pinches]

    def _move(self, contact: Contact, spot: Spot, now: float) -> None:
        if math.dist(spot, contact.still_at) > WOBBLE:
            contact.moved, contact.still_at, contact.still_since = True, spot, now
        if contact.grip and contact.moved:
            contact.grip.drag(spot)
        elif len(pair := self._pinching()[-2:]) == 2 and contact in pair:
            other = next(each.spot for each in pair if each is not contact)
            spread = max(math.dist(spot, other), 20) / max(math.dist(contact.spot, other), 20)
            self._pinch(_between(contact.spot, other), _between(spot, other), spread)
        contact.spot = spot


def _between(first: Spot, second: Spot) -> Spot:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
