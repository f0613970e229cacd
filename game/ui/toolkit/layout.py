"""Shares a window between a board, a message and rows of controls."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from game.ui.toolkit.box import TARGET, Box, clamp

LEAST_PANEL: Final = 268.0
AMPLE_BOARD: Final = 460  # a larger one is not worth squeezing the controls for


class Plan(NamedTuple):
    """Rows above and below the message, such as `size:3 tier:3 menu:0`. 0 means a square."""

    above: tuple[str, ...]
    below: tuple[str, ...]

    def height(self, row: float, gap: float) -> float:
        return (len(self.above) + len(self.below)) * (row + gap)


class Plans(NamedTuple):
    """For each shape of window, the roomiest first."""

    wide: tuple[Plan, ...]
    tall: tuple[Plan, ...]
    least_message: float = 78
    narrow: tuple[float, Plan] | None = None  # a panel's width and plan, for the smallest wide one


class Layout(NamedTuple):
    board: Box
    message: Box
    slots: dict[str, Box]
    wide: bool


@lru_cache(maxsize=8)
def arrange(area: Box, plans: Plans, columns: int, rows: int, text_room: float = 1) -> Layout:
    """`text_room` multiplies what the message gets."""
    shape = clamp((columns + 0.8) / (rows + 0.8), 0.5, 2)
    if area.h < 470 or area.w - 290 > area.h - 220:
        return _wide(area, plans, shape, 150 * text_room)
    return _tall(area, plans.tall, shape, plans.least_message * text_room)


def _wide(area: Box, every: Plans, shape: float, message: float) -> Layout:
    margin = clamp((area.h - 320) / 10, 6, 32)
    gap, row = (10, 48) if area.h >= 600 else (8, 52) if area.h >= 460 else (6, TARGET)
    inner = area.inset(margin)
    between = max(margin * 0.9, 8)
    least_panel, plans = LEAST_PANEL, every.wide
    if every.narrow and area.h < 400 and inner.w - LEAST_PANEL < 0.85 * inner.h * shape:
        least_panel, plans = every.narrow[0], every.narrow[1:]
    board_width = min(inner.w - least_panel - between, inner.h * shape)
    panel_width = min(inner.w - board_width - between, 340)
    height = clamp(board_width / shape, min(inner.h, 600), inner.h)
    whole = inner.middle(board_width + between + panel_width, height)
    panel = Box(whole.right - panel_width, whole.y, panel_width, height)
    plan = next((each for each in plans if each.height(row, gap) + message <= height), plans[-1])
    slots, middle = _rows(panel, plan, row, gap)
    return Layout(whole._replace(w=board_width), middle, slots, wide=True)


def _tall(area: Box, plans: Sequence[Plan], shape: float, least_message: float) -> Layout:
    gap = 6 if area.h < 600 else 8
    inner = area.inset(clamp((area.w - 330) / 3, 6, 24), clamp((area.h - 540) / 12, 6, 24))
    board_width = min(inner.w + 16, area.w - 8)
    wanted = board_width / shape

    def left_for_board(plan: Plan) -> float:
        return inner.h - plan.height(TARGET, gap) - least_message - gap

    plan = next((p for p in plans if left_for_board(p) >= min(wanted, AMPLE_BOARD)), plans[-1])
    spare = max(left_for_board(plan) - min(wanted, AMPLE_BOARD), 0)
    message_height = least_message + max(min(spare, 34), spare * 0.55)
    count = len(plan.above) + len(plan.below)
    row = TARGET + clamp((left_for_board(plan) - wanted - 34) / count, 0, 8)
    slots, middle = _rows(inner, plan, row, gap)
    board = middle._replace(h=middle.h - message_height - gap)
    message = Box(middle.x, middle.bottom - message_height, middle.w, message_height)
    return Layout(board.middle(board_width, board.h), message, slots, wide=False)


def _rows(panel: Box, plan: Plan, row: float, gap: float) -> tuple[dict[str, Box], Box]:
    """Where each named control goes, and what is left between the two groups."""
    pitch = row + gap
    slots: dict[str, Box] = {}
    tops = [panel.y + pitch * index for index in range(len(plan.above))]
    tops += [panel.bottom + gap - pitch * index for index in range(len(plan.below), 0, -1)]
    for top, line in zip(tops, plan.above + plan.below, strict=True):
        items = [item.partition(":") for item in line.split()]
        weights = [float(weight or 1) for _, _, weight in items]
        boxes = Box(panel.x, top, panel.w, row).split(weights, gap if len(items) < 4 else 5)
        slots.update((name, box) for (name, _, _), box in zip(items, boxes, strict=True))
    top = panel.y + pitch * len(plan.above)
    return slots, Box(panel.x, top, panel.w, panel.h - plan.height(row, gap))
