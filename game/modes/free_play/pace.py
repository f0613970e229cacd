"""How a solve went over time. It counts cells drawn, right or wrong, so it gives nothing away."""

from bisect import bisect_right
from itertools import pairwise
from typing import Final

from game.core.grid import EMPTY
from game.formats.ghost import SAMPLES, Ghost
from game.profile.attempt import Attempt
from game.profile.results import help_had

PARTS: Final = 10
SLOWER: Final = (1.25, 2)  # than the mean, for a slow part and a stuck one


def filled_share(attempt: Attempt) -> float:
    return 1 - attempt.game.board.count(EMPTY) / len(attempt.game.board)


def _progress(attempt: Attempt) -> list[tuple[float, float]]:
    """Of a solved game: times, each with the share of cells that were drawn from then on."""
    cells, timeline = len(attempt.game.board), attempt.timeline
    empty = {cell for move in timeline for cell, _ in move.edits}  # the others came drawn
    steps = [(0.0, 1 - len(empty) / cells)]
    for seconds, edits in timeline:
        for cell, diagonal in edits:
            (empty.add if diagonal == EMPTY else empty.discard)(cell)
        steps.append((min(seconds, attempt.seconds), 1 - len(empty) / cells))
    return steps


def ghost_of(attempt: Attempt, initials: str) -> Ghost:
    """A solve whose moves were not kept goes at an even pace."""
    even = [(attempt.seconds * cell / 100, cell / 100) for cell in range(100)]
    times, shares = zip(*(_progress(attempt) if attempt.timeline else even), strict=True)
    moments = (attempt.seconds * (place + 1) / (SAMPLES + 1) for place in range(SAMPLES))
    filled = tuple(shares[bisect_right(times, moment) - 1] for moment in moments)
    return Ghost(initials, had_an_edge(attempt), attempt.seconds, filled)


def was_helped(attempt: Attempt) -> bool:
    """As told to a friend, whose link has the same numbers, however many."""
    return help_had(attempt) not in (None, "many numbers") or bool(attempt.hints)


def had_an_edge(attempt: Attempt) -> bool:
    return was_helped(attempt) or attempt.solved_before


def pace_of(attempt: Attempt) -> str:
    """A digit for each tenth of the cells: 0 if it went quickly, 1 if slowly, 2 if it stuck."""
    steps, mean = _progress(attempt), attempt.seconds / PARTS
    reached = [
        next((seconds for seconds, share in steps if share >= part / PARTS), attempt.seconds)
        for part in range(PARTS)
    ]
    spans = (end - start for start, end in pairwise([*reached, attempt.seconds]))
    return "".join(str(sum(span > mean * each for each in SLOWER)) for span in spans)
