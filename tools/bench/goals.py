"""Every benchmark's goal. A speed is a ratio to a yardstick that is timed in the same run."""

from typing import Final, NamedTuple

TIMING_MARGIN: Final = 0.2  # timings move about this much between runs


class Goal(NamedTuple):
    most: float
    margin: float = 0  # a figure this far over is at the edge: reported, but not failed


def timed(most: float) -> Goal:
    return Goal(most, margin=most * TIMING_MARGIN)


# By part, then by the figure's name. A figure that is not here is only reported.
GOALS: Final = {
    "generator": {  # times sgt-slant's time
        "10×10 easy": timed(1.25),
        "10×10 medium": timed(1),
        "10×10 hard": timed(3),
        "10×10 expert": timed(30),
        "20×20 easy": timed(0.35),
        "20×20 medium": timed(0.35),
        "20×20 hard": timed(1),
        "50×50 easy": timed(0.1),
        "50×50 medium": timed(0.1),
        "50×50 hard": timed(0.5),
        "share of numbered points above sgt-slant's": Goal(0.03),
        "hard search, 70×70": timed(2),  # times making a 100×100 expert
        "hard search, 100×100": timed(2),
    },
    "crafted": {  # times sgt-slant's Hard
        "10×10 medium": timed(3),
        "10×10 hard": timed(15),
        "10×10 expert": timed(100),
        "widest spread of effort": Goal(1.5),
        "tiers whose efforts overlap": Goal(0),
        "puzzles off the brief": Goal(0),
    },
    "symmetric": {  # times the mean of a crafted expert without symmetry
        **{f"{side}×{side}, mean": timed(3) for side in range(10, 31, 5)},
        **{f"{side}×{side}, slowest": timed(10) for side in range(10, 31, 5)},
        "puzzles off the brief": Goal(0),
    },
    "editor": {"median verdict, 10×10": timed(1)},  # times making a classic expert
    "launch": {  # times a bare pygame-ce program
        "first start": timed(2),
        "resuming": timed(2),
        "idle, % of a core": timed(1),
        "idle, MB": Goal(200),
    },
    "app": {"launch": timed(1.5), "archive, MB": Goal(40)},  # times an installed Slant
    "play": {  # times a bare frame, at the 99th percentile
        "drag, 10×10": timed(2),
        "drag, 30×30": timed(2),
        "ribbons, 10×10": timed(2),
        "ribbons, 30×30": timed(2),
        "a 10×10 win, % of frames dropped": Goal(0, margin=1),
        "a 30×30 win, % of frames dropped": Goal(0, margin=1),
        "31 mosaics, slowest frame": timed(3),
        "Rush at its busiest": timed(3),
        "Duel, both drawing": timed(3),
        "Duel, celebrating": timed(3),
        "attract screen, mosaic": timed(3),
        "attract screen, wall": timed(3),
        "presses not shown in their frame": Goal(0),
        "Hint, % of frames dropped": Goal(0, margin=1),  # a slow disk can cost a few
        "New, % of frames dropped": Goal(0, margin=1),
        "studying a solve, % of frames dropped": Goal(0, margin=1),
        "start with 400 games": timed(2),  # times the same with 40
        "scroll with 400 games": timed(2),
    },
    "web": {
        "download, MB": Goal(7.5),
        "the game's archive, KB": Goal(1000),
        "first visit": timed(0.5),  # times the pygbag stand-in
        "later visits": timed(0.4),
        "first visit, with the rules": timed(1),  # times the same without them
        "idle, % of the main thread": timed(1),
        "10×10 easy, New 20 times": timed(2.5),  # times a bare frame, at the 99th percentile
        "30×30 pinch": timed(2.5),
        "10×10 ribbons": timed(2.5),
        "30×30 ribbons": timed(2.5),
        "10×10 win": timed(2.5),
        "30×30 win": timed(2.5),
        "Duel, both drawing": timed(2.5),
        "Rush at its busiest": timed(2.5),
    },
}
