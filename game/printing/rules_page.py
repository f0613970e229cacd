"""A booklet's first page: the title, a name line, the rules and a worked example."""

from itertools import groupby
from typing import Final, NamedTuple

from game.core.grid import EMPTY, SYMBOLS, Board
from game.core.puzzle import Puzzle
from game.core.solver.walkthrough import walkthrough
from game.core.wording import Marks, explain
from game.formats.tatham import read_id
from game.printing.boards import NO_MARKS, PlacedBoard
from game.printing.canvas import CENTRE, INK, LATTICE, Canvas, Type
from game.printing.furniture import draw_blank, draw_footer, draw_name_line
from game.printing.layout import GUTTER, PaperBox, within_margins
from game.text import phrase, sentences, tr

TITLE: Final = Type("SemiBold", 10)
HEADING: Final = Type("SemiBold", 4.8)
BODY: Final = Type("Regular", 3.6)
TITLE_HEIGHT: Final = 19.0
DATE_LINE: Final = 55.0
RULES_HEIGHT: Final = 38.0
RULE_CELL: Final = 9.0
EXAMPLE_CELL: Final = 14.0
ACROSS: Final = 3
# Few steps, which between them use every rule.
EXAMPLE_ID: Final = "3x2:01f1a2a"


class WorkedStep(NamedTuple):
    board: Board  # after it
    marks: Marks
    reason: str


def worked_steps(puzzle: Puzzle) -> list[WorkedStep]:
    """Hints in a row that rest on the same number or the same diagonals make one step."""
    board, steps = [EMPTY] * puzzle.grid.cell_count, []
    for (points, cells), run in groupby(walkthrough(puzzle), lambda h: (h.points, h.cells)):
        hints = list(run)
        reason = explain(puzzle, board, hints[0]).why
        for hint in hints:
            board[hint.cell] = hint.diagonal
        marks = Marks(shaded=tuple(hint.cell for hint in hints), ringed=points, highlighted=cells)
        steps.append(WorkedStep(tuple(board), marks, reason))
    return steps


class Rule(NamedTuple):
    text: str
    pictured_on: str  # a game ID
    diagonals: str
    marks: Marks = NO_MARKS
    is_forbidden: bool = False  # the picture shows what must not be


RULES: Final = (
    Rule(phrase("Draw one diagonal in every cell."), "2x2:i", r"\///"),
    Rule(
        phrase("A number counts the diagonals that touch it."),
        "2x2:d3d",
        r"\///",
        Marks(highlighted=(0, 1, 2)),
    ),
    Rule(phrase("No diagonals may form a loop."), "2x2:i", r"/\\/", is_forbidden=True),
)


def rules_in_brief() -> str:
    return sentences(*(tr(rule.text) for rule in RULES))


def add_rules_page(canvas: Canvas, title: str) -> None:
    canvas.pdf.add_page()
    rest = within_margins(canvas.paper)
    rest = rest.below(canvas.paragraph(title, TITLE, rest._replace(height=TITLE_HEIGHT)) + 9)
    draw_name_line(canvas, rest.x, rest.y, rest.width - DATE_LINE - GUTTER)
    # Translators: before the line where a pupil writes the date.
    draw_blank(canvas, tr("Date:"), rest.right - DATE_LINE, rest.y, DATE_LINE)
    rest = _under_heading(canvas, tr("The rules"), rest.below(8))
    _draw_rules(canvas, rest._replace(height=RULES_HEIGHT))
    rest = _under_heading(canvas, tr("A worked example"), rest.below(RULES_HEIGHT + 2))
    _draw_example(canvas, rest._replace(height=rest.height - 2))
    draw_footer(canvas)


def _under_heading(canvas: Canvas, heading: str, room: PaperBox) -> PaperBox:
    canvas.write(heading, HEADING, room.x, room.y + HEADING.size, room=room.width)
    canvas.use_pen(0.2, LATTICE)
    canvas.pdf.line(room.x, room.y + 7.5, room.right, room.y + 7.5)
    return room.below(10)


def _draw_rules(canvas: Canvas, room: PaperBox) -> None:
    places = []
    for rule, tile in zip(RULES, room.tiles(ACROSS, len(RULES)), strict=True):
        placed = PlacedBoard(canvas, read_id(rule.pictured_on), tile.middle, tile.y, RULE_CELL)
        placed.draw([SYMBOLS.index(symbol) for symbol in rule.diagonals], rule.marks)
        if rule.is_forbidden:
            _draw_cross(canvas, placed.frame.right + 6, placed.frame.y + RULE_CELL)
        places.append(tile.below(placed.bottom - tile.y))
    _write_alike(canvas, [tr(rule.text) for rule in RULES], places)


def _draw_cross(canvas: Canvas, x: float, y: float) -> None:
    canvas.use_pen(1, INK)
    for arm in (-2, 2):
        canvas.pdf.line(x - 2, y - arm, x + 2, y + arm)


def _draw_example(canvas: Canvas, room: PaperBox) -> None:
    puzzle = read_id(EXAMPLE_ID)
    steps = worked_steps(puzzle)
    texts = [tr("Start with the empty board. Each step fills the shaded cells.")] + [
        tr("{number}. {reason}", number=number, reason=step.reason)
        for number, step in enumerate(steps, 1)
    ]
    pictures = [((), NO_MARKS), *((step.board, step.marks) for step in steps)]
    places = []
    for (board, marks), tile in zip(pictures, room.tiles(ACROSS, len(texts), 5), strict=True):
        placed = PlacedBoard(canvas, puzzle, tile.middle, tile.y, EXAMPLE_CELL)
        placed.draw(board, marks)
        places.append(tile.below(placed.bottom + 1 - tile.y))
    _write_alike(canvas, texts, places)


def _write_alike(canvas: Canvas, texts: list[str], places: list[PaperBox]) -> None:
    """If one must shrink, all do."""
    style = canvas.fitted(texts, BODY, places[0])
    for text, place in zip(texts, places, strict=True):
        canvas.paragraph(text, style, place, CENTRE)
