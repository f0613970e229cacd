"""The contacts on the glass: each is a gesture of its own, unless it is a palm or half a pinch."""

import math
from collections.abc import Hashable
from typing import Final

from game.ui.input.pointer import Pointer
from game.ui.toolkit.box import Spot

WOBBLE: Final = 10  # a contact that stays this near its start has not moved
PALM_CONTACTS: Final = 3
PALM_SECONDS: Final = 0.15
TURN_SECONDS: Final = 0.7  # for this long after a contact lands, later ones finish after it
FLICK_SECONDS: Final = 0.25
RESTED_SECONDS: Final = 2.0


class GestureHandler:
    """What one contact does. It begins, and then ends in exactly one of three ways."""

    gives_way = False  # it is on nothing in particular, so a later press shows it to be resting

    def begin(self) -> None:
        """Making a handler must change nothing, since a palm's never begins."""

    def drag(self, spot: Spot) -> None:
        """Called only once the contact has moved by more than a wobble."""

    def tick(self, time: float) -> bool:
        """The contact was still down at `time`. True if something on screen changes."""
        return False

    def release(self, spot: Spot) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        """The release will never come. Keep what is done; start nothing."""
        self.take_back()

    def take_back(self) -> None:
        """Undo the gesture: the contact was a pinch, a palm or at rest, or was cancelled."""


class Surface:
    """A screen that scrolls or zooms."""

    @property
    def zooms(self) -> bool:
        """Where a screen zooms, two fingers pinch as soon as either moves."""
        return False

    @property
    def takes_flicks(self) -> bool:
        """Then two fingers that move together, but only for a moment, are two thumbs at work."""
        return False

    def pinch(self, start: Spot, end: Spot, factor: float) -> None: ...

    def wheel(self, spot: Spot | None, notches: float) -> None: ...


class Contact:
    def __init__(self, press: Pointer, others: list["Contact"]) -> None:
        self.button, self.is_finger = press.button, press.is_finger
        self.handler: GestureHandler | None = None
        self.began = self.still_since = press.time
        self.set_off = press.earliest  # the soonest that it may have begun to move
        self.spot = self.still_at = press.spot
        self.moved = self.is_lifted = self.is_pinching = self.is_palm = False
        self.met = {other: other.spot for other in others}  # where each was when this one landed

    def let_go(self) -> GestureHandler:
        """Detach the handler first, since ending it may change screens and so end all handlers."""
        handler, self.handler = self.handler, None
        return handler or GestureHandler()


class Contacts:
    def __init__(self) -> None:
        self._surface = Surface()
        self.down: dict[Hashable, Contact] = {}
        self._queue: list[Contact] = []  # as they landed; a lifted one may be waiting its turn

    @property
    def are_acting(self) -> bool:
        return any(contact.handler or contact.is_pinching for contact in self._queue)

    def press(self, press: Pointer, handler: GestureHandler | None, surface: Surface) -> None:
        """A contact with no handler does nothing alone, but may be part of a pinch or a palm."""
        self._surface = surface
        fingers = [each for each in self.down.values() if each.is_finger and press.is_finger]
        contact = self.down[press.contact] = Contact(press, fingers)
        self._queue.append(contact)
        together = [each for each in fingers if press.time - each.began <= PALM_SECONDS]
        if len(together) + 1 >= PALM_CONTACTS:
            for each in (*together, contact):
                each.is_palm = True
                each.let_go().take_back()
        elif handler:
            for each in fingers:
                if each.handler and each.handler.gives_way:
                    each.let_go().take_back()
            contact.handler = handler
            handler.begin()

    def follow(self, pointer: Pointer) -> bool:
        """Takes any event but a press. False if its contact is not down."""
        contact = self.down.get(pointer.contact)
        if contact is None:
            return False
        if pointer.phase == "move":
            self._move(contact, pointer)
        elif pointer.phase == "cancel":
            self._remove(pointer.contact).take_back()
        elif pointer.button == contact.button:
            self._lift(contact, pointer)
        return True

    def tick(self, time: float) -> bool:
        """True if something on screen changes."""
        changes = [each.handler.tick(time) for each in list(self.down.values()) if each.handler]
        return self._finish_in_turn(time) or any(changes)

    def interrupt(self) -> None:
        contacts, self._queue, self.down = self._queue, [], {}
        for contact in contacts:
            contact.let_go().interrupt()

    def lose(self, name: Hashable) -> None:
        """A contact that presses again while it is still down here has lost its release."""
        if name in self.down:
            self._remove(name).interrupt()

    def _remove(self, name: Hashable) -> GestureHandler:
        contact = self.down.pop(name)
        self._queue.remove(contact)
        return contact.let_go()

    def _lift(self, contact: Contact, lift: Pointer) -> None:
        self._move(contact, lift)
        self.down.pop(lift.contact, None)
        contact.is_lifted = True
        if contact.handler:
            self._end_rests(lift.time)
        self._finish_in_turn(lift.earliest)

    def _end_rests(self, time: float) -> None:
        """What has lain still while another contact came and went is no gesture."""
        for each in list(self.down.values()):
            if time - each.still_since >= RESTED_SECONDS:
                handler = each.let_go()
                (handler.interrupt if each.moved else handler.take_back)()

    def _finish_in_turn(self, time: float) -> bool:
        """True if any gesture has ended."""
        has_ended = False
        for contact in list(self._queue):
            if not contact.is_lifted:
                if contact.handler and time - contact.began < TURN_SECONDS:
                    break
            elif contact in self._queue:  # unless an earlier one has changed the screen
                self._queue.remove(contact)
                contact.let_go().release(contact.spot)
                has_ended = True
        return has_ended

    def _move(self, contact: Contact, pointer: Pointer) -> None:
        if contact.handler:
            contact.handler.tick(pointer.earliest)  # a hold may have come due within a slow frame
        start, spot = contact.spot, pointer.spot
        contact.spot = spot
        if math.dist(spot, contact.still_at) > WOBBLE:
            contact.set_off = contact.set_off if contact.moved else pointer.earliest
            contact.moved, contact.still_at, contact.still_since = True, spot, pointer.time
        for other in list(self.down.values()):
            if self._are_a_pinch(contact, other) or self._are_a_pinch(other, contact):
                for each in (contact, other):
                    each.is_pinching = True
                    each.let_go().take_back()
        pair = [each for each in self.down.values() if each.is_pinching][-2:]
        if contact.handler and contact.moved:
            contact.handler.drag(spot)
        elif len(pair) == 2 and contact in pair:
            pivot = next(each.spot for each in pair if each is not contact)
            spread = max(math.dist(spot, pivot), 20) / max(math.dist(start, pivot), 20)
            self._surface.pinch(_between(start, pivot), _between(spot, pivot), spread)

    def _are_a_pinch(self, first: Contact, second: Contact) -> bool:
        """Only what they have moved while both were down counts."""
        if first not in second.met or first.is_palm or second.is_palm:
            return False
        moves = math.dist(first.spot, second.met[first]) > WOBBLE, second.moved
        if self._surface.zooms:
            return any(moves)
        is_brief = max(first.still_since, second.still_since) - second.set_off < FLICK_SECONDS
        return all(moves) and not (is_brief and self._surface.takes_flicks)


def _between(first: Spot, second: Spot) -> Spot:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
