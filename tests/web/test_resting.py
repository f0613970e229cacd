"""A still board gets no animation frames, but for its clock."""

from game.core.grid import BACKSLASH


def turns(tab):
    return tab.page.evaluate("turns")


def wait_for_rest(tab):
    """The game asks for news once a turn."""
    tab.page.evaluate("""() => {
        const { news } = slant;
        window.turns ??= (slant.news = () => (turns += 1, news()), 0);
    }""")

    def is_resting():
        before = turns(tab)
        tab.frames(5)
        return turns(tab) == before

    tab.wait_for(is_resting)


def test_a_still_board_rests_and_a_touch_wakes_it(phone):
    spot = phone.cell(0, 0)
    wait_for_rest(phone)
    before = turns(phone)
    phone.frames(180)
    assert 0 < turns(phone) - before < 60
    wait_for_rest(phone)
    before = turns(phone)
    phone.touch("Start", spot)
    phone.touch("End")
    phone.frames(10)
    assert turns(phone) - before >= 10
    assert phone.python("app().free_play.game.board[0]") == BACKSLASH


def test_a_harmless_error_during_a_rest_does_not_stop_the_game(phone):
    wait_for_rest(phone)
    phone.page.evaluate("dispatchEvent(new ErrorEvent('error', { message: 'an extension' }))")
    phone.frames(60)
    assert phone.page.locator("#cover").is_hidden()
