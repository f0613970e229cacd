"""Save files of Simon Tatham's Slant: `KEY:LENGTH:VALUE` records, with the undo history."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final, TypeAlias

from game.core.game import Game
from game.core.grid import BACKSLASH, EMPTY, SLASH, Cell, Diagonal
from game.core.puzzle import Puzzle, PuzzleError
from game.formats.pieces import Section, another_puzzle, quoted, read_size
from game.formats.tatham import PARAMS, read_description, write_description
from game.text import phrase, tr, tr_plural

Record: TypeAlias = tuple[str, str]
Edits: TypeAlias = dict[Cell, Diagonal]

START: Final = re.compile(r"SAVEFILE[ \t]*:")
_HEAD: Final = re.compile(r"\s*([^\s:][^:\n]{0,15}):[ \t]*([0-9]{1,9})[ \t]*:")
_EDIT: Final = re.compile(r"([\\/C])([0-9]{1,9}),([0-9]{1,9})")
_SIGNATURE: Final = "Simon Tatham's Portable Puzzle Collection"
_STEP_KEYS: Final = ("MOVE", "SOLVE", "RESTART")
_LETTERS: Final = {EMPTY: "C", BACKSLASH: "\\", SLASH: "/"}
_DIAGONALS: Final = {letter: diagonal for diagonal, letter in _LETTERS.items()}


def write_save(game: Game) -> str:
    puzzle = game.puzzle
    if min(puzzle.columns, puzzle.rows) < 2:
        raise PuzzleError(tr("a Tatham save needs a board of at least 2x2"))
    moves = [
        ";".join(
            f"{_LETTERS[after]}{cell % puzzle.columns},{cell // puzzle.columns}"
            for cell, _, after in step.changes
        )
        for step in game.steps
        if step.changes
    ]
    played = sum(1 for step in game.steps[: game.position] if step.changes)
    params = f"{puzzle.columns}x{puzzle.rows}de"
    records = [
        ("SAVEFILE", _SIGNATURE),
        ("VERSION", "1"),
        ("GAME", "Slant"),
        ("PARAMS", params),
        ("CPARAMS", params),
        ("DESC", write_description(puzzle)),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(played + 1)),
        *(("MOVE", move) for move in moves),
    ]
    return "".join(f"{key:<8}:{len(value)}:{value}\n" for key, value in records)


def find_save(text: str, position: int) -> Section | None:
    start = START.search(text, position)
    return Section(start.start(), partial(_read_section, text, start.start())) if start else None


def _read_section(text: str, position: int) -> tuple[Game, int]:
    records: list[Record] = []
    while head := _HEAD.match(text, position):
        key, end = head[1].strip(), head.end() + int(head[2])
        if key == "SAVEFILE" and records:
            break
        if end > len(text):
            raise PuzzleError(tr("the save file is cut off in its {key} line", key=quoted(key)))
        records.append((key, text[head.end() : end]))
        position = end
    return _read_save(records), position


def _read_save(records: Sequence[Record]) -> Game:
    fields = dict(records)

    def field(key: str) -> str:
        if key not in fields:
            reason = tr("the save file is cut off or damaged: it has no {key} line", key=key)
            raise PuzzleError(reason)
        return fields[key].strip()

    def number(key: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", field(key)):
            message = phrase("the save file is damaged: {key} is {value}")
            raise PuzzleError(tr(message, key=key, value=quoted(field(key))))
        return int(field(key))

    if field("GAME").lower() != "slant":
        raise another_puzzle("save file", field("GAME"))
    if number("VERSION") != 1:
        message = phrase("the save file is version {version}; only 1 can be read")
        raise PuzzleError(tr(message, version=number("VERSION")))
    size = re.fullmatch(PARAMS, field("CPARAMS"))
    if not size:
        reason = tr("the save file is damaged: its size is {size}", size=quoted(field("CPARAMS")))
        raise PuzzleError(reason)
    puzzle = read_description(*read_size(size[1], size[2] or size[1]), field("DESC"))
    steps = [record for record in records if record[0] in _STEP_KEYS]
    promised, played = number("NSTATES") - 1, number("STATEPOS") - 1
    if len(steps) < promised:
        reason = tr_plural(
            "the save file is cut off: it has {found} of {count} move",
            "the save file is cut off: it has {found} of {count} moves",
            promised,
            found=len(steps),
        )
        raise PuzzleError(reason)
    if len(steps) > promised or not 0 <= played <= promised:
        raise PuzzleError(tr("the save file is damaged: NSTATES and STATEPOS do not fit its moves"))
    return _replay(puzzle, list(_read_steps(puzzle, steps)), played)


def _read_steps(puzzle: Puzzle, steps: Sequence[Record]) -> Iterator[Edits]:
    touched: set[Cell] = set()
    for key, value in steps:
        if key == "RESTART":
            yield dict.fromkeys(sorted(touched), EMPTY)
            touched.clear()
        else:
            edits = dict(_read_edit(puzzle, edit) for edit in value.split(";") if edit != "S")
            touched.update(edits)
            yield edits


def _read_edit(puzzle: Puzzle, edit: str) -> tuple[Cell, Diagonal]:
    match = _EDIT.fullmatch(edit)
    if not match:
        raise PuzzleError(tr("the save file is damaged: {text} is not a move", text=quoted(edit)))
    x, y = int(match[2]), int(match[3])
    if x >= puzzle.columns or y >= puzzle.rows:
        reason = tr("the save file is damaged: the move {move} is off the board", move=quoted(edit))
        raise PuzzleError(reason)
    return y * puzzle.columns + x, _DIAGONALS[match[1]]


def _replay(puzzle: Puzzle, steps: Sequence[Edits], played: int) -> Game:
    game = Game(puzzle)
    for edits in steps[:played]:
        game.play(edits)
    board = list(game.board)
    to_redo = sum(game.play(edits) for edits in steps[played:])
    game.go_to(game.position - to_redo)
    # A very long history is merged from its start, which can swallow the saved position.
    # The board matters more than the steps to redo.
    return game if game.board == board else _replay(puzzle, steps[:played], played)
