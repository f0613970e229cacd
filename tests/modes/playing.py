from game.core.solver.assessment import count_solutions
from game.core.solver.catalogue.technique import Rank
from game.core.work import finish
from game.modes.rush.boards import make_board
from game.modes.rush.numbers import Rung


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


def on_the_clock(rush):
    """Past the first board with nothing scored, and at a whole 4x4."""
    first = rush.board._replace(settled=tuple(range(9)))
    second = finish(make_board(Rung(4, 16, Rank.COUNTING), 1))
    rush._take_up(rush.run._replace(boards=(first, second)))
    return rush
