"""Every sentence of a hint is true of the picture beside it."""

import random
from pathlib import Path

import pygame
import pytest

from game.core.generator import generate
from game.core.grid import BACKSLASH, EMPTY, SLASH
from game.core.hints.lessons import moves_by
from game.core.pictures import puzzle_from
from game.core.puzzle import NO_CLUE, Puzzle
from game.core.solver.catalogue import TECHNIQUES
from game.core.solver.catalogue.lessons import Position
from game.core.solver.walkthrough import walkthrough
from game.core.work import finish
from game.formats.tatham import read_id
from game.modes.hint import HintStep
from game.profile.settings import Settings
from game.ui.board.lattice import Lattice
from game.ui.board.spotlight import NO_SPOTLIGHT
from game.ui.board.view import BoardView
from game.ui.framework.advice import advice_spotlight
from game.ui.toolkit.box import Box
from game.ui.toolkit.card import Card
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import LIGHT
from tests.core import reference
from tests.ui import sentences

PAINTER = Painter(pygame.Surface((1, 1)), 1, LIGHT)
# Its what-if follows more than counting and loops.
DEEP = "...2.0 ..3.2. 0.22.. .1..3. .223.. ..0..."
BENT_CHAIN = "6x6:a1a211d1131112331a2a21312b2212121b1a1a1b21a"
CHAIN_OF_31 = (Path(__file__).parents[1] / "core/puzzles/chain-of-31.txt").read_text().strip()


def check_every_link(puzzle, board, move):
    view, step, patterns = BoardView(puzzle, board), HintStep.first(puzzle, board, move), set()
    while step:
        if step.is_at_last_slide:
            view.show([*board[: move.cell], move.diagonal, *board[move.cell + 1 :]], animate=False)
        view.point_at(advice_spotlight(step, puzzle))
        *_, lattice = view.widgets(PAINTER, Box(0, 0, 400, 400), Settings())
        patterns.add(sentences.check(step.text, lattice))
        assert len(step.text) <= (82 if len(step.slides) > 1 else 150)
        step = step.later()
    return patterns


def walked(puzzle):
    board = [EMPTY] * puzzle.grid.cell_count
    for move in walkthrough(puzzle):
        yield puzzle, tuple(board), move
        board[move.cell] = move.diagonal


def scattered(seed):
    """Every direct move on a board with few diagonals, where chains of links have room to bend."""
    chance = random.Random(seed)
    full = finish(generate(6, 6, "easy", seed, 1.0))
    answer = [move.diagonal for *_, move in sorted(walked(full), key=lambda each: each[2].cell)]
    clues = reference.thinned(full.clues, NO_CLUE, chance.uniform(0.4, 0.9), chance)
    position = Position(
        Puzzle(6, 6, clues), reference.thinned(answer, EMPTY, chance.random() ** 2, chance)
    )
    for technique in list(TECHNIQUES)[:-1]:
        for move in moves_by(technique, position):
            yield position.puzzle, position.board, move


def test_every_kind_of_sentence_is_true_of_its_picture():
    puzzles = [
        finish(generate(7, 7, tier, seed)) for tier in ("hard", "expert") for seed in range(6)
    ]
    steps = [step for puzzle in (*puzzles, puzzle_from(DEEP)) for step in walked(puzzle)]
    steps += [step for seed in range(20) for step in scattered(seed)]
    bent = Position(read_id(BENT_CHAIN), (EMPTY,) * 36)
    steps += [(bent.puzzle, bent.board, move) for move in moves_by("linked-pair", bent)]
    patterns = set().union(*(check_every_link(*step) for step in steps))
    assert patterns == {pattern.pattern for pattern, _ in sentences.CLAIMS}


def on_screen(game):
    widgets = game.app.stack.widgets()
    (card,), (lattice,) = ([w for w in widgets if isinstance(w, kind)] for kind in (Card, Lattice))
    return card.text, lattice


def take_hints(game, count):
    """Gives the sentences of the last one, having checked them all."""
    for _ in range(count):
        texts = []
        while not texts or game.app.free_play.hints.later():
            game.type("h")
            sentences.check(*on_screen(game))
            texts.append(on_screen(game)[0])
    return texts


def test_a_what_if_of_31_diagonals_comes_a_few_at_a_time(game):
    game.bring(CHAIN_OF_31)
    take_hints(game, 14)
    counts = [0]
    while counts[-1] < 31:
        game.type("h")
        sentences.check(*on_screen(game))
        counts.append(len(sentences.Seen(on_screen(game)[1]).hollow))
        assert 1 <= counts[-1] - counts[-2] <= 3
    assert game.app.free_play.attempt.hints == 15


def test_a_count_is_of_the_board_with_the_hints_own_move(game):
    game.bring("7x7:d1a1b2113b1b22a1a1a22b33b212a2a1a2d2b122a121c11c")
    assert take_hints(game, 7) == [
        "One of this 3’s cells avoids it, so the other three must touch it."
    ]


def test_a_hint_that_speaks_of_a_loop_draws_it(game):
    game.bring("7x7:a1f1a22222b32312c222e21a213d1a12a13b3a3b1f")
    assert "Now the highlighted diagonals close a loop." in take_hints(game, 6)


@pytest.mark.parametrize("last", [0, 12, 24])
def test_the_hint_that_fills_the_last_cell_keeps_its_marks(game, last):
    game.play({cell: own for cell, own in enumerate(game.solution()) if cell != last})
    game.type("h")
    game.wait(3)
    text, lattice = on_screen(game)
    sentences.check(text[: text.index(".") + 1], lattice)
    assert (game.app.free_play.won, sentences.Seen(lattice).shaded) == (True, [last])
    game.press("tools", "undo")
    assert game.app.play.controller.view.spotlight == NO_SPOTLIGHT


def test_a_diagonal_that_some_solution_has_is_wrong_only_with_the_others(game):
    game.bring("2x2:a1g")
    game.play({0: BACKSLASH, 1: SLASH, 2: SLASH})
    game.type("h")
    text, lattice = on_screen(game)
    (dotted,) = [cell for cell, ink in lattice.picture.inks.items() if ink.shape == "dotted"]
    board = lattice.picture.board
    assert any(each[dotted] == board[dotted] for each in reference.solutions(lattice.puzzle))
    assert not reference.solutions(lattice.puzzle, board)
    assert text.startswith("No solution has the dotted diagonal along with the others.")
