from game.core.work import finish
from game.host.storage import MemoryStorage
from game.modes.dealing import Dealer
from game.modes.free_play import FreePlay
from game.modes.installation import Installation
from game.modes.rush import CELEBRATION_SECONDS, Rush
from game.profile.band import Band
from game.profile.scores import Scores
from tests.modes.playing import solve
from tests.profile.making import nothing_to_report

HARD = Band(7, 7, "hard")


def idle(mode):
    slices = 0
    while mode.work_ahead():
        slices += 1
    return slices


def test_after_idle_frames_new_takes_one_slice_and_then_idling_ends(own, world):
    mode = FreePlay(own, Installation(only_bands=(HARD,)), world)
    seen = {mode.game.puzzle}
    for _ in range(2):
        assert idle(mode) > 1
        assert idle(mode) == 0
        mode.new_puzzle()
        mode.deal.step()
        seen.add(mode.game.puzzle)
    assert len(seen) == 3


def test_rush_has_its_next_board_ready(own, world):
    run = Rush(own, Scores(MemoryStorage(), nothing_to_report), world)
    idle(run)
    assert idle(solve(run)) == 0
    run.pass_time(CELEBRATION_SECONDS)
    run.deal.step()
    assert run.game.puzzle.columns == 5


def test_a_half_made_puzzle_is_finished_and_another_band_is_made_afresh(world):
    dealer = Dealer(world)
    for wanted in (HARD, Band(6, 6, "easy")):
        dealer.expect(HARD)
        dealer.work_ahead()
        assert finish(dealer.deal(wanted)).band == wanted
