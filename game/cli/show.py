"""`slant show`."""

import json
from argparse import Namespace

from game.cli.console import put
from game.cli.sources import read_source
from game.core.clashes import is_solved
from game.core.game import Game
from game.core.pictures import board_rows
from game.core.puzzle import PuzzleError
from game.formats.tatham import write_id
from game.formats.writers import WRITERS
from game.text import tr


def run(options: Namespace) -> int:
    games = [_current_game()] if options.puzzle is None else read_source(options.puzzle)
    write = _as_json if options.json else WRITERS[options.format or "text"].write
    # Written whole first, so that a game which the format cannot hold leaves no partial output.
    put("\n".join([write(game).removesuffix("\n") for game in games]))
    return 0


def _current_game() -> Game:
    from game.host.folder import FolderStorage, home_folder
    from game.profile.player import current_game

    game = current_game(FolderStorage(home_folder()))
    if game is None:
        raise PuzzleError(tr("there is no current game: start one with 'slant', or name a PUZZLE"))
    return game


def _as_json(game: Game) -> str:
    rows, solved = board_rows(game.board, game.puzzle.columns), is_solved(game.puzzle, game.board)
    return json.dumps({"id": write_id(game.puzzle), "rows": rows, "solved": solved})
