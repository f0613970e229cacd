"""The Journey's claims about its levels, and the rules of playing them."""

from itertools import compress, pairwise, product

import pytest

from game.assets_folder import asset_text
from game.core.generator.crafted.brief import Brief
from game.core.hints.lessons import COURSE, LESSONS
from game.core.puzzle import NO_CLUE, TIERS
from game.core.solver.assessment import grade
from game.core.solver.walkthrough import rate, walkthrough
from game.core.verdict import judge
from game.core.work import finish
from game.formats.recognise import read_games
from game.host.storage import MemoryStorage
from game.modes.capabilities import Capabilities
from game.modes.free_play.journey import FILE_NAME, Journey
from game.modes.free_play.mode import FreePlay
from game.modes.free_play.next_up import Onward, after_win
from tests.modes.playing import settled, solve
from tests.profile.making import SMALL, carry, player
from tools.pick_journey import is_solved_by, longest_ribbon, taught_by

JOURNEY = Journey(asset_text(FILE_NAME))
NUMBERED = [level for level in JOURNEY.levels if level.number]
FINALES = [chapter.levels[-1] for chapter in JOURNEY.chapters]


def test_it_is_a_list_that_any_command_reads():
    games = read_games(asset_text(FILE_NAME))
    assert [game.puzzle for game in games] == [level.puzzle for level in JOURNEY.levels]
    assert len({game.puzzle for game in games}) >= 60


def test_its_chapters_follow_the_lessons_up_to_expert():
    assert [LESSONS[each.technique] for each in JOURNEY.chapters] == list(COURSE[1:])
    assert list(dict.fromkeys(level.tier for level in JOURNEY.levels)) == list(TIERS)


def test_effort_rises_and_most_levels_are_symmetric():
    assert [level.number for level in NUMBERED] == list(range(1, 64))
    assert all(first.rating < second.rating for first, second in pairwise(NUMBERED))
    patterns = [[clue == NO_CLUE for clue in level.puzzle.clues] for level in NUMBERED]
    assert sum(each == each[::-1] for each in patterns) > len(patterns) * 0.75


@pytest.mark.parametrize("chapter", JOURNEY.chapters, ids=lambda chapter: chapter.technique)
def test_a_level_needs_its_chapters_idea_and_none_from_later(chapter):
    for level in chapter.levels:
        puzzle, steps = level.puzzle, list(walkthrough(level.puzzle))
        assert finish(judge(puzzle)).difficulty == level.tier
        assert finish(rate(puzzle)).rating == level.rating
        assert level.twist or Brief(puzzle.grid, level.tier, 0).shortfall(steps) == 0
        latest = max((LESSONS[step.technique] for step in steps), key=COURSE.index)
        assert latest is LESSONS[chapter.technique]
        assert not is_solved_by(puzzle, taught_by(chapter.technique, False))


def test_a_finale_is_the_largest_and_hardest_of_its_chapter():
    for *levels, finale in (chapter.levels for chapter in JOURNEY.chapters):
        assert finale.number == 0
        assert all(each.puzzle.grid.cell_count < finale.puzzle.grid.cell_count for each in levels)
        assert all(each.rating < finale.rating for each in levels)


def numbers_in(puzzle):
    return set(puzzle.clues) - {NO_CLUE}


def is_a_pinwheel(puzzle):
    board, side = finish(grade(puzzle)).board, puzzle.columns
    places = product(range(side), repeat=2)
    return all(board[y * side + x] != board[x * side + side - 1 - y] for x, y in places)


def ribbon_share(puzzle):
    return longest_ribbon(puzzle.grid, finish(grade(puzzle)).board)


TWISTS = {
    "Only even numbers": lambda puzzle: numbers_in(puzzle) == {0, 2, 4},
    "The same after a quarter turn": is_a_pinwheel,
    "Not a single 1": lambda puzzle: 1 not in numbers_in(puzzle),
    "Only 1s and 3s": lambda puzzle: numbers_in(puzzle) == {1, 3},
    "Only 1s and 2s": lambda puzzle: numbers_in(puzzle) == {1, 2},
    "Short ribbons only": lambda puzzle: ribbon_share(puzzle) < 1 / 6,
    "Only 2s and 3s": lambda puzzle: numbers_in(puzzle) == {2, 3},
    "No numbers on the border": lambda puzzle: (
        set(compress(puzzle.clues, puzzle.grid.on_border)) == {NO_CLUE}
    ),
    "One ribbon covers most of it": lambda puzzle: ribbon_share(puzzle) > 0.5,
}


@pytest.mark.parametrize("twist", TWISTS)
def test_one_finale_has_each_twist(twist):
    (finale,) = [each for each in FINALES if each.twist == twist]
    assert TWISTS[twist](finale.puzzle)


@pytest.fixture
def mode(own, world):
    return FreePlay(own, Capabilities(), world)


def play(mode, level, seconds=1, hints=0):
    mode.open_level(level)
    mode.pass_time(seconds)
    for _ in range(hints):
        mode.hint()
        settled(mode)
    solve(mode)


@pytest.mark.parametrize(("late", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (1, 1, 1)])
def test_stars(mode, own, late, hints, stars):
    level = JOURNEY.levels[5]
    play(mode, level, level.par_seconds - 1 + 2 * late, hints)
    assert level.stars(own.results()) == stars


def test_playing_again_can_add_stars_but_never_takes_them(mode, own):
    level, seen = JOURNEY.levels[0], []
    for seconds, hints in ((999, 1), (1, 0), (999, 1)):
        play(mode, level, seconds, hints)
        seen.append(level.stars(own.results()))
    assert seen == [1, 3, 3]


def test_any_level_opens_and_a_chapter_ends_with_a_choice(mode, own):
    *_, before, last = JOURNEY.chapters[6].levels
    play(mode, before)
    label, go_on, _ = after_win(mode, own.results())
    go_on()
    assert (label, mode.level) == ("On to the finale", last)
    assert after_win(solve(mode), own.results()) == Onward("Back to the chapter")
    assert JOURNEY.reached(own.results()) == JOURNEY.chapters[7].levels[0]


def test_the_win_that_fills_the_last_gap_completes_the_chapter_once(mode, own):
    first, gap, *others = JOURNEY.chapters[0].levels
    for level in (first, *others):
        play(mode, level)
        assert not after_win(mode, own.results()).is_milestone
    play(mode, gap)
    assert after_win(mode, own.results()).is_milestone
    play(mode, gap)
    assert after_win(mode, own.results()).label == "Next level"


def test_a_level_waits_where_it_was_left_and_only_for_the_journey(mode):
    level = next(each for each in JOURNEY.levels if each.id.startswith("5x5"))
    mode.open_level(level)
    mode.play({0: 1})
    mode.choose_band(SMALL)
    assert settled(mode).level is None
    mode.open_level(level)
    assert mode.game.board[0] == 1


def test_progress_is_in_the_backup(mode, own):
    play(mode, JOURNEY.levels[3])
    play(mode, FINALES[0])
    elsewhere = player(MemoryStorage())
    carry(own, elsewhere)
    assert JOURNEY.stars(elsewhere.results()) == 6


def test_reset_after_a_win_is_a_fresh_try_for_stars(mode, own):
    level = JOURNEY.levels[0]
    play(mode, level, 999, hints=1)
    mode.reset()
    solve(mode)
    assert level.stars(own.results()) == 3
