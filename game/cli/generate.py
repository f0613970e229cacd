"""`slant generate`."""

from argparse import Namespace
from collections.abc import Iterator

from game.cli.arguments import MAX_SEED
from game.cli.console import Progress, put
from game.cli.styles import maker
from game.core.game import Game
from game.core.puzzle import Puzzle
from game.formats.writers import WRITERS
from game.host import random_seed


def run(options: Namespace) -> int:
    write = WRITERS[options.format or "id"].write
    for puzzle in new_puzzles(options, options.clue_share):
        put(write(Game(puzzle)).removesuffix("\n"), flush=True)
    return 0


def new_puzzles(options: Namespace, clue_share: float = 0.0) -> Iterator[Puzzle]:
    """Seeds count up from the first, so any one puzzle of a run can be made again alone."""
    columns, rows = options.size
    count = options.count or 1
    first_seed = random_seed() if options.seed is None else options.seed
    progress, make = Progress("make", count), maker(options)
    for index in range(count):
        seed = (first_seed + index) % (MAX_SEED + 1)
        yield progress.follow(make(columns, rows, options.difficulty, seed, clue_share), index)
