"""Reads the values of options, for argparse."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Final, NamedTuple

from game.core.puzzle import MAX_SIDE, TIERS
from game.formats.pieces import quoted
from game.host import SMALLEST_WINDOW
from game.text import phrase, tr

LARGEST_WINDOW: Final = 8192
MAX_PRINTED: Final = 1000


class PuzzleSet(NamedTuple):
    columns: int
    rows: int
    difficulty: str
    puzzle_count: int


def puzzle_set(text: str) -> PuzzleSet:
    parts = text.split(":")
    if len(parts) not in (2, 3):
        message = phrase("expected size:difficulty:count, such as {example}, not '{text}'")
        raise ArgumentTypeError(tr(message, example="7x7:hard:2", text=text))
    columns, rows = board_size(parts[0])
    difficulty = parts[1].strip().lower()
    if difficulty not in TIERS:
        message = phrase("difficulty must be one of {tiers}, not {given}")
        raise ArgumentTypeError(tr(message, tiers=", ".join(TIERS), given=quoted(parts[1])))
    count = whole_number(1, MAX_PRINTED)(parts[2]) if parts[2:] else 1
    return PuzzleSet(columns, rows, difficulty, count)


def board_size(text: str) -> tuple[int, int]:
    width, height = _pair(text, example="10x8")
    if min(width, height) < 1 or max(width, height) > MAX_SIDE:
        message = phrase("each side must be 1 to {most} cells, not {size}")
        raise ArgumentTypeError(tr(message, most=MAX_SIDE, size=f"{width}x{height}"))
    return width, height


def window_size(text: str) -> tuple[int, int]:
    width, height = _pair(text, example="1000x720")
    least, most = SMALLEST_WINDOW, LARGEST_WINDOW
    if min(width, height) < least or max(width, height) > most:
        message = phrase("each side must be {least} to {most} pixels, not {size}")
        raise ArgumentTypeError(tr(message, least=least, most=most, size=f"{width}x{height}"))
    return width, height


def _pair(text: str, example: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,30})(?:\s*[xX×]\s*([0-9]{1,30}))?", text.strip())
    if not match:
        message = phrase("expected width x height, such as {example}, not '{text}'")
        raise ArgumentTypeError(tr(message, example=example, text=text))
    return int(match[1]), int(match[2] or match[1])


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,30}", text.strip()) and least <= int(text) <= most):
            message = phrase("expected a whole number, {least} to {most}, not '{text}'")
            raise ArgumentTypeError(tr(message, least=least, most=most, text=text))
        return int(text)

    return read


def share(text: str) -> float:
    if not (re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text.strip()) and float(text) <= 1):
        reason = tr("expected a share from 0 to 1, such as 0.5, not '{text}'", text=text)
        raise ArgumentTypeError(reason)
    return float(text)
