"""The records of the techniques, and the order that follows from them."""

from dataclasses import replace

import pytest

from game.core.grid import SLASH
from game.core.hints.thin_lines import supposed_diagonals
from game.core.pictures import puzzle_from
from game.core.solver.catalogue import CATALOGUE, SWEEPS, TECHNIQUES, simplest_first
from game.core.solver.catalogue.technique import Rank
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import load
from game.core.wording import explain, techniques_line
from game.core.work import finish


def test_the_order_comes_from_priority_and_not_from_names_or_listing():
    assert list(simplest_first(reversed(CATALOGUE.values()))) == list(TECHNIQUES)
    worksheet = finish(load(puzzle_from("1.. .4. ...")))
    counting = SWEEPS[Rank.COUNTING]
    assert counting.deduce(worksheet, 0).technique == "corner-1"
    reordered = counting._replace(priority={**counting.priority, "clue-4": 0})
    assert reordered.deduce(worksheet, 0).technique == "clue-4"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"name": "new"}, "same priority"),
        ({"priority": 9}, "same name"),
        ({"name": "new", "priority": 9, "tier": "easy"}, "lower tier"),
        ({"tier": "tough"}, "no known tier"),
        ({"tier": "expert"}, "what-ifs"),
        ({"revisit": ()}, "revisit"),
        ({"rank": Rank.COUNTING}, "revisit"),
    ],
)
def test_a_record_that_would_not_work_is_refused(changes, words):
    with pytest.raises(ValueError, match=words):
        simplest_first([*CATALOGUE.values(), replace(CATALOGUE["pair"], **changes)])


@pytest.mark.parametrize("use", [explain, supposed_diagonals])
def test_an_unknown_technique_is_not_taken_for_another(use):
    with pytest.raises(KeyError):
        use(puzzle_from("0. .."), [0], Deduction("corner-9", 0, SLASH, (0,)))


def test_the_list_of_techniques_names_counting_once():
    needed = ["v-shape", "corner-0", "loop-cell", "clue-4"]
    assert techniques_line(needed) == "Techniques: counting, no loops, v-shapes and runs."
    assert techniques_line(["pair"]) == "Techniques: side by side."
    assert techniques_line([]) == ""
