"""Whether a puzzle from elsewhere can be played."""

from game.core.clashes import is_solved
from game.core.game import Game
from game.core.puzzle import PuzzleError
from game.core.verdict import judge, summary
from game.core.work import Work
from game.profile.attempt import Attempt


def vetted_attempt(game: Game) -> Work[Attempt]:
    """Raises PuzzleError if it has no solution."""
    verdict = yield from judge(game.puzzle)
    if verdict.solutions == 0:
        raise PuzzleError(f"this puzzle has {summary(game.puzzle, verdict)}")
    return Attempt(
        game,
        verdict.difficulty,
        unique=verdict.solutions == 1,
        head_start=bool(game.steps),
        finished=is_solved(game.puzzle, game.board),
    )
