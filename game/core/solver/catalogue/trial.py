"""Supposing a diagonal and following it to a clash, a slide for each reason."""

from collections.abc import Iterable, Sequence

from game.core.grid import BACKSLASH, SLASH, Cell, Diagonal, Point, opposite
from game.core.solver.catalogue.explaining import Line, Marks, Slide, StepOnBoard
from game.core.solver.worksheet import load
from game.core.work import finish
from game.text import tr, tr_plural


class Trial:
    """A step's board with hollow diagonals on it. Whatever draws one gives the slide for it."""

    def __init__(self, step: StepOnBoard) -> None:
        self.worksheet = finish(load(step.puzzle, step.board))
        self.hollow: tuple[Line, ...] = ()
        self._drawn = len(self.worksheet.trail)
        self._loops: list[tuple[Cell, ...]] = []  # what each hollow diagonal closed, if anything

    def draw(self, lines: Iterable[Line]) -> None:
        for cell, diagonal in lines:
            self._loops.append(self.loop_closed_by(cell, diagonal))
            self.worksheet.draw(cell, diagonal)
            self.hollow += ((cell, diagonal),)

    def take_back_to(self, hollow: tuple[Line, ...]) -> None:
        self.worksheet.rewind(self._drawn + len(hollow))
        self.hollow, self._loops = hollow, self._loops[: len(hollow)]

    def loop_closed_by(self, cell: Cell, diagonal: Diagonal) -> tuple[Cell, ...]:
        worksheet = self.worksheet
        upper, lower = worksheet.grid.ends[diagonal][cell]
        if worksheet.forest.group[upper] != worksheet.forest.group[lower]:
            return ()
        return (*worksheet.loop_closed_by(cell, diagonal), cell)

    def forced_at(self, point: Point) -> list[Line]:
        """By counting."""
        worksheet, need = self.worksheet, self.worksheet.need[point]
        if need and worksheet.spare[point]:
            return []
        empty = [line for line in worksheet.grid.around[point] if not worksheet.board[line[0]]]
        return empty if need else [(cell, opposite(toward)) for cell, toward in empty]

    def suppose(self, text: str, *lines: Line, ringed: tuple[Point, ...] = ()) -> Slide:
        self.draw(lines)
        return Slide(text, Marks(tuple(cell for cell, _ in lines), ringed, hollow=self.hollow))

    def count(self, point: Point, lines: Sequence[Line]) -> Slide:
        number = self.worksheet.clues[point]
        if self.worksheet.need[point]:
            text = tr_plural(
                "The ringed {number} has no cell to spare, so the shaded cell touches it.",
                "The ringed {number} has no cell to spare, so the shaded cells touch it.",
                len(lines),
                number=number,
            )
        else:
            text = tr_plural(
                "The ringed {number} can take no more, so the shaded cell avoids it.",
                "The ringed {number} can take no more, so the shaded cells avoid it.",
                len(lines),
                number=number,
            )
        return self.suppose(text, *lines, ringed=(point,))

    def avoid_loop(self, cell: Cell, diagonal: Diagonal) -> Slide:
        """The other diagonal must close one."""
        wrong = opposite(diagonal)
        slide = would_close((cell, wrong), self.loop_closed_by(cell, wrong))
        self.draw([(cell, diagonal)])
        return slide.under(self.hollow)

    def clash(self, points: Iterable[Point]) -> Slide | None:
        """A loop, or one of these numbers broken."""
        if loop := next(filter(None, self._loops), None):
            text = tr("Now the highlighted diagonals close a loop.")
            return Slide(text, Marks(hollow=self.hollow, loop=loop))
        for point in points:
            if min(self.worksheet.need[point], self.worksheet.spare[point]) < 0:
                return Slide(self._how_broken(point), Marks(spiked=(point,), hollow=self.hollow))
        return None

    def count_along(self, points: Sequence[Point]) -> list[Slide]:
        """All that these numbers force, up to any clash."""
        slides = []
        while not self.clash(points):
            point = next((each for each in points if self.forced_at(each)), None)
            if point is None:
                break
            slides.append(self.count(point, self.forced_at(point)))
        return slides

    def _how_broken(self, point: Point) -> str:
        worksheet = self.worksheet
        number, need, spare = worksheet.clues[point], worksheet.need[point], worksheet.spare[point]
        if need < 0:
            return tr_plural(
                "Now the spiked {number} has {count} diagonal: too many.",
                "Now the spiked {number} has {count} diagonals: too many.",
                number - need,
                number=number,
            )
        if number + spare == 0:
            return tr("Now every cell avoids the spiked {number}.", number=number)
        return tr_plural(
            "Now the spiked {number} can get only {count} diagonal: too few.",
            "Now the spiked {number} can get only {count} diagonals: too few.",
            number + spare,
            number=number,
        )


def would_close(line: Line, loop: tuple[Cell, ...]) -> Slide:
    text = tr("The dotted diagonal would close a loop, so the shaded cell slants the other way.")
    return Slide(text, Marks((line[0],), dotted=(line,), loop=loop))


def suppose_the_opposite(trial: Trial, step: StepOnBoard) -> Slide:
    text = tr("Suppose the shaded cell slants this way. What is only supposed is drawn hollow.")
    return trial.suppose(text, step.wrong_line)


def so_the_other_way(step: StepOnBoard) -> Slide:
    text = tr("The dotted diagonal led to a clash, so the shaded cell slants the other way.")
    return Slide(text, Marks((step.move.cell,), dotted=(step.wrong_line,)))


def by_contradiction(step: StepOnBoard) -> list[Slide]:
    """For a step that its own numbers force, with the rule against loops."""
    trial = Trial(step)
    opening = suppose_the_opposite(trial, step)
    return [opening, *_to_a_clash(trial, step.move.points), so_the_other_way(step)]


def _to_a_clash(trial: Trial, points: Sequence[Point]) -> list[Slide]:
    """The fewest slides, by cases where nothing is forced."""
    slides = trial.count_along(points)
    if clash := trial.clash(points):
        return [*slides, clash]
    around, board, so_far = trial.worksheet.grid.around, trial.worksheet.board, trial.hollow
    cells = sorted({cell for point in points for cell, _ in around[point] if not board[cell]})

    def followed(slide: Slide) -> list[Slide]:
        rest = _to_a_clash(trial, points)
        trial.take_back_to(so_far)
        return [slide, *rest]

    ways = [
        followed(trial.avoid_loop(cell, diagonal))
        for cell in cells
        for diagonal in (BACKSLASH, SLASH)
        if trial.loop_closed_by(cell, opposite(diagonal))
    ]
    first = tr("The shaded cell has two ways to go. First, suppose this one.")
    second = tr("Back to the shaded cell: suppose its other way.")
    ways = ways or [
        followed(trial.suppose(first, (cell, BACKSLASH)))
        + followed(trial.suppose(second, (cell, SLASH)))
        for cell in cells
    ]
    return slides + min(ways, key=len)
