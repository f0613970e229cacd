"""The browser's Back and Forward."""

from game.core.grid import BACKSLASH


def depth(tab):
    return tab.page.evaluate("history.state.depth")


def test_back_closes_one_screen_at_a_time_and_only_then_leaves(visitor):
    visitor.open().press("Home", "Settings")
    for screen in ("Home", "PlayScreen"):
        visitor.go_back()
        assert visitor.state.screen == screen
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"


def test_screens_closed_in_the_game_or_by_a_reload_leave_no_dead_entries(visitor):
    visitor.open().press("Home", "Settings", "back", "Settings")
    visitor.reload()
    visitor.press("band")
    visitor.keys("Escape")
    visitor.settle()
    for screen in ("Home", "PlayScreen"):
        visitor.go_back()
        assert visitor.state.screen == screen
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"


def test_forward_opens_nothing_and_breaks_nothing(phone):
    phone.press("Home")
    phone.go_back()
    phone.page.go_forward()
    phone.settle()
    assert (phone.state.screen, depth(phone)) == ("PlayScreen", 0)


def test_back_from_a_link_returns_to_the_earlier_game_and_forward_to_the_link(phone, new_id):
    phone.press("tools", "new")  # so that its address names no puzzle
    phone.tap(phone.cell(0, 0))
    earlier = phone.state
    phone.press("Home")
    phone.follow(linked := new_id(6))
    phone.tap(phone.cell(1, 0))
    phone.go_back()
    assert (phone.state.puzzle, phone.state.board) == (earlier.puzzle, earlier.board)
    assert (phone.state.screen, phone.page.url) == ("PlayScreen", phone.site)
    phone.page.evaluate("history.forward()")
    phone.wait_for(lambda: phone.state.puzzle == linked)
    assert phone.state.board[1] == BACKSLASH


def test_back_from_a_link_that_loaded_the_page_again(visitor, new_id):
    visitor.open("index.html").tap(visitor.cell(0, 0))
    earlier = visitor.state
    visitor.open(f"#{new_id(6)}")
    visitor.page.go_back()
    visitor.wait_for_game()
    assert (visitor.state.puzzle, visitor.state.board) == (earlier.puzzle, earlier.board)


def test_closing_a_screen_does_not_open_the_link_again(phone):
    linked = phone.state.puzzle
    phone.press("band", "7×7", "play")
    phone.frames(10)
    assert phone.state.puzzle != linked and phone.page.url == phone.site


def test_back_pauses_a_run_and_adds_no_entry_that_chromium_would_skip(visitor):
    visitor.open().press("Home", "Rush", "Start")
    before = depth(visitor)
    visitor.go_back()
    assert visitor.state.screen == "RushPause" and depth(visitor) == before - 1
    visitor.go_back()
    assert visitor.state.screen == "Home" and depth(visitor) == 1


def test_a_duel_outlives_a_reload_and_back(visitor):
    visitor.open().press("Home", "Duel", "Start")
    visitor.wait_for(lambda: visitor.python("app().screen.duel.is_racing"))
    visitor.reload()
    assert visitor.state.screen == "DuelPause"
    visitor.go_back()
    assert visitor.state.screen == "Home"
    visitor.press("Duel")
    assert visitor.state.screen == "DuelPause"


def test_back_after_a_reload_stays_in_the_game_while_its_address_has_a_link(phone):
    linked = phone.state.puzzle
    phone.press("Home", "Settings")
    phone.reload()
    phone.settle()
    assert linked in phone.page.url and (phone.state.puzzle, depth(phone)) == (linked, 2)
    phone.go_back()
    assert phone.state.screen == "Home"


def test_a_jump_over_several_entries_closes_as_many_screens(phone):
    phone.press("Home", "Settings")
    phone.page.evaluate("history.go(-2)")
    phone.wait_for(lambda: phone.state.screen == "PlayScreen")


def test_in_a_frame_the_outer_pages_history_is_left_alone(visitor):
    page = visitor.page
    outer = "<link rel=icon href=favicon.png><iframe src=index.html width=320 height=480></iframe>"
    page.route("**/outer.html", lambda route: route.fulfill(body=outer, content_type="text/html"))
    page.goto(visitor.site + "outer.html")
    game = page.frames[1]
    game.wait_for_function("document.getElementById('cover')?.hidden")
    game.evaluate("rig.evaluate('open_home()')")
    game.wait_for_function("history.state.depth === 1")
    page.evaluate("location.hash = 'comments'")
    game.evaluate("rig.evaluate('app().screen.back()')")
    game.wait_for_function("history.state.depth === 0")
    assert page.url.endswith("#comments")


def test_back_from_a_level_returns_to_the_map_even_after_a_reload(visitor):
    visitor.open().press("Home", "Journey", "Level 2")
    visitor.go_back()
    assert visitor.state.screen == "JourneyScreen"
    visitor.press("Level 3")
    visitor.reload()
    for screen in ("JourneyScreen", "Home", "PlayScreen"):
        visitor.go_back()
        assert visitor.state.screen == screen
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"


def test_a_broken_link_leaves_no_dead_entry(visitor):
    visitor.open().press("Home")
    visitor.page.evaluate("location.hash = '5x5:broken'")
    visitor.wait_for(lambda: "link is broken" in visitor.state.card)
    visitor.wait_for(lambda: visitor.page.url == visitor.site)
    visitor.settle()
    visitor.go_back()
    assert visitor.state.screen == "PlayScreen"
    visitor.page.go_back()
    assert visitor.page.url == "about:blank"
