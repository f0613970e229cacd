from datetime import date

import pytest

from game.core.generator import craft, generate
from game.core.generator.bands import daily_puzzle
from game.core.grid import BACKSLASH
from game.core.puzzle import TIERS
from game.core.work import finish
from game.formats.ghost import SAMPLES, Ghost, race_code
from game.formats.tatham import read_id, write_id


def test_a_link_opens_its_puzzle_and_a_reload_keeps_the_progress(visitor, new_id):
    puzzle = new_id(7)
    visitor.open(f"index.html#{puzzle}")
    assert visitor.state.puzzle == puzzle and "New to Slant" in visitor.state.card
    visitor.tap(visitor.cell(6, 6))
    visitor.reload()
    assert (visitor.state.puzzle, visitor.state.board[-1]) == (puzzle, BACKSLASH)


def test_the_address_forgets_a_puzzle_that_the_player_has_left(phone):
    assert phone.page.url == f"{phone.site}#{phone.state.puzzle}"
    phone.press("tools", "new")
    assert phone.page.url == phone.site


def test_the_daily_is_the_desktops(phone):
    days = {date.today()}
    phone.follow("daily")
    days.add(date.today())  # midnight may have come
    assert phone.state.puzzle in {write_id(finish(daily_puzzle(day))) for day in days}


@pytest.mark.parametrize("tier", TIERS)
def test_a_seed_gives_the_same_puzzle_on_32_bits(phone, tier):
    seed = 2**55 + 12345
    assert phone.python(f"generated(6, 6, {tier!r}, {seed})") == write_id(
        finish(generate(6, 6, tier, seed))
    )
    assert phone.python(f"crafted(6, 6, {tier!r}, {seed})") == write_id(
        finish(craft(6, 6, tier, seed))
    )


def test_a_percent_encoded_link_opens(phone, new_id):
    puzzle = new_id()
    phone.follow(puzzle.replace(":", "%3A"))
    assert phone.state.puzzle == puzzle


@pytest.mark.parametrize("fragment", ["7x7:a1b", "2x2:d0d", "%", "<img src=x>", "9999x9999:a"])
def test_a_broken_link_gets_a_message_and_costs_no_game(phone, fragment):
    phone.tap(phone.cell(0, 0))
    before = phone.state
    phone.press("Check")
    phone.follow(fragment)
    assert phone.python("app().screen.message.tone") == "bad"
    assert (phone.state.puzzle, phone.state.board) == (before.puzzle, before.board)


def test_a_race_link_opens_as_a_race_and_survives_a_reload(visitor, profile, new_id):
    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.open(f"#{new_id(3)}").solve()
    visitor.press("race", "initials", "K", "done", "copy-link")
    visitor.wait_for(lambda: "Copied" in visitor.state.card)
    link = visitor.page.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    assert link.startswith(f"{visitor.site}#{visitor.state.puzzle}&vs=")
    visitor.press("back", "next")
    ghost = Ghost("JO", False, 600, (0.5,) * SAMPLES)
    visitor.follow(race_code(ghost, read_id(new_id(5))))
    assert "Racing JO, 10:00" in visitor.state.card
    visitor.reload()
    assert {"You", "JO"} <= set(visitor.state.labels)
