"""Each step takes a saved document from one version to the next. A released step never changes."""

from typing import Any

from game.profile.checks import Json, Sieve


def game_1_to_2(saved: Json, sieve: Sieve) -> Json:
    return saved | {"revision": 0, "solved_before": False, "timeline": []}


def shelf_1_to_2(saved: Json, sieve: Sieve) -> Json:
    return {"games": sieve.sound(saved["games"], lambda game: _as_version_1("game", game))}


def results_1_to_2(saved: Json, sieve: Sieve) -> Json:
    def band(entry: Json) -> Json:
        recent = [_named(solve, "puzzle", "seconds", "helped", "day") for solve in entry["recent"]]
        recent = [solve | {"daily": None} for solve in recent]
        puzzles = [solve["puzzle"] for solve in recent]
        return _named(entry["band"], "columns", "rows", "tier") | {
            "solved": puzzles,
            "best": entry["best"],
            "recent": recent,
            "tallied": {"by_device": entry["counts"], "known": puzzles},
        }

    # A daily counted towards the streak whenever it was solved, and those streaks stand.
    days = {"dailies": saved["dailies"], "on_the_day": saved["dailies"], "challenges": []}
    return days | {"stars": {}, "bands": sieve.sound(saved["bands"], band)}


def scores_1_to_2(saved: Json, sieve: Sieve) -> Json:
    scores = sieve.sound(saved["scores"], lambda row: _named(row, "initials", "points", "day"))
    # The same file gives the same keys, so that taking it in twice adds nothing.
    keyed = [
        score | {"key": f"{place}/{score['points']}/{score['day']}", "table": "old"}
        for place, score in enumerate(scores)
    ]
    return {"scores": keyed}


def backup_1_to_2(saved: Json, sieve: Sieve) -> Json:
    return {kind: _as_version_1(kind, saved[kind]) for kind in ("settings", "results")}


def backup_2_to_3(saved: Json, sieve: Sieve) -> Json:
    return {"scores": _as_version_1("scores", {"scores": []})} | saved


def _as_version_1(kind: str, content: Json) -> Json:
    return content | {"slant": kind, "version": 1}


def _named(values: list[Any], *names: str) -> Json:
    return dict(zip(names, values, strict=True))
