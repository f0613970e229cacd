import json
import random
from datetime import timedelta

import pytest

from game.core.hints.lessons import IDEAS, LESSONS
from game.host.storage import MemoryStorage
from game.profile.attempt import GAME
from game.profile.learning import (
    LEARNING,
    MOST_EXERCISES,
    ORIGINS,
    SOLVES_AN_IDEA,
    Evidence,
    Exercise,
    Learning,
)
from game.profile.schema import DamageLog
from game.profile.trouble import Fault
from tests.profile.making import TODAY, attempt, carry, file_of, player

POSITION = LESSONS["pair"].position


def some_learning(chance):
    def stamp():
        return TODAY + timedelta(chance.randrange(3)), chance.randrange(9), chance.choice(IDEAS[:2])

    def board():
        return "".join(chance.choices("./", k=6)) + "..."

    evidence = [Evidence(*stamp(), chance.randrange(30), 2, chance.random()) for _ in range(30)]
    exercises = [Exercise(*stamp(), chance.choice(ORIGINS), "3x3:e11i", board()) for _ in range(50)]
    return Learning(tuple(evidence), tuple(exercises), frozenset(chance.sample(IDEAS, 2))).merged(
        Learning()
    )


@pytest.mark.parametrize("seed", range(20))
def test_merging_is_the_same_in_any_order_counts_nothing_twice_and_stays_small(seed):
    chance = random.Random(seed)
    first, second, third = (some_learning(chance) for _ in range(3))
    whole = first.merged(second).merged(third)
    assert whole == third.merged(second).merged(first) == whole.merged(second)
    assert (len(whole.evidence), len(whole.exercises)) == (2 * SOLVES_AN_IDEA, MOST_EXERCISES)


def test_an_old_backup_does_not_bring_back_a_position_that_was_found():
    here, there = player(MemoryStorage()), player(MemoryStorage())
    stall = Exercise.of(POSITION, "pair", "stall", TODAY, 1)
    there.store.take_in(LEARNING, Learning(exercises=(stall,)))
    carry(there, here)
    assert here.store.get(LEARNING).exercises[0].position == POSITION
    found = Learning(exercises=(stall._replace(origin="found", serial=2),))
    here.store.take_in(LEARNING, found)
    carry(there, here)
    assert here.store.get(LEARNING) == found


@pytest.mark.parametrize(("place", "value"), [(0, 3), (2, "luck"), (3, "x"), (4, "3x3"), (5, "/")])
def test_a_damaged_entry_leaves_the_rest_in_use(place, value):
    own, troubles = player(storage := MemoryStorage()), []
    own.store.take_in(LEARNING, kept := some_learning(random.Random(1)))
    own.save()
    saved = json.loads(storage.read(name := file_of(storage, "learning")))
    saved["exercises"][0][place] = value
    storage.write(name, json.dumps(saved))
    read = player(storage, troubles.append).store.get(LEARNING)
    assert read == kept._replace(exercises=kept.exercises[1:])
    assert [each.fault for each in troubles] == [Fault.PARTLY_UNREADABLE]


@pytest.mark.parametrize(("hints", "hinted"), [(0, frozenset()), (2, None)])
def test_an_older_game_does_not_know_where_its_hints_pointed(hints, hinted):
    saved = GAME.to_json(attempt(1, hints=hints, key="a", saves={"a": 1})) | {"version": 3}
    del saved["hinted"]
    assert GAME.from_json(saved, DamageLog()).hinted == hinted
