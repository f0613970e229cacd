"""An author's work, and its saved form. Whatever replaces a draft whole puts it aside first."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple, TypeAlias

from game.core.editor.symmetry import Symmetry
from game.core.puzzle import Puzzle
from game.profile.editor.sketch import Sketch, after_step, starts_afresh, write_step
from game.profile.migrations import draft_1_to_2
from game.profile.results import checksum
from game.profile.schema import DAMAGE, DamageLog, Json, checked
from game.profile.store import RecordKind, Store

# Past either of these the oldest steps go, which keeps saves small.
MOST_STEPS: Final = 1000
MOST_STEP_CHARACTERS: Final = 100_000


class Draft(NamedTuple):
    sketch: Sketch = Sketch.blank(5, 5)
    undo: tuple[str, ...] = ()  # steps away from the sketch, the nearest first
    redo: tuple[str, ...] = ()
    symmetry: Symmetry = Symmetry.NONE
    earlier: tuple[str, ...] = ()  # drafts put aside, each as a fresh step, the latest first
    revealed: frozenset[int] = frozenset()  # checksums of puzzles that must set no record
    revision: int = 0  # rises with each change

    def changed_to(self, sketch: Sketch, afresh: bool = False) -> "Draft":
        """As one undo step."""
        if sketch == self.sketch:
            return self
        is_alike = (sketch.size, sketch.is_to_solve) == (self.sketch.size, self.sketch.is_to_solve)
        moved, back = self._moved_to(sketch, afresh or not is_alike)
        if sketch.is_to_solve and not self.sketch.is_to_solve:
            return moved._replace(undo=(), redo=())  # one Undo too many would show the answer
        return moved._replace(undo=_within_limits((back, *self.undo)), redo=())

    def undone(self) -> "Draft":
        if not self.undo:
            return self
        moved, back = self._after(self.undo[0])
        return moved._replace(undo=self.undo[1:], redo=(back, *self.redo))

    def redone(self) -> "Draft":
        if not self.redo:
            return self
        moved, back = self._after(self.redo[0])
        return moved._replace(undo=(back, *self.undo), redo=self.redo[1:])

    def with_earlier(self, entry: str) -> "Draft":
        return self._replace(earlier=(entry, *self.without_earlier(entry).earlier))

    def without_earlier(self, entry: str) -> "Draft":
        return self._replace(earlier=tuple(each for each in self.earlier if each != entry))

    def revealing(self, puzzle: Puzzle) -> "Draft":
        return self._replace(revealed=self.revealed | {checksum(puzzle)})

    def has_revealed(self, puzzle: Puzzle) -> bool:
        is_on_show = puzzle == self.sketch.puzzle and not self.sketch.is_to_solve
        return is_on_show or checksum(puzzle) in self.revealed

    def merged(self, other: "Draft") -> "Draft":
        """The later stays in hand. The other's sketch is put aside, unless it is in the history."""
        if self._rank() < other._rank():
            return other.merged(self)
        is_known = other.sketch.is_blank or other.sketch in self.history()
        aside = () if is_known else (write_step(None, other.sketch),)
        earlier = dict.fromkeys((*aside, *self.earlier, *other.earlier))
        merged = self._replace(earlier=tuple(earlier), revealed=self.revealed | other.revealed)
        return merged.without_earlier(write_step(None, self.sketch))

    def beside(self, ours: "Draft") -> "Draft":
        """For a backup's draft, so that it takes the place of ours only if it grew from it."""
        if ours.sketch.is_blank or ours.sketch in self.history():
            return self
        return self._replace(undo=(), redo=(), revision=0)

    def _rank(self) -> tuple[int, int, bool, str, int]:
        sketch = write_step(None, self.sketch)
        return self.revision, len(self.undo), not self.sketch.is_blank, sketch, len(self.earlier)

    def history(self) -> Iterator[Sketch]:
        yield self.sketch
        for steps in (self.undo, self.redo):
            sketch = self.sketch
            for step in steps:
                yield (sketch := after_step(sketch, step))

    def _after(self, step: str) -> tuple["Draft", str]:
        return self._moved_to(after_step(self.sketch, step), starts_afresh(step))

    def _moved_to(self, sketch: Sketch, afresh: bool) -> tuple["Draft", str]:
        """And the step that leads back."""
        moved = self._replace(sketch=sketch)
        back = write_step(None if afresh else sketch, self.sketch)
        if afresh:
            moved = moved._replace(symmetry=Symmetry.NONE)  # it was chosen for the other draft
            moved = moved.without_earlier(write_step(None, sketch))
            moved = moved if self.sketch.is_blank else moved.with_earlier(back)
        return moved, back


Change: TypeAlias = Callable[[Draft], Draft]


class SavedDraft:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.last_made: Sketch | None = None  # in this window

    @property
    def value(self) -> Draft:
        return self._store.get(DRAFT)

    def read(self) -> Draft:
        return self._store.read(DRAFT)

    def change(self, change: Change) -> None:
        """For a change that leaves the sketch alone."""

        def revised(draft: Draft) -> Draft:
            changed = change(draft)
            return changed._replace(revision=draft.revision + (changed != draft))

        self._store.change(DRAFT, revised)

    def move(self, move: Change) -> None:
        """To another sketch. If another window has gone on, its sketch is put aside for ours."""
        before = self.value
        after = move(before)
        if after.sketch != before.sketch:
            self.last_made, is_ours = after.sketch, self.read()[:3] == before[:3]
            self.change(move if is_ours else lambda own: own.changed_to(after.sketch, afresh=True))


def _within_limits(steps: tuple[str, ...]) -> tuple[str, ...]:
    steps = steps[:MOST_STEPS]
    while sum(map(len, steps)) > MOST_STEP_CHARACTERS:
        steps = steps[:-1]
    return steps


def _encode(draft: Draft) -> Json:
    sketch = write_step(None, draft.sketch)
    return draft._asdict() | {"sketch": sketch, "symmetry": draft.symmetry.value}


def _decode(saved: Json, damage: DamageLog) -> Draft:
    """A damaged sketch takes its history with it, but not the earlier drafts."""

    def sound_entry(entry: str) -> str:
        after_step(None, entry)
        return entry

    draft = Draft(
        symmetry=next(iter(damage.decode_valid([saved["symmetry"]], Symmetry)), Symmetry.NONE),
        earlier=tuple(dict.fromkeys(damage.decode_valid(saved["earlier"], sound_entry))),
        revealed=frozenset(damage.decode_valid(saved["revealed"], lambda each: checked(each, int))),
        revision=checked(saved["revision"], int),
    )
    for sketch in damage.decode_valid([saved["sketch"]], lambda entry: after_step(None, entry)):
        undo, redo = (_sound_steps(sketch, saved[name], damage) for name in ("undo", "redo"))
        draft = draft._replace(sketch=sketch, undo=undo, redo=redo)
    return draft


def _sound_steps(sketch: Sketch, steps: object, damage: DamageLog) -> tuple[str, ...]:
    """Up to the first that is damaged, since each rests on the one before."""
    sound = []
    try:
        for step in checked(steps, list):
            sketch = after_step(sketch, step)
            sound.append(step)
    except DAMAGE:
        damage.found_damage = True
    return tuple(sound)


DRAFT: Final = RecordKind(
    "draft", _encode, _decode, (draft_1_to_2,), empty=Draft(), merge=Draft.merged
)
