"""The records of the techniques, and the order that follows from them."""

import pytest

from game.core.grid import SLASH
from game.core.hints.thin_lines import supposed_diagonals
from game.core.pictures import puzzle_from
from game.core.puzzle import TIERS
from game.core.solver.catalogue import CATALOGUE, SWEEPS, TECHNIQUES
from game.core.solver.catalogue.completions import COMPLETIONS
from game.core.solver.catalogue.counting import COUNTING
from game.core.solver.catalogue.loops import LOOPS
from game.core.solver.catalogue.runs import RUNS
from game.core.solver.catalogue.technique import Rank
from game.core.solver.deduction import Deduction
from game.core.solver.worksheet import load
from game.core.wording import explain, techniques_line
from game.core.work import finish


def test_the_first_of_a_rank_names_the_step():
    worksheet = finish(load(puzzle_from("1.. .4. ...")))
    counting = SWEEPS[Rank.COUNTING]
    assert counting.deduce(worksheet, 0).technique == "corner-1"
    reordered = counting._replace(priority={**counting.priority, "clue-4": 0})
    assert reordered.deduce(worksheet, 0).technique == "clue-4"


def test_every_record_is_in_the_catalogue_under_its_own_name_simplest_first():
    assert len(CATALOGUE) == len((*COUNTING, *COMPLETIONS, *RUNS, *LOOPS)) + 1
    tiers = list(TECHNIQUES.values())
    assert tiers == sorted(tiers, key=TIERS.index)


@pytest.mark.parametrize("technique", CATALOGUE.values(), ids=CATALOGUE)
def test_a_record_says_what_to_revisit_if_it_is_swept_and_only_then(technique):
    assert bool(technique.revisit) == technique.is_swept


@pytest.mark.parametrize("use", [explain, supposed_diagonals])
def test_an_unknown_technique_is_not_taken_for_another(use):
    with pytest.raises(KeyError):
        use(puzzle_from("0. .."), [0], Deduction("corner-9", 0, SLASH, (0,)))


def test_the_list_of_techniques_names_counting_once():
    needed = ["v-shape", "corner-0", "loop-cell", "clue-4"]
    assert techniques_line(needed) == "Techniques: counting, no loops, v-shapes and runs."
    assert techniques_line(["pair"]) == "Techniques: side by side."
    assert techniques_line([]) == ""
