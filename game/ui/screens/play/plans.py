"""Where the play screen's controls go, for each shape of window and state of play."""

from functools import cache

from game.ui.toolkit.layout import Plan, Plans

BAR = ("undo redo check hint tools",)
DEEP_BAR = ("undo redo reset", "check hint tools")
NARROW_PANEL = 204


@cache
def play_plans(onward: str, tools: str, is_slim: bool, is_race: bool) -> Plans:
    """After a win, the row `onward` stands in for the bar. The board stays where it was."""
    extra = (tools,) if tools else ()
    bar, deep_bar = ((onward,), (onward,)) if onward else (BAR, DEEP_BAR)
    corner = "more:0" if onward else "pause:0"
    short = f"menu:0 title {corner}"
    head = f"menu:0 {'' if is_slim else 'space:3'} title:8 clock:3 {corner}"
    race = ("race",) if is_race else ()
    top = (short,) if onward else ("menu:0 title space:0", "indent:1 large-clock:60 pause:0")
    return Plans(
        wide=(Plan(top + race, extra + deep_bar), Plan((short, *race), extra + bar)),
        tall=(Plan((short if onward else head, *race), extra + bar),),
        narrow=(NARROW_PANEL, Plan((short if onward else "menu:0 title", *race), extra + deep_bar)),
    )
