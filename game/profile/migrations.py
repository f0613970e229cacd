"""Each step takes a saved document from one version to the next. A released step never changes."""

import zlib
from typing import Any

from game.profile.schema import DamageLog, Json


def game_1_to_2(saved: Json, damage: DamageLog) -> Json:
    return saved | {"revision": 0, "solved_before": False, "timeline": []}


def game_2_to_3(saved: Json, damage: DamageLog) -> Json:
    key, revision = saved["key"], saved["revision"]
    # Version 1 did not number its saves, and version 2 numbered an untouched game afresh.
    if not (revision and saved["moves"]):
        key = f"{key}-{zlib.crc32(repr([saved['moves'], saved['position']]).encode()):x}"
    begun_on = saved["day"] if saved["moves"] else None
    saves = {key: revision or 1}
    return saved | {"key": key, "saves": saves, "can_recur": False, "begun_on": begun_on}


def game_3_to_4(saved: Json, damage: DamageLog) -> Json:
    return saved | {"ghost": None, "hinted": None if saved["hints"] else []}


def shelf_1_to_2(saved: Json, damage: DamageLog) -> Json:
    return {"games": damage.decode_valid(saved["games"], lambda game: _as_version_1("game", game))}


def results_1_to_2(saved: Json, damage: DamageLog) -> Json:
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
    return days | {"stars": {}, "bands": damage.decode_valid(saved["bands"], band)}


def results_2_to_3(saved: Json, damage: DamageLog) -> Json:
    early = []  # solved before their day, which did not count towards the streak

    def solve(numbered: tuple[int, Json]) -> list[Any]:
        place, entry = numbered
        if entry["daily"] and entry["day"] < entry["daily"]:
            early.append(entry["daily"])
        return [*(entry[name] for name in ("puzzle", "seconds", "helped", "day", "daily")), place]

    def band(entry: Json) -> Json:
        return entry | {"solves": damage.decode_valid(list(enumerate(entry["recent"])), solve)}

    bands = damage.decode_valid(saved["bands"], band)
    return saved | {"bands": bands, "on_the_day": saved["on_the_day"] + early}


def results_3_to_4(saved: Json, damage: DamageLog) -> Json:
    def band(entry: Json) -> Json:
        solves = damage.decode_valid(entry["solves"], lambda row: [*row, "", False, ""])
        return entry | {"solves": solves}

    return saved | {"bands": damage.decode_valid(saved["bands"], band)}


def settings_1_to_2(saved: Json, damage: DamageLog) -> Json:
    return saved | {"revisions": {}}


def draft_1_to_2(saved: Json, damage: DamageLog) -> Json:
    return saved | {"revision": 0}


def counts_1_to_2(saved: Json, damage: DamageLog) -> Json:
    return {"days": damage.decode_valid(saved["days"], lambda day: day | {"window": ""})}


def scores_1_to_2(saved: Json, damage: DamageLog) -> Json:
    names = "initials", "points", "day"
    scores = damage.decode_valid(saved["scores"], lambda row: _named(row, *names))
    # The same file gives the same keys, so that taking it in twice adds nothing.
    keyed = [
        score | {"key": f"{place}/{score['points']}/{score['day']}", "table": "old"}
        for place, score in enumerate(scores)
    ]
    return {"scores": keyed}


def scores_2_to_3(saved: Json, damage: DamageLog) -> Json:
    def row(score: Json) -> list[Any]:
        return [*(score[name] for name in ("initials", "points", "day", "key", "table")), 0]

    return {"scores": damage.decode_valid(saved["scores"], row)}


def scores_3_to_4(saved: Json, damage: DamageLog) -> Json:
    return {"scores": damage.decode_valid(saved["scores"], lambda row: [*row[:4], "old", row[5]])}


def run_1_to_2(saved: Json, damage: DamageLog) -> Json:
    def old(run: Json) -> Json:
        boards = [{"has_paid_hint": False, "idea": ""} | board for board in run["boards"]]
        return run | {"boards": boards, "is_old": True}

    return {"runs": damage.decode_valid(saved["runs"], old)}


def run_2_to_3(saved: Json, damage: DamageLog) -> Json:
    return {"runs": damage.decode_valid(saved["runs"], lambda run: run | {"is_put_aside": False})}


def backup_1_to_2(saved: Json, damage: DamageLog) -> Json:
    return {kind: _as_version_1(kind, saved[kind]) for kind in ("settings", "results")}


def backup_2_to_3(saved: Json, damage: DamageLog) -> Json:
    return {"scores": _as_version_1("scores", {"scores": []})} | saved


def backup_3_to_4(saved: Json, damage: DamageLog) -> Json:
    return {"records": [saved[kind] for kind in ("settings", "results", "scores")]}


def backup_with_a_new_kind(saved: Json, damage: DamageLog) -> Json:
    """Only so that an older Slant calls the backup newer, and not damaged."""
    return saved


def _as_version_1(kind: str, content: Json) -> Json:
    return content | {"slant": kind, "version": 1}


def _named(values: list[Any], *names: str) -> Json:
    return dict(zip(names, values, strict=True))
