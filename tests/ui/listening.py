"""A player who cannot see: all that they know comes from what is spoken."""

import re

from game.core.puzzle import NO_CLUE, Puzzle
from game.core.solver.assessment import count_solutions
from game.core.work import finish

CORNERS = {"Top left": (0, 0), "Top right": (1, 0), "Bottom left": (0, 1), "Bottom right": (1, 1)}


def solve_by_ear(press):
    """`press` takes a key's name in a browser, and gives what is spoken. Gives the last of that."""
    columns, rows = map(int, re.search(r"(\d+) across and (\d+) down", press("w")).groups())
    clues = [NO_CLUE] * ((columns + 1) * (rows + 1))
    path = ["ArrowRight"]  # the first shows the cursor
    for y in range(rows):
        path += ["ArrowLeft" if y % 2 else "ArrowRight"] * (columns - 1) + ["ArrowDown"]
    cells = []
    for key in path[:-1]:
        heard = press(key)
        y, x = (int(each) - 1 for each in re.search(r"Row (\d+), column (\d+)", heard).groups())
        cells.append(y * columns + x)
        for corner, number in re.findall(r"((?:Top|Bottom) \w+) (\d)", heard):
            across, down = CORNERS[corner]
            clues[(y + down) * (columns + 1) + x + across] = int(number)
    solution = finish(count_solutions(Puzzle(columns, rows, tuple(clues)))).solution
    back = {"ArrowRight": "ArrowLeft", "ArrowLeft": "ArrowRight", "ArrowDown": "ArrowUp"}
    for cell, key in zip(cells[:0:-1], path[-2:0:-1], strict=True):
        assert "Clash" not in press(str(solution[cell]))
        press(back[key])
    return press(str(solution[0]))
