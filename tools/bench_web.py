"""Load time and frame time in the browser rig, at phone size: python -m tools.bench_web"""

import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from game.core.generator import generate
from game.core.work import finish
from game.formats.tatham import write_id
from tests.web.rig.browser import chromium, missing_program, serve
from tests.web.rig.tab import Tab, new_profile
from tools.build_web import ARCHIVE, build

SIZE: Final = (390, 844)
RATIO: Final = 3
LOADS: Final = 5
NOTE_MILESTONES: Final = """window.milestones = {};
addEventListener("DOMContentLoaded", () => {
    for (const name of ["pythonStarted", "connect", "reveal"]) {
        const plain = slant[name];
        slant[name] = (...args) => ((milestones[name] = performance.now()), plain(...args));
    }
})"""
MILESTONES: Final = {
    "pythonStarted": "Python has started",
    "connect": "pygame and the game are imported",
    "reveal": "first playable frame",
}


def report_frames(tab: Tab, what: str, act: Callable[[], object]) -> None:
    """The time that each animation frame spends in Python, its copy to the canvas included."""
    tab.page.evaluate("rig.frameTimes = []")
    act()
    times = sorted(tab.page.evaluate("rig.frameTimes"))
    shares = (0.5, 0.9, 0.99, 1)
    figures = "".join(f"{times[round(share * (len(times) - 1))]:8.1f}" for share in shares)
    print(f"  {what:34}{len(times):7}{figures}")


def flip_bare(tab: Tab) -> None:
    tab.python("fill_and_flip_instead()")
    tab.frames(200)


def drag_about(tab: Tab, side: int) -> None:
    for y in range(0, side, side // 10):
        spots = [tab.cell(x, y) for x in range(side)]
        tab.touch("Start", spots[0])
        for spot in spots[1:]:
            tab.touch("Move", spot)
        tab.touch("End")


def pinch_about(tab: Tab) -> None:
    x, y = tab.cell(15, 15)
    tab.touch("Start", (x - 40, y), (x + 40, y))
    for reach in (*range(40, 160, 3), *range(160, 40, -3)):
        tab.touch("Move", (x - reach, y), (x + reach, y))
    tab.touch("End")


def show_easy(tab: Tab, side: int) -> None:
    tab.follow(write_id(finish(generate(side, side, "easy", seed=1))))


def scribble_in_a_duel(tab: Tab) -> None:
    """Both players at once, a row at a time."""
    for row in [*range(5)] * 6:
        cells = [
            [tuple(tab.python(f"duel_cell({side}, {5 * row + x})")) for side in (0, 1)]
            for x in range(5)
        ]
        tab.touch("Start", *cells[0])
        for spots in cells[1:]:
            tab.touch("Move", *spots)
            tab.frames(3)
        tab.touch("End")


def report_arcade(tab: Tab) -> None:
    tab.press("Home", "Duel", "Start")
    tab.frames(300)
    report_frames(tab, "Duel, both drawing", partial(scribble_in_a_duel, tab))
    bot = Path(__file__).with_name("bench_rush.py").read_text(encoding="utf-8")
    tab.python("bool(app().home())")
    tab.python(f"play_rush_busily({bot!r})")
    report_frames(tab, "Rush at its busiest", partial(tab.frames, 3000))
    tab.python("stop_playing()")


def report_play(tab: Tab) -> None:
    print(f"Frame time in ms{'frames':>27}  median     90%     99%   worst")
    show_easy(tab, 10)
    report_frames(tab, "10×10 left alone", partial(tab.frames, 300))
    report_frames(tab, "10×10, 20 hints", partial(tab.press, *["Hint"] * 20))
    report_frames(tab, "10×10 drag", partial(drag_about, tab, 10))
    report_frames(tab, "10×10 easy, New 20 times", partial(tab.press, *["New"] * 20))
    show_easy(tab, 30)
    report_frames(tab, "30×30 drag", partial(drag_about, tab, 30))
    report_frames(tab, "30×30 pinch", partial(pinch_about, tab))
    tab.press("tier")
    report_frames(tab, "making 30×30 expert", partial(tab.press, "Expert"))
    report_arcade(tab)
    report_frames(tab, "bare pygame fill and flip", partial(flip_bare, tab))


def main() -> None:
    if program := missing_program():
        print(f"Skipping the browser figures: {program} is not installed.")
        return
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        build(folder := Path(scratch, "web"))
        print(f"Chromium {browser.version}, stand-in runtime, {SIZE[0]}×{SIZE[1]} at ratio {RATIO}")
        print(f"The game's archive: {(folder / ARCHIVE).stat().st_size // 1000} KB")
        loads = []
        with serve(folder) as site:
            for _ in range(LOADS):
                with new_profile(browser, SIZE, RATIO) as profile:
                    profile.add_init_script(NOTE_MILESTONES)
                    loads.append(Tab(profile, site).open().page.evaluate("milestones"))
            print(f"Seconds from navigation, median of {LOADS} first visits over loopback")
            for name, what in MILESTONES.items():
                print(f"  {what:34}{statistics.median(load[name] for load in loads) / 1000:7.2f}")
            with new_profile(browser, SIZE, RATIO) as profile:
                report_play(Tab(profile, site).open())


if __name__ == "__main__":
    main()
