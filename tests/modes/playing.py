from game.core.solver.assessment import count_solutions
from game.core.work import finish


def settled(mode):
    """With its slow work done."""
    while running := [task for task in mode.tasks if task.running]:
        running[0].step()
    return mode


def solution(mode):
    return finish(count_solutions(mode.game.puzzle)).solution


def solve(mode):
    mode.play(dict(enumerate(solution(mode))))
    return settled(mode)
