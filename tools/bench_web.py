"""Load time and frame time of both browser builds, at phone size: python -m tools.bench_web"""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Final

from playwright.sync_api import Browser

from game.core.generator import generate
from game.core.work import finish
from game.formats.tatham import write_id
from tests.web.rig.browser import CHROMIUM, CHROMIUM_FLAGS, chromium, missing_program
from tests.web.rig.server import serve
from tests.web.rig.tab import Tab, new_profile
from tools.web import offline_site, pygbag_site

SIZE: Final = (390, 844)
RATIO: Final = 3
LOADS: Final = 5
LATER_VISITS: Final = 5  # the browser keeps more compiled code with each
SHARES: Final = (0.5, 0.9, 0.99, 1)


def frame_times(tab: Tab, act: Callable[[], object]) -> list[float]:
    """What each animation frame spends in Python, with its input and its copy to the canvas."""
    tab.page.evaluate("rig.frameTimes = []")
    act()
    times: list[float] = sorted(tab.page.evaluate("rig.frameTimes"))
    return [times[round(share * (len(times) - 1))] for share in SHARES]


def flip_bare(tab: Tab) -> None:
    tab.python("fill_and_flip_instead()")
    tab.frames(500)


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


def measure_play(tab: Tab) -> Iterator[tuple[str, list[float]]]:
    show_easy(tab, 10)
    yield "10×10 left alone", frame_times(tab, partial(tab.frames, 300))
    yield "10×10, 20 hints", frame_times(tab, partial(tab.press, *["Hint"] * 20))
    yield "10×10 drag", frame_times(tab, partial(drag_about, tab, 10))
    yield "10×10 easy, New 20 times", frame_times(tab, partial(tab.press, *["New"] * 20))
    show_easy(tab, 30)
    yield "30×30 drag", frame_times(tab, partial(drag_about, tab, 30))
    yield "30×30 pinch", frame_times(tab, partial(pinch_about, tab))
    tab.press("tier")
    yield "making 30×30 expert", frame_times(tab, partial(tab.press, "Expert"))
    show_easy(tab, 10)
    tab.press("Home", "Duel", "Start")
    tab.frames(300)
    yield "Duel, both drawing", frame_times(tab, partial(scribble_in_a_duel, tab))
    bot = Path(__file__).with_name("bench_rush.py").read_text(encoding="utf-8")
    tab.python("bool(app().home())")
    tab.python(f"play_rush_busily({bot!r})")
    yield "Rush at its busiest", frame_times(tab, partial(tab.frames, 3000))
    tab.python("stop_playing()")
    yield "bare pygame fill and flip", frame_times(tab, partial(flip_bare, tab))


def report_play(browser: Browser, name: str, address: str) -> None:
    with new_profile(browser, SIZE, RATIO) as profile:
        rows = list(measure_play(Tab(profile, address).open()))
    bare = rows[-1][1][2]
    print(f"{f'Frame time in ms, {name}':36}  median     90%     99%   worst  99% ÷ bare's")
    for what, times in rows:
        print(f"  {what:34}{''.join(f'{time:8.1f}' for time in times)}{times[2] / bare:8.2f}")


def load_seconds(browser: Browser, address: str) -> tuple[float, float]:
    """To the first playable frame, on a first visit and on the later ones, each in a new tab."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:  # only a profile on disk has a full HTTP cache
        profile = browser.browser_type.launch_persistent_context(
            folder,
            executable_path=CHROMIUM,
            args=CHROMIUM_FLAGS,
            viewport={"width": SIZE[0], "height": SIZE[1]},
            device_scale_factor=RATIO,
        )
        with profile:
            for _ in range(1 + LATER_VISITS):
                page = Tab(profile, address).open().page
                seconds.append(page.evaluate("rig.milestones.playable") / 1000)
                page.wait_for_timeout(1000)  # the service worker fills its cache
                page.close()
    return seconds[0], statistics.median(seconds[1:])


def report_loads(browser: Browser, addresses: dict[str, str]) -> None:
    rounds = [[load_seconds(browser, each) for each in addresses.values()] for _ in range(LOADS)]
    medians = [
        [statistics.median(visit) for visit in zip(*loads, strict=True)]
        for loads in zip(*rounds, strict=True)
    ]
    print(f"{f'Seconds to play, median of {LOADS}':36}   first   later")
    for name, (first, later) in zip(addresses, medians, strict=True):
        print(f"  {name:34}{first:8.2f}{later:8.2f}")
    ratios = "".join(f"{ours / theirs:8.2f}" for ours, theirs in zip(*medians, strict=True))
    print(f"  {'ratio':34}{ratios}")


def main() -> None:
    if program := missing_program():
        print(f"Skipping the browser figures: {program} is not installed.")
        return
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        offline_site.build(offline := Path(scratch, "offline"))
        pygbag_site.build(pygbag := Path(scratch, "pygbag"), runtime="runtime")
        print(f"Chromium {browser.version}, {SIZE[0]}×{SIZE[1]} at ratio {RATIO}, over loopback")
        sizes = [path.stat().st_size for path in offline.glob(offline_site.DOWNLOADS)]
        game, apk = offline_site.game_download().packed, pygbag / pygbag_site.ARCHIVE
        print(f"Offline: {sum(sizes) / 1e6:.2f} MB, of which the game is {len(game) // 1000} KB")
        print(f"pygbag's archive: {apk.stat().st_size // 1000} KB")
        with serve(offline) as one, serve(pygbag) as other:
            addresses = {"offline site": one.address, "pygbag stand-in": other.address}
            report_loads(browser, addresses)
            for name, address in addresses.items():
                report_play(browser, name, address)


if __name__ == "__main__":
    main()
