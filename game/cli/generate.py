"""`slant generate`."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial

from game.cli.arguments import MAX_SEED
from game.cli.console import MAKING, Progress, put
from game.cli.values import PuzzleSet
from game.core.game import Game
from game.core.generator import craft, generate
from game.core.generator.knobs import PuzzleMaker
from game.core.puzzle import Puzzle
from game.formats.writers import WRITERS
from game.host import random_seed


def run(options: Namespace) -> int:
    write = WRITERS[options.format or "id"].write
    for puzzle in new_puzzles(options, [single_set(options)]):
        put(write(Game(puzzle)).removesuffix("\n"), flush=True)
    return 0


def maker(options: Namespace) -> PuzzleMaker:
    """The generator that `--style` and `--symmetric` ask for."""
    if options.symmetric or options.style == "crafted":
        return partial(craft, symmetric=options.symmetric)
    return generate


def single_set(options: Namespace) -> PuzzleSet:
    columns, rows = options.size
    return PuzzleSet(columns, rows, options.difficulty, options.count or 1)


def new_puzzles(options: Namespace, sets: Sequence[PuzzleSet]) -> Iterator[Puzzle]:
    """Seeds count up from the first, so any one puzzle of a run can be made again alone."""
    first_seed = random_seed() if options.seed is None else options.seed
    progress, make = Progress(MAKING, sum(each.puzzle_count for each in sets)), maker(options)
    wanted = (each for each in sets for _ in range(each.puzzle_count))
    for index, (columns, rows, difficulty, _) in enumerate(wanted):
        seed = (first_seed + index) % (MAX_SEED + 1)
        yield progress.follow(make(columns, rows, difficulty, seed, options.clue_share or 0), index)
