"""Where the play screen's controls go, for each shape of window and state of play."""

from functools import cache

from game.ui.toolkit.layout import Plan, Plans

HEAD = "menu:0 title:3 clock:2 pause:0"
HISTORY = "undo redo reset tools"
NARROW_PANEL = 204


@cache
def play_plans(solved: bool, tools: str, beside_next: str, daily: str) -> Plans:
    """A row of `tools` stands in for size, difficulty and New. After a win, Next is the New."""
    advice, squeezed = (f"{beside_next} next:2", "next:2") if solved else ("check hint",) * 2
    new = "" if solved else "new"
    band = tools or f"size tier {new}"
    tight = tools or f"size:9 tier:10 {new and 'new:6'}"
    one_row = f"undo:0 redo:0 tools:0 {squeezed}"
    roomy = Plan((HEAD, band), (HISTORY, advice))
    snug = Plan(roomy.above, (one_row,))
    compact = Plan((f"menu:0 {tight}",), (one_row,))
    last = f"{daily} {new and 'new-puzzle'}".strip()
    desk = Plan((HEAD, tools or "size tier"), (advice, HISTORY, *filter(None, [last])))
    narrow = Plan((f"menu:0 {tools or 'size:7 tier:9'}",), (f"undo:0 redo:0 tools:0 {new}", advice))
    return Plans(
        wide=(desk, roomy, snug, compact),
        tall=(roomy, snug, compact),
        narrow=(NARROW_PANEL, narrow),
    )
