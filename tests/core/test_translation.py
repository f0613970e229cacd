"""All that the core says comes from the catalogue of messages, when it is said."""

import ast
import re
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest

from game import core, text
from game.core.generator import generate
from game.core.hints.finder import find_hint
from game.core.hints.lessons import LESSONS, moves_by, practice_position
from game.core.pictures import puzzle_from
from game.core.puzzle import TIERS, Puzzle, PuzzleError, tier_title, tier_word
from game.core.solver.catalogue import TECHNIQUES
from game.core.solver.walkthrough import walkthrough
from game.core.verdict import Verdict, summary, why_unsolvable
from game.core.wording import explain, slides, techniques_line
from game.core.work import finish
from game.text import tr

MESSAGE_PLACE = {"tr": 0, "phrase": 0, "tr_plural": 0, "tr_in": 1}


def marked_messages():
    for path in Path(core.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MESSAGE_PLACE:
                message = node.args[MESSAGE_PLACE[node.func.id]]
                if isinstance(message, ast.Constant):
                    yield message.value


MARKED = set(marked_messages())


class Wordless(NullTranslations):
    """Keeps only the placeholders, so that any letter left did not come through here."""

    def gettext(self, message):
        assert message in MARKED
        names = [name for _, name, _, _ in Formatter().parse(message) if name]
        return "#" + "".join(f"{{{name}}}" for name in names)

    def ngettext(self, one, several, count):
        return self.gettext(one)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture(autouse=True)
def wordless(monkeypatch):
    monkeypatch.setattr(text, "_catalogue", Wordless())


def assert_translated(*sentences):
    for sentence in sentences:
        assert re.fullmatch(r"#[#0-9.-]*", sentence), sentence


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_names_and_lessons(technique):
    position = finish(practice_position(technique, 1))
    told = explain(position.puzzle, position.board, moves_by(technique, position)[0])
    assert_translated(*told, techniques_line(["corner-0", technique]))
    assert_translated(tr(LESSONS[technique].title), tr(LESSONS[technique].idea))


@pytest.mark.parametrize("tier", TIERS)
def test_hints(tier):
    assert_translated(tier_word(tier), tier_title(tier))
    for seed in range(6):
        puzzle, board = finish(generate(9, 9, tier, seed)), [0] * 81
        for step in walkthrough(puzzle):
            assert_translated(*explain(puzzle, board, step))
            assert_translated(*(slide.text for slide in slides(puzzle, board, step)))
            board[step.cell] = step.diagonal


@pytest.mark.parametrize("picture", ["... ...", "4.. ...", ".3. ...", "... .0. ...", "11 .."])
def test_verdicts(picture):
    puzzle = puzzle_from(picture)
    verdicts = [Verdict(count, None, None) for count in (0, 1, 2, None)]
    verdicts += [Verdict(1, None, "hard"), Verdict(1, None, None, grading_stopped=True)]
    assert_translated(why_unsolvable(puzzle), *(summary(puzzle, each) for each in verdicts))


@pytest.mark.parametrize(
    "refused",
    [
        lambda: Puzzle(0, 1, ()),
        lambda: Puzzle(1, 1, ()),
        lambda: Puzzle(1, 1, (5, 5, 5, 5)),
        lambda: finish(generate(2, 9, "hard", 0)),
        lambda: finish(generate(5, 5, "easy", 0, 1.5)),
        lambda: finish(generate(5, 5, "hard", 0, 1)),
        lambda: finish(find_hint(puzzle_from("11 11"), [0])),
    ],
)
def test_refusals(refused):
    with pytest.raises(PuzzleError) as refusal:
        refused()
    assert_translated(str(refusal.value))
