"""The generator that `--style` and `--symmetric` ask for."""

from argparse import Namespace
from functools import partial

from game.core.generator import craft, generate
from game.core.generator.knobs import PuzzleMaker


def maker(options: Namespace) -> PuzzleMaker:
    if options.symmetric or options.style == "crafted":
        return partial(craft, symmetric=options.symmetric)
    return generate
