"""The board in words, for a screen reader. Rows and columns count from 1, from the top left."""

from collections.abc import Collection, Iterable
from typing import Final

from game.core.clashes import Clashes, tally
from game.core.grid import Board, Cell, CellPair, Diagonal, Grid, Point
from game.core.puzzle import NO_CLUE, Puzzle
from game.text import phrase, sentence, sentences, tr, tr_in, tr_plural
from game.ui.board.spotlight import Spotlight

DIAGONALS: Final = (phrase("empty"), phrase("backslash"), phrase("slash"))
CORNERS: Final = (
    *(phrase("top left"), phrase("top right")),
    *(phrase("bottom left"), phrase("bottom right")),
)
MOST_PLACES: Final = 6  # in one list; more could not be kept in mind


def cell_name(grid: Grid, cell: Cell) -> str:
    x, y = grid.cell_xy(cell)
    return tr("row {row}, column {column}", row=y + 1, column=x + 1)


def point_name(puzzle: Puzzle, point: Point) -> str:
    """By a cell that it is a corner of: the one below and to its right, if there is one."""
    grid = puzzle.grid
    cell = grid.around[point][-1][0]
    corner, place = tr(CORNERS[sorted(grid.corners(cell)).index(point)]), cell_name(grid, cell)
    if (number := puzzle.clues[point]) == NO_CLUE:
        return tr("the point at the {corner} of {cell}", corner=corner, cell=place)
    return tr("the {number} at the {corner} of {cell}", number=number, corner=corner, cell=place)


def line_name(grid: Grid, cell: Cell, diagonal: Diagonal) -> str:
    return tr("{cell}: {diagonal}", cell=cell_name(grid, cell), diagonal=tr(DIAGONALS[diagonal]))


def cell_words(
    puzzle: Puzzle,
    board: Board,
    cell: Cell,
    clashes: Clashes,
    is_fixed: bool,
    marks: Iterable[CellPair],
) -> str:
    """Its place and diagonal, and the numbers at its corners with what they still need."""
    grid = puzzle.grid
    numbers = [
        sentence(_number_words(puzzle, board, point, tr(corner), point in clashes.points))
        for corner, point in zip(CORNERS, sorted(grid.corners(cell)), strict=True)
        if puzzle.clues[point] != NO_CLUE
    ]
    linked = _listed([cell_name(grid, sum(link) - cell) for link in sorted(marks) if cell in link])
    return sentences(
        sentence(line_name(grid, cell, board[cell])),
        tr("It cannot be changed.") if is_fixed else "",
        tr("It lies on a loop.") if cell in clashes.cells else "",
        *(numbers or [tr("No numbers.")]),
        linked and tr("Pencil mark to {places}.", places=linked),
    )


def marks_change_words(before: Collection[CellPair], after: Collection[CellPair]) -> str:
    if len(after) == len(before):
        return ""
    return tr("Pencil mark added.") if len(after) > len(before) else tr("Pencil mark removed.")


def corner_words() -> str:
    return tr(
        "A backslash touches its cell’s top left and bottom right corners, "
        "and a slash the other two."
    )


def _number_words(puzzle: Puzzle, board: Board, point: Point, corner: str, clashes: bool) -> str:
    number = puzzle.clues[point]
    needed = number - tally(puzzle.grid, board, point)[0]
    if clashes and needed < 0:
        return tr("{corner} {number}, has too many", corner=corner, number=number)
    if clashes:
        return tr("{corner} {number}, has too few cells left", corner=corner, number=number)
    if needed <= 0:
        return tr("{corner} {number}, needs no more", corner=corner, number=number)
    return tr_plural(
        "{corner} {number}, needs {count} more",
        "{corner} {number}, needs {count} more",
        needed,
        corner=corner,
        number=number,
    )


def change_words(grid: Grid, before: Board, after: Board, cursor: Cell | None) -> str:
    changed = [cell for cell, diagonal in enumerate(after) if diagonal != before[cell]]
    if len(changed) > 1:
        return tr_plural("{count} cell has changed.", "{count} cells have changed.", len(changed))
    if not changed:
        return ""
    cell, diagonal = changed[0], after[changed[0]]
    return sentence(tr(DIAGONALS[diagonal]) if cell == cursor else line_name(grid, cell, diagonal))


def clash_words(puzzle: Puzzle, clashes: Clashes) -> str:
    numbers = _listed([point_name(puzzle, point) for point in sorted(clashes.points)])
    loop = _listed([cell_name(puzzle.grid, cell) for cell in sorted(clashes.cells)])
    return sentences(
        numbers and tr("Clash, cannot be met: {places}.", places=numbers),
        loop and tr("Clash, a loop: {places}.", places=loop),
    )


def spotlight_words(puzzle: Puzzle, spotlight: Spotlight) -> str:
    """Where each mark is, under the name that a hint's sentences give it."""
    grid, marks = puzzle.grid, spotlight.marks

    def points(these: Iterable[Point]) -> list[str]:
        return [point_name(puzzle, point) for point in these]

    def cells(these: Iterable[Cell]) -> list[str]:
        return [cell_name(grid, cell) for cell in these]

    dotted = [line_name(grid, *line) for line in marks.dotted] + cells(spotlight.wrong)
    legend = (
        (phrase("Shaded: {places}."), cells(marks.shaded)),
        (phrase("Ringed: {places}."), points(marks.ringed)),
        (phrase("Spiked: {places}."), points(marks.spiked)),
        (phrase("Dotted: {places}."), dotted),
        (phrase("Hollow: {places}."), [line_name(grid, *line) for line in marks.hollow[::-1]]),
        (phrase("Highlighted: {places}."), cells(marks.highlighted + marks.loop)),
        (phrase("Linked: {places}."), cells(dict.fromkeys(sum(marks.links, ())))),
        (phrase("Squares: {places}."), points(marks.squares)),
        (phrase("Diamonds: {places}."), points(marks.diamonds)),
    )
    most = max(MOST_PLACES, len(marks.spiked))  # any one of those may be the number to change
    return sentences(*(tr(words, places=_listed(each, most)) for words, each in legend if each))


def _listed(places: Collection[str], most: int = MOST_PLACES) -> str:
    named = list(places)[:most]
    if rest := len(places) - len(named):
        named.append(tr_plural("and {count} more", "and {count} more", rest))
    return tr_in("between places on the board", "; ").join(named)
