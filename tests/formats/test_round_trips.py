"""Whatever is written reads back the same, and damaged text fails only with a clear error."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.game import Game
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.recognise import read_games
from game.formats.tatham import read_id, write_id
from game.formats.writers import WRITERS


@st.composite
def games(draw, least_side=1):
    columns, rows = (draw(st.integers(least_side, 12)) for _ in range(2))
    random = draw(st.randoms(use_true_random=True))
    share = draw(st.sampled_from([0, 0.03, 0.4, 1]))
    points = range((columns + 1) * (rows + 1))
    clues = tuple(random.randrange(5) if random.random() < share else NO_CLUE for _ in points)
    game = Game(Puzzle(columns, rows, clues))
    for _ in range(draw(st.integers(0, 12))):
        cells = [random.randrange(columns * rows) for _ in range(random.randint(1, 4))]
        game.play({cell: random.randrange(3) for cell in cells})
    game.go_to(draw(st.integers(0, 12)))
    return game


def games_for(name):
    return games(least_side=2 if name == "sav" else 1)


@given(games())
def test_an_id_reads_back(game):
    assert read_id(write_id(game.puzzle)) == game.puzzle


@pytest.mark.parametrize("name", WRITERS)
@given(data=st.data())
def test_several_games_in_one_file_read_back(name, data):
    written = data.draw(st.lists(games_for(name), min_size=1, max_size=3))
    read = read_games("\n".join(map(WRITERS[name].write, written)))
    assert [game.puzzle for game in read] == [game.puzzle for game in written]
    if name in ("sav", "pzprv3", "text"):
        assert [game.board for game in read] == [game.board for game in written]


@given(games_for("sav"))
def test_a_save_keeps_undo_and_redo(game):
    [read] = read_games(WRITERS["sav"].write(game))
    assert (read.steps, read.position) == (game.steps, game.position)


@pytest.mark.parametrize("name", WRITERS)
def test_the_largest_board_reads_back(name):
    game = Game(Puzzle(100, 100, tuple(point % 6 - 1 for point in range(101 * 101))))
    game.play({9999: 1})
    assert read_games(WRITERS[name].write(game))[0].puzzle == game.puzzle


@pytest.mark.parametrize("name", WRITERS)
@given(data=st.data())
def test_cut_off_text_is_never_taken_for_another_puzzle(name, data):
    game = data.draw(games_for(name))
    text = WRITERS[name].write(game)
    try:
        [read] = read_games(text[: data.draw(st.integers(0, len(text)))])
    except PuzzleError:
        return
    assert read.puzzle == game.puzzle


@pytest.mark.parametrize("name", WRITERS)
@given(data=st.data())
def test_damage_gives_games_or_one_short_printable_line(name, data):
    text = WRITERS[name].write(data.draw(games_for(name))).encode()
    start = data.draw(st.integers(0, len(text)))
    damaged = text[:start] + data.draw(st.binary(max_size=4)) + text[start + 1 :]
    try:
        assert read_games(damaged)
    except PuzzleError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 200
