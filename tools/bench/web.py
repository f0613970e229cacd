"""Load time and frame time of both browser builds, at phone size."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Final

from playwright.sync_api import Browser

from game.core.generator import generate
from game.core.solver.assessment import grade
from game.core.work import finish
from game.formats.tatham import write_id
from tests.web.rig.browser import CHROMIUM, CHROMIUM_FLAGS, chromium
from tests.web.rig.server import serve
from tests.web.rig.tab import Tab, new_profile
from tools.bench.ribbons import busiest_cells
from tools.bench.timing import Figure, percentile_99, ratio
from tools.web import offline_site, pygbag_site

SIZE: Final = (390, 844)
RATIO: Final = 3
SETTLING_SECONDS: Final = 12
IDLE_SECONDS: Final = 15
LOADS: Final = 5
NO_RULES: Final = "addEventListener('DOMContentLoaded', () => (rules.hidden = true))"
LATER_VISITS: Final = 5  # the browser keeps more compiled code with each


def frame_times(tab: Tab, act: Callable[[], object]) -> list[float]:
    """What each animation frame spends in Python, with its input and its copy to the canvas."""
    tab.page.evaluate("rig.frameTimes = []")
    act()
    return sorted(tab.page.evaluate("rig.frameTimes"))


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


def ribbons(tab: Tab, side: int) -> Iterator[tuple[str, list[float]]]:
    """On a board with one gap, the longest ribbon is opened and closed twice a second."""
    puzzle = finish(generate(side, side, "easy", seed=2))
    solution = finish(grade(puzzle)).board
    cell, gap = busiest_cells(puzzle.grid, solution)

    def draw(edits: dict[int, int], frames: int) -> None:
        tab.python(f"play_next_frame({edits})")
        tab.frames(frames)

    def open_and_close() -> None:
        for turn in range(20):
            draw({cell: solution[cell] * (turn % 2)}, 30)

    tab.follow(write_id(puzzle))
    draw({each: diagonal for each, diagonal in enumerate(solution) if each != gap}, 30)
    yield f"{side}×{side} ribbons", frame_times(tab, open_and_close)
    yield f"{side}×{side} win", frame_times(tab, partial(draw, {gap: solution[gap]}, 180))


def measure_play(tab: Tab) -> Iterator[tuple[str, list[float]]]:
    show_easy(tab, 10)
    yield "10×10, 20 hints", frame_times(tab, partial(tab.press, *["Hint"] * 20))
    yield "10×10 drag", frame_times(tab, partial(drag_about, tab, 10))
    yield "10×10 easy, New 20 times", frame_times(tab, partial(tab.press, *["tools", "new"] * 20))
    show_easy(tab, 30)
    yield "30×30 drag", frame_times(tab, partial(drag_about, tab, 30))
    yield "30×30 pinch", frame_times(tab, partial(pinch_about, tab))
    tab.press("band", "tier:expert")
    yield "making 30×30 expert", frame_times(tab, partial(tab.press, "play"))
    yield from ribbons(tab, 10)
    yield from ribbons(tab, 30)
    show_easy(tab, 10)
    tab.press("Home", "Duel", "Start")
    tab.frames(300)
    yield "Duel, both drawing", frame_times(tab, partial(scribble_in_a_duel, tab))
    bot = Path(__file__).with_name("rush_bot.py").read_text(encoding="utf-8")
    tab.python("bool(app().home())")
    tab.python(f"play_rush_busily({bot!r})")
    yield "Rush at its busiest", frame_times(tab, partial(tab.frames, 3000))
    tab.python("stop_playing()")
    tab.python("fill_and_flip_instead()")
    yield "bare pygame fill and flip", frame_times(tab, partial(tab.frames, 500))


def left_alone(browser: Browser, address: str, prefix: str = "") -> Figure:
    """All that the main thread does while a board stands still, with its sound opened."""
    with new_profile(browser, SIZE, RATIO) as profile:
        tab = Tab(profile, address).open()
        show_easy(tab, 10)
        tab.touch("Start", tab.cell(0, 0))
        tab.touch("End")
        session = profile.new_cdp_session(tab.page)
        session.send("Performance.enable")
        busy = []
        for seconds in (SETTLING_SECONDS, IDLE_SECONDS):
            tab.page.wait_for_timeout(seconds * 1000)
            metrics = session.send("Performance.getMetrics")["metrics"]
            busy.append(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))
    return Figure(f"{prefix}idle, % of the main thread", 100 * (busy[1] - busy[0]) / IDLE_SECONDS)


def play(browser: Browser, address: str, prefix: str = "") -> Iterator[Figure]:
    with new_profile(browser, SIZE, RATIO) as profile:
        *rows, (_, bare) = measure_play(Tab(profile, address).open())
    for name, times in rows:
        note = f"; median {statistics.median(times):.1f} ms, worst {times[-1]:.0f} ms"
        yield ratio(prefix + name, percentile_99(times), percentile_99(bare), note)


def load_times(browser: Browser, address: str) -> tuple[float, float]:
    """To the first playable frame, on a first visit and on the later ones, each in a new tab."""
    times = []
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
                times.append(page.evaluate("rig.milestones.playable"))
                page.wait_for_timeout(1000)  # the service worker fills its cache
                page.close()
    return times[0], statistics.median(times[1:])


def loads(browser: Browser, offline: str, pygbag: str) -> Iterator[Figure]:
    rounds = [(*load_times(browser, offline), *load_times(browser, pygbag)) for _ in range(LOADS)]
    first, later, its_first, its_later = map(statistics.median, zip(*rounds, strict=True))
    yield ratio("first visit", first, its_first)
    yield ratio("later visits", later, its_later)


def cost_of_the_rules(browser: Browser, address: str) -> Figure:
    """On a first visit, against the same page with no rules on its cover."""

    def first_visit(script: str) -> float:
        with new_profile(browser, SIZE, RATIO) as profile:
            profile.add_init_script(script)
            return float(Tab(profile, address).open().page.evaluate("rig.milestones.playable"))

    rounds = [(first_visit(""), first_visit(NO_RULES)) for _ in range(3 * LOADS)]
    shown, hidden = map(statistics.median, zip(*rounds, strict=True))
    return ratio("first visit, with the rules", shown, hidden)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        offline_site.build(offline := Path(scratch, "offline"))
        pygbag_site.build(pygbag := Path(scratch, "pygbag"), runtime="runtime")
        print(f"Chromium {browser.version}, {SIZE[0]}×{SIZE[1]} at ratio {RATIO}, over loopback")
        sizes = [path.stat().st_size for path in offline.glob(offline_site.DOWNLOADS)]
        yield Figure("download, MB", sum(sizes) / 1e6)
        yield Figure("the game's archive, KB", len(offline_site.game_download().packed) / 1000)
        yield Figure("pygbag's archive, KB", (pygbag / pygbag_site.ARCHIVE).stat().st_size / 1000)
        with serve(offline) as ours, serve(pygbag) as stand_in:
            yield from loads(browser, ours.address, stand_in.address)
            yield cost_of_the_rules(browser, ours.address)
            yield left_alone(browser, ours.address)
            yield left_alone(browser, stand_in.address, prefix="stand-in: ")
            yield from play(browser, ours.address)
            yield from play(browser, stand_in.address, prefix="stand-in: ")
