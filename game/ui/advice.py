"""What the play screen says of a board: Check's verdict, a wrong diagonal, a win."""

from game.core.clashes import Clashes
from game.core.deduction import TECHNIQUES
from game.core.grid import EMPTY, Board
from game.core.wording import TECHNIQUE_NAMES
from game.ui.draw.text import counted
from game.ui.draw.widgets import Message

BEYOND_COUNTING = list(TECHNIQUES)[list(TECHNIQUES).index("loop-cell") :]


def verdict(board: Board, clashes: Clashes) -> Message:
    """By the rules alone: a clean board may still hold a wrong diagonal."""
    if clashes:
        faults = []
        if clashes.points:
            faults.append(f"{counted(len(clashes.points), 'number')} cannot be met")
        if clashes.cells:
            faults.append(f"{len(clashes.cells)} diagonals lie on a loop")
        return Message("Check · clash", " and ".join(faults) + ".", "bad")
    if left := board.count(EMPTY):
        return Message(
            "Check · clean so far", f"No clashes, and {counted(left, 'cell')} left.", "good"
        )
    return Message("Check · solved", "Every number is met, and there is no loop.", "good")


def mistake(count: int) -> Message:
    if count == 1:
        text = "No solution has the dotted diagonal. Change it before you go on."
        return Message("Hint · a wrong diagonal", text, "bad")
    text = "No solution has the dotted diagonals. Change them before you go on."
    return Message(f"Hint · {count} wrong diagonals", text, "bad")


def needed(techniques: tuple[str, ...]) -> str:
    names = ["counting"] if set(techniques).difference(BEYOND_COUNTING) else []
    names += [TECHNIQUE_NAMES[each].lower() for each in BEYOND_COUNTING if each in techniques]
    return f"Techniques: {', '.join(names)}." if names else ""
