"""Why two cells slant alike, a slide for each link that it rests on."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from game.core.grid import BACKSLASH, SLASH, Cell, CellPair, Diagonal, Point, opposite
from game.core.solver.catalogue.explaining import Marks, Slide, StepOnBoard
from game.core.solver.catalogue.trial import Trial
from game.text import tr


class _Proof(NamedTuple):
    slides: list[Slide]
    rests_on: tuple[CellPair, ...] = ()


class Linking:
    """A deduction lists its links but not their reasons, so these are found again."""

    def __init__(self, step: StepOnBoard) -> None:
        self._step, self._trial = step, Trial(step)
        self._proofs: dict[CellPair, _Proof] = {}

    def slides_for(self, goal: CellPair) -> list[Slide]:
        while goal not in self._proofs:
            link, proof = next(self._new_proofs())
            self._proofs[link] = proof
        needed: dict[CellPair, None] = {}

        def gather(link: CellPair) -> None:
            if link not in needed:
                for earlier in self._proofs[link].rests_on:
                    gather(earlier)
                needed[link] = None

        gather(goal)
        return [slide for link in needed for slide in self._proofs[link].slides]

    def _new_proofs(self) -> Iterator[tuple[CellPair, _Proof]]:
        """The plainest kind first."""
        unproved = [link for link in reversed(self._step.move.links) if link not in self._proofs]
        for prove in (self._by_a_number, self._by_a_chain, self._by_neither_v):
            yield from ((link, proof) for link in unproved if (proof := prove(link)))

    def _ends(self, link: CellPair) -> list[Point]:
        """Of the side that its cells share."""
        first, second = map(self._step.grid.corners, link)
        return sorted(set(first) & set(second))

    def _by_a_number(self, link: CellPair) -> _Proof | None:
        worksheet = self._trial.worksheet
        for point in self._ends(link):
            number, marks = worksheet.clues[point], Marks(link, (point,), links=(link,))
            both_empty = not any(worksheet.board[cell] for cell in link)
            if both_empty and worksheet.need[point] == worksheet.spare[point] == 1:
                text = tr(
                    "The ringed {number} needs just one of the shaded cells, so they slant alike.",
                    number=number,
                )
                return _Proof([Slide(text, marks)])
            others = [cell for cell, _ in worksheet.grid.around[point] if cell not in link]
            if number == len(others) == 2 and (across := (others[0], others[1])) in self._proofs:
                text = tr("One pair (=) gives the ringed 2 just one, so the shaded pair is alike.")
                return _Proof([Slide(text, marks._replace(links=(across, link)))], (across,))
        return None

    def _by_a_chain(self, link: CellPair) -> _Proof | None:
        start, goal = link
        paths: dict[Cell, tuple[CellPair, ...]] = {start: ()}
        reached = [start]
        for cell in reached:
            for known in self._proofs:
                if cell in known and (other := sum(known) - cell) not in paths:
                    paths[other] = (*paths[cell], known)
                    reached.append(other)
        if goal not in paths:
            return None
        text = tr("A chain of links (=) joins the shaded cells, so they slant alike too.")
        return _Proof([Slide(text, Marks(link, links=paths[goal]))], paths[goal])

    def _by_neither_v(self, link: CellPair) -> _Proof | None:
        first = self._refuted_v(link, BACKSLASH, tr("Suppose the shaded cells make this V."))
        second = self._refuted_v(link, SLASH, tr("Now suppose they make the other V."))
        if not (first and second):
            return None
        text = tr("Neither V works, so the shaded cells slant alike (=).")
        return _Proof([*first, *second, Slide(text, Marks(link, links=(link,)))])

    def _refuted_v(self, link: CellPair, diagonal: Diagonal, opening: str) -> list[Slide]:
        """By the run of numbers from either end of the side. Nothing if neither refutes it."""
        trial, ends = self._trial, self._ends(link)
        for near, far in (ends, ends[::-1]):
            run = list(takewhile(self._step.move.points.__contains__, count(near, near - far)))
            slides = [trial.suppose(opening, (link[0], diagonal), (link[1], opposite(diagonal)))]
            slides += trial.count_along(run)
            clash = trial.clash(run)
            trial.take_back_to(())
            if clash:
                return [*slides, clash]
        return []
