"""The Journey: levels in chapters, each chapter about one idea."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from game.core.hints.lessons import LESSONS
from game.core.puzzle import Puzzle
from game.core.solver.catalogue import CATALOGUE
from game.core.solver.walkthrough import Effort
from game.formats.tatham import read_id, write_id
from game.modes.world import World
from game.profile.results import Results, checksum_of_id
from game.text import tr

FILE_NAME: Final = "journey.txt"
_CHAPTER: Final = re.compile(r"# Chapter: (\S+)")
_LEVEL: Final = re.compile(r"(\d+x\d+:\w+) +# effort (\d+)")


class Level(NamedTuple):
    number: int  # from 1, through the whole Journey
    chapter: int  # likewise
    tier: str
    id: str
    rating: int

    @property
    def puzzle(self) -> Puzzle:
        return read_id(self.id)

    @property
    def par_seconds(self) -> int:
        return Effort(self.rating, ()).par_seconds

    def stars(self, results: Results) -> int:
        """Kept by puzzle, so that another list of levels would lose nothing."""
        return results.stars.get(checksum_of_id(self.id), 0)


class Chapter(NamedTuple):
    number: int
    technique: str  # one that its lesson teaches
    levels: tuple[Level, ...]

    @property
    def title(self) -> str:
        return tr(LESSONS[self.technique].title)


class Journey:
    def __init__(self, text: str) -> None:
        self.chapters: list[Chapter] = []
        self.levels: list[Level] = []
        _, *parts = _CHAPTER.split(text)
        for number, (technique, lines) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
            tier, first = CATALOGUE[technique].tier, len(self.levels)
            for id, rating in _LEVEL.findall(lines):
                self.levels.append(Level(len(self.levels) + 1, number, tier, id, int(rating)))
            self.chapters.append(Chapter(number, technique, tuple(self.levels[first:])))
        self._by_id = {level.id: level for level in self.levels}

    def level_of(self, puzzle: Puzzle) -> Level | None:
        return self._by_id.get(write_id(puzzle))

    def after(self, level: Level) -> Level | None:
        """Within its chapter, since the next opens with a lesson."""
        later = self.levels[level.number : level.number + 1]
        return next((each for each in later if each.chapter == level.chapter), None)

    def reached(self, results: Results) -> Level:
        """The first unsolved level after the furthest solved, or else any that lacks a star."""
        furthest = max((each.number for each in self.levels if each.stars(results)), default=0)
        lacking = min(self.levels, key=lambda level: level.stars(results))
        return self.levels[furthest] if furthest < len(self.levels) else lacking

    def stars(self, results: Results) -> int:
        return sum(level.stars(results) for level in self.levels)


def journey_in(world: World) -> Journey:
    return _parsed(world.asset_text(FILE_NAME))


_parsed: Final = lru_cache(maxsize=1)(Journey)
