"""Reads the values of options, for argparse."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Final

from game.core.puzzle import MAX_SIDE

SMALLEST_WINDOW: Final = 240
LARGEST_WINDOW: Final = 8192


def board_size(text: str) -> tuple[int, int]:
    return _pair(text, 1, MAX_SIDE, "cells", example="10x8")


def window_size(text: str) -> tuple[int, int]:
    return _pair(text, SMALLEST_WINDOW, LARGEST_WINDOW, "pixels", example="1000x720")


def _pair(text: str, least: int, most: int, unit: str, example: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,30})(?:\s*[xX×]\s*([0-9]{1,30}))?", text.strip())
    if not match:
        raise ArgumentTypeError(f"expected width x height, such as {example}, not '{text}'")
    width, height = int(match[1]), int(match[2] or match[1])
    if not (least <= width <= most and least <= height <= most):
        raise ArgumentTypeError(f"each side must be {least} to {most} {unit}, not {width}x{height}")
    return width, height


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,30}", text.strip()) and least <= int(text) <= most):
            raise ArgumentTypeError(f"expected a whole number, {least} to {most}, not '{text}'")
        return int(text)

    return read


def share(text: str) -> float:
    if not (re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text.strip()) and float(text) <= 1):
        raise ArgumentTypeError(f"expected a share from 0 to 1, such as 0.5, not '{text}'")
    return float(text)
