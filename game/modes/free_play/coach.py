"""How well the player has each idea, going by their solves, and so what they should practise.

The thresholds are a model, and were not measured on people.
"""

from collections import deque
from enum import Enum
from typing import Final, NamedTuple

from game.core.hints.lessons import IDEAS, idea_of, simplest_step
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.catalogue.lessons import Position
from game.core.solver.catalogue.technique import Rank
from game.core.work import Work
from game.modes.free_play.retrace import Retrace
from game.modes.world import World
from game.profile.attempt import Attempt
from game.profile.learning import LEARNING, Evidence, Exercise, Learning
from game.profile.results import checksum
from game.profile.store import Store
from game.text import phrase

WEAK_SCORE: Final = 0.7  # a step, on average
FEW_STEPS: Final = 3  # the most that one solve counts for, and the least that says anything


class Standing(Enum):
    NOT_MET = phrase("Not yet met")
    JUST_MET = phrase("Just met")
    GETTING_THERE = phrase("Getting there")
    QUICK = phrase("Quick")
    MASTERED = phrase("Mastered")


class Grasp(NamedTuple):
    is_met: bool
    steps: int
    score: float  # of them all

    @property
    def mastery(self) -> float:
        """From 0 to 1. Twelve good steps, from four solves or more, fill it."""
        return min(1.25 * self.score / (self.steps + FEW_STEPS), 1) ** 2

    @property
    def standing(self) -> Standing:
        if self.steps < FEW_STEPS and not self.is_weak:
            return Standing.JUST_MET if self.is_met else Standing.NOT_MET
        if self.is_weak or self.mastery < 0.6:
            return Standing.GETTING_THERE
        return Standing.QUICK if self.mastery < 1 else Standing.MASTERED

    @property
    def is_weak(self) -> bool:
        """It takes more than one bad step, since a player may have been called away."""
        return self.steps - self.score > 1 and self.score < WEAK_SCORE * self.steps


class Coach:
    def __init__(self, store: Store, world: World) -> None:
        self._store, self._world = store, world
        self._studies: deque[Work[None]] = deque()

    def study(self, attempt: Attempt) -> None:
        """Queues a solved game, which the player need not stay with."""
        is_known = attempt.solved_before or attempt.head_start or attempt.was_in_editor
        if attempt.unique and attempt.hinted is not None and not is_known:
            self._studies.append(self._study(attempt.copy()))

    def work_ahead(self) -> bool:
        if self._studies and next(self._studies[0], None) is None:
            self._studies.popleft()
        return bool(self._studies)

    def catch_up(self) -> Work[None]:
        while self.work_ahead():
            yield 0.0

    def grasp(self, idea: str) -> Grasp:
        learning = self._store.get(LEARNING)
        solves = [each for each in learning.evidence if each.idea == idea]
        score = sum(each.steps * each.score for each in solves)
        return Grasp(bool(solves) or idea in learning.met, sum(e.steps for e in solves), score)

    def idea_to_train(self) -> str:
        """The weakest; or else, beyond counting, the first not met or the least mastered."""
        grasps = {idea: self.grasp(idea) for idea in IDEAS}
        if weak := [idea for idea in IDEAS if grasps[idea].is_weak]:
            return min(weak, key=lambda idea: grasps[idea].score / grasps[idea].steps)
        ideas = (idea for idea in IDEAS if CATALOGUE[idea].rank > Rank.COUNTING)
        return min(ideas, key=lambda idea: (grasps[idea].is_met, grasps[idea].mastery))

    def due(self) -> list[Exercise]:
        """Stalls and slips, and then those missed on an earlier day."""
        today, kept = self._world.today(), self._store.get(LEARNING).exercises
        missed = [each for each in kept if each.origin == "missed" and each.day < today]
        return [each for each in kept if each.origin in ("stall", "slip")] + missed[::-1]

    def meet(self, idea: str) -> None:
        self._add(Learning(met=frozenset({idea})))

    def keep(self, position: Position, idea: str, origin: str) -> None:
        serial = self._store.read(LEARNING).next_serial
        exercise = Exercise.of(position, idea, origin, self._world.today(), serial)
        self._add(Learning(exercises=(exercise,)))

    def _add(self, news: Learning) -> None:
        self._store.change(LEARNING, news.merged)

    def _study(self, attempt: Attempt) -> Work[None]:
        puzzle = checksum(attempt.game.puzzle)
        if any(each.puzzle == puzzle for each in self._store.get(LEARNING).evidence):
            return
        solve = Retrace(attempt)
        yield from solve.follow()
        for origin, _, position, cell in solve.worst_snags():
            if step := (yield from simplest_step(position, cell)):
                self.keep(position, idea_of(step.technique), origin)
        stamp = self._world.today(), self._store.read(LEARNING).next_serial
        evidence = (
            Evidence(*stamp, idea, puzzle, min(len(own), FEW_STEPS), round(sum(own) / len(own), 2))
            for idea, own in solve.scores.items()
        )
        self._add(Learning(tuple(evidence)))
