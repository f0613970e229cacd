"""Where the editor's controls go, for each shape of window."""

from functools import cache
from typing import Final

from game.ui.toolkit.layout import Plan, Plans

NARROW_PANEL: Final = 204
MESSAGE: Final = 92  # a verdict names its techniques
TOOLS: Final = "numbers answer"
DIGITS: Final = "key-0 key-1 key-2 key-3 key-4"


_TYPING_SIDE: Final = Plan(("back undo redo more", "size"), ("share play",))
TYPING_PLANS: Final = Plans(  # for a puzzle to solve: nothing that shows or changes its answer
    wide=(
        Plan(("back:0 title:3 new:2", "size"), (DIGITS, "undo redo erase", "share play")),
        _TYPING_SIDE,
    ),
    tall=(
        Plan(("back:0 title:4 new:3 size:3",), (f"{DIGITS} erase", "undo:0 redo:0 share play")),
        Plan(("back:0 size more:0",), ("undo:0 redo:0 play",)),
    ),
    least_message=MESSAGE,
    narrow=(NARROW_PANEL, _TYPING_SIDE),
)


@cache
def editor_plans(is_drawing: bool) -> Plans:
    """Both tools have the same rows, so that the board stays where it is."""
    helpers = "complete read-off" if is_drawing else "complete trim"
    keys, erase = ("clear-drawing", "") if is_drawing else (DIGITS, "erase")
    desk = Plan(
        ("back:0 title:3 new:2", "size symmetry", TOOLS),
        (keys, f"undo redo {erase}", helpers, "share play"),
    )
    phone = Plan(
        ("back:0 new:3 size:3 symmetry:4", f"{TOOLS} undo:0 redo:0"),
        (f"{keys} {erase}", f"{helpers} share play"),
    )
    short = phone._replace(below=phone.below[1:])
    side = Plan(("back undo redo more", TOOLS), (helpers, "share play"))
    compact = Plan((f"back:0 {TOOLS} more:0",), (f"undo:0 redo:0 {helpers} play:0",))
    return Plans((desk, side), (phone, short, compact), MESSAGE, narrow=(NARROW_PANEL, side))
