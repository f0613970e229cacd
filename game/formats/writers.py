"""The formats that a game can be written in, by the name that `--format` takes."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game.core.game import Game
from game.formats import plain, puzzlink, pzprv3, tatham, tatham_save
from game.text import phrase


class Writer(NamedTuple):
    label: str  # in English: call `tr` on it to show it
    suffix: str  # for a file name, dot included
    write: Callable[[Game], str]  # an ID or link has no line end; the others end with one


WRITERS: Final[dict[str, Writer]] = {
    "id": Writer(phrase("Game ID"), ".txt", lambda game: tatham.write_id(game.puzzle)),
    "puzzlink": Writer(
        phrase("puzz.link link"), ".txt", lambda game: puzzlink.write_link(game.puzzle)
    ),
    "sav": Writer(phrase("Tatham save"), ".sav", tatham_save.write_save),
    "pzprv3": Writer(phrase("pzprv3 file"), ".txt", pzprv3.write_file),
    "text": Writer(phrase("Plain text"), ".txt", plain.write_grid),
}
