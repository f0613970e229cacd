"""The Journey: levels in chapters, each chapter about one idea and closed by a finale."""

import re
from functools import lru_cache
from itertools import count
from typing import Final, NamedTuple

from game.core.hints.lessons import LESSONS
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.walkthrough import Effort
from game.formats.tatham import read_id, write_id
from game.modes.world import World
from game.profile.results import MOST_STARS, Results, checksum_of_id
from game.text import phrase, tr

FILE_NAME: Final = "journey.txt"
_CHAPTER: Final = re.compile(r"# Chapter: (\S+)")
_LEVEL: Final = re.compile(r"(\d+x\d+:\w+) +# effort (\d+)(, finale)?")

# For each chapter, its finale's name and its twist. `tools/pick_journey.py` makes them true.
FINALES: Final = (
    (phrase("Even ground"), phrase("Only even numbers")),
    (phrase("Pinwheel"), phrase("The same after a quarter turn")),
    (phrase("No one home"), phrase("Not a single 1")),
    (phrase("Odd company"), phrase("Only 1s and 3s")),
    (phrase("Small change"), phrase("Only 1s and 2s")),
    (phrase("The long way"), phrase("One ribbon covers most of it")),
    (phrase("High country"), phrase("Only 2s and 3s")),
    (phrase("Inland"), phrase("No numbers on the border")),
    (phrase("Patchwork"), phrase("Short ribbons only")),
)


class Level(NamedTuple):
    number: int  # from 1, through the whole Journey; 0 for a finale
    chapter: int  # from 1
    tier: str
    id: str
    rating: int
    checksum: int  # as the results know its puzzle

    @property
    def name(self) -> str:
        if self.number:
            return tr("Level {number}", number=self.number)
        return tr(FINALES[self.chapter - 1][0])

    @property
    def twist(self) -> str:
        """Only a finale has one."""
        return "" if self.number else tr(FINALES[self.chapter - 1][1])

    @property
    def puzzle(self) -> Puzzle:
        return read_id(self.id)

    @property
    def par_seconds(self) -> int:
        return Effort(self.rating, ()).par_seconds

    def stars(self, results: Results) -> int:
        """Kept by puzzle, so that another list of levels would lose nothing."""
        return results.stars.get(self.checksum, 0)


class Chapter(NamedTuple):
    number: int
    technique: str  # one that its lesson teaches
    levels: tuple[Level, ...]  # the finale last

    @property
    def title(self) -> str:
        return tr(LESSONS[self.technique].title)

    def is_complete(self, results: Results) -> bool:
        return all(level.stars(results) for level in self.levels)


class Journey:
    def __init__(self, text: str) -> None:
        self.chapters: list[Chapter] = []
        self.levels: list[Level] = []
        _, *parts = _CHAPTER.split(text)
        numbers = count(1)
        for number, (technique, lines) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            tier, first = CATALOGUE[technique].tier, len(self.levels)
            for id, rating, finale in _LEVEL.findall(lines):
                place = 0 if finale else next(numbers)
                self.levels.append(Level(place, number, tier, id, int(rating), checksum_of_id(id)))
            self.chapters.append(Chapter(number, technique, tuple(self.levels[first:])))
        self._by_id = {level.id: level for level in self.levels}

    def level_of(self, puzzle: Puzzle) -> Level | None:
        return self._by_id.get(write_id(puzzle))

    def beyond(self, level: Level) -> list[Level]:
        return self.levels[self.levels.index(level) + 1 :]

    def after(self, level: Level) -> Level | None:
        """Within its chapter, since the next opens with a lesson."""
        return next((each for each in self.beyond(level) if each.chapter == level.chapter), None)

    def open_chapter_after(self, chapter: Chapter, results: Results) -> Chapter | None:
        """Counting round. None once the whole Journey is complete."""
        in_turn = self.chapters[chapter.number :] + self.chapters[: chapter.number]
        return next((each for each in in_turn if not each.is_complete(results)), None)

    def reached(self, results: Results) -> Level:
        """The level after the furthest solved, or else the first with the fewest stars.

        The last finale is kept for last, and is where a player with every star stays.
        """
        solved = [level for level in self.levels if level.stars(results)]
        ahead = self.beyond(solved[-1])[:-1] if solved else []
        lacking = min(self.levels, key=lambda level: level.stars(results))
        if ahead:
            return ahead[0]
        return lacking if lacking.stars(results) < MOST_STARS else self.levels[-1]

    def stars(self, results: Results) -> int:
        return sum(level.stars(results) for level in self.levels)


def journey_in(world: World) -> Journey:
    return _parsed(world.asset_text(FILE_NAME))


_parsed: Final = lru_cache(maxsize=1)(Journey)
