"""Where the play screen's controls go, for each shape of window and state of play."""

from functools import cache

from game.ui.toolkit.layout import Plan, Plans

HEAD = "title:3 clock:2 pause:0"
HISTORY = "undo redo reset"


@cache
def play_plans(solved: bool, tools: str) -> Plans:
    """A row of `tools` stands in for size, difficulty and New."""
    advice, squeezed = ("next", "next:2") if solved else ("check hint", "check hint")
    band = tools or "size tier new"
    tight = tools or "size:9 tier:10 new:6"
    one_row = f"undo:0 redo:0 reset:0 {squeezed}"
    roomy = Plan((f"{HEAD} menu:0", band), (HISTORY, advice))
    snug = Plan(roomy.above, (one_row,))
    compact = Plan((f"{tight} menu:0",), (one_row,))
    desk = Plan(
        (HEAD, tools or "size tier"),
        ("next" if solved else "hint check", HISTORY, "new-puzzle", "daily menu"),
    )
    return Plans(wide=(desk, roomy, snug, compact), tall=(roomy, snug, compact))
