"""Every command and option. Scripts rely on these, so a released one never changes."""

from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final, NoReturn

from game import __version__
from game.cli import values
from game.core.puzzle import TIERS, PuzzleError
from game.text import phrase, tr
from game.text.languages import LANGUAGES, language_of

FORMATS: Final = ("id", "puzzlink", "sav", "pzprv3", "text")
STYLES: Final = ("classic", "crafted")
MAX_SEED: Final = 2**64 - 1
MAX_GENERATED: Final = 1_000_000
PUZZLE_HELP: Final = "a game ID, a link, a file, or - for standard input"


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PuzzleError(message.removeprefix("argument "))


class NotingRepeats(Action):
    """Stores a value as usual, and notes in `overridden` if that drops a different one."""

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: object, flag: str | None = None
    ) -> None:
        if getattr(options, self.dest) not in (None, value) and flag not in options.overridden:
            options.overridden = (*options.overridden, flag)
        setattr(options, self.dest, value)


def parse(argv: Sequence[str]) -> tuple[str, Namespace]:
    is_named = bool(argv) and argv[0] in COMMANDS
    command = argv[0] if is_named else "play"
    summary, add_arguments = COMMANDS[command]
    parser = Parser(
        prog=f"slant {command}" if is_named else "slant",
        description=summary if is_named else _overview(),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would stop working when an option is added
    )
    parser.set_defaults(overridden=())
    add_arguments(parser)
    if not is_named:
        parser.add_argument("--version", action="version", version=f"slant {__version__}")
    # The first lets options stand between puzzles, but it loses a `--`.
    read = parser.parse_known_intermixed_args if "--" not in argv else parser.parse_known_args
    options, unknown = read(argv[1:] if is_named else argv)
    is_mistyped = bool(unknown) and argv[0].isalpha()
    if not is_named and (is_mistyped or options.puzzle in COMMANDS):
        message = phrase("the command comes first, and is one of: {commands}")
        raise PuzzleError(tr(message, commands=", ".join(COMMANDS)))
    if unknown:
        message = phrase("unexpected argument '{argument}'; see {command} --help")
        raise PuzzleError(tr(message, argument=unknown[0], command=parser.prog))
    _refuse_contradictions(command, options)
    return command, options


def _overview() -> str:
    title = "Slant (Gokigen Naname), the diagonal logic puzzle."
    heading = "commands (each has its own --help; with none, slant plays):"
    lines = [f"  {name:<10}{summary}" for name, (summary, _) in COMMANDS.items()]
    return "\n".join([title, "", heading, *lines])


def _add_new_puzzle(parser: Parser, *, required: bool = False) -> None:
    add = parser.add_argument
    add_once = partial(add, action=NotingRepeats, required=required)
    add_once("--size", type=values.board_size, metavar="WxH", help="columns x rows")
    add_once("--difficulty", type=str.lower, choices=TIERS)
    seed = values.whole_number(0, MAX_SEED)
    add("--seed", type=seed, metavar="N", help="the same seed gives the same puzzle")
    about = "crafted puzzles need their tier's techniques throughout (default: classic)"
    add("--style", type=str.lower, choices=STYLES, help=about)
    add("--symmetric", action="store_true", help="crafted, with numbers placed symmetrically")


def _add_count_and_share(parser: Parser, most: int) -> None:
    add, count = parser.add_argument, values.whole_number(1, most)
    add("--count", action=NotingRepeats, type=count, metavar="K", help="how many (default: 1)")
    about = "the least share of points that keep a number, from 0 to 1"
    add("--clue-share", type=values.share, metavar="F", help=about)


def _add_format(parser: Parser, default: str) -> None:
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help=f"default: {default}")


def _add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _add_language(parser: Parser, default: str = "English") -> None:
    about = f"default: {default}"
    parser.add_argument("--language", type=language_of, choices=LANGUAGES, help=about)


def _play(parser: Parser) -> None:
    add = parser.add_argument
    add("puzzle", nargs="?", metavar="PUZZLE", help=PUZZLE_HELP)
    _add_new_puzzle(parser)
    add("--daily", action="store_true", help="today's puzzle")
    add("--window", type=values.window_size, metavar="WxH", help="the window's size in pixels")
    add("--kiosk", action="store_true", help="run unattended on a public touchscreen")
    add("--rotate", type=int, choices=(90, 180, 270), default=0, help="turn picture and touch")
    add("--config", type=Path, metavar="FILE", help="the kiosk's settings, in TOML")
    _add_language(parser, "the player's choice, or else the system's")


def _generate(parser: Parser) -> None:
    _add_new_puzzle(parser, required=True)
    _add_count_and_share(parser, MAX_GENERATED)
    _add_format(parser, "id")


def _solve(parser: Parser) -> None:
    parser.add_argument("puzzles", nargs="+", metavar="PUZZLE", help=PUZZLE_HELP)
    parser.add_argument("--explain", action="store_true", help="give the reason for every cell")
    _add_language(parser)
    _add_json(parser)
    parser.epilog = "The effort and par in --json come from a model, not measured on people."


def _show(parser: Parser) -> None:
    parser.add_argument("puzzle", nargs="?", metavar="PUZZLE", help=PUZZLE_HELP)
    _add_format(parser, "text")
    _add_json(parser)


def _print(parser: Parser) -> None:
    add = parser.add_argument
    add("puzzles", nargs="*", metavar="PUZZLE", help=PUZZLE_HELP)
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="the PDF to write")
    about = "a section of K new puzzles, such as 5x5:easy:4; repeat it for more sections"
    add("--set", action="append", type=values.puzzle_set, metavar="WxH:D:K", help=about)
    _add_new_puzzle(parser)
    _add_count_and_share(parser, values.MAX_PRINTED)
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    about = "1 to 6 (default: as many as leave room for a pencil)"
    add("--per-page", type=values.whole_number(1, 6), metavar="N", help=about)
    add("--title", default="Slant", metavar="TEXT", help="the heading of each page")
    add("--answers", type=Path, metavar="FILE", help="put the solutions in a PDF of their own")
    add("--no-answers", action="store_true", help="leave the solutions out")
    add("--no-rules", action="store_true", help="leave out the first page, of rules and an example")
    _add_language(parser)


COMMANDS: Final[dict[str, tuple[str, Callable[[Parser], None]]]] = {
    "play": ("Open the game; with no puzzle options, resume.", _play),
    "generate": ("Make puzzles that have exactly one solution.", _generate),
    "solve": ("Print each puzzle's solution and difficulty.", _solve),
    "show": ("Print or convert a puzzle; with none, the current game.", _show),
    "print": ("Write a PDF booklet of given or new puzzles, with solutions.", _print),
    "counts": ("Print a kiosk's visits, solves and Rush runs by day, as CSV.", lambda parser: None),
}

_NEW_PUZZLE: Final = ("size", "difficulty", "seed", "style", "symmetric")
# For each command: an argument, and those that cannot go with it.
_EXCLUDES: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "play": {
        "puzzle": (*_NEW_PUZZLE, "daily", "kiosk"),
        "daily": _NEW_PUZZLE,
        "kiosk": (*_NEW_PUZZLE, "daily"),
    },
    "show": {"json": ("format",)},
    "print": {
        "puzzles": (*_NEW_PUZZLE, "count", "set", "clue_share"),
        "set": ("size", "difficulty", "count"),
        "answers": ("no_answers",),
    },
}


def _contradiction(name: str, other: str) -> str:
    option = "--" + other.replace("_", "-")
    if name in ("puzzle", "puzzles"):
        return tr("{option} cannot be used with a PUZZLE", option=option)
    return tr("{option} cannot be used with {other}", option=option, other=f"--{name}")


def _refuse_contradictions(command: str, options: Namespace) -> None:
    # `is`, because a seed of 0 equals False.
    given = {
        name
        for name, value in vars(options).items()
        if value is not None and value is not False and value != []
    }
    for name, others in _EXCLUDES.get(command, {}).items():
        for other in others:
            if {name, other} <= given:
                raise PuzzleError(_contradiction(name, other))
    if "symmetric" in given and options.style == "classic":
        raise PuzzleError(tr("--symmetric puzzles are crafted, so drop --style classic"))
    if "config" in given and "kiosk" not in given:
        raise PuzzleError(tr("--config holds the kiosk's settings, so it needs --kiosk"))
    if command == "print" and not ({"puzzles", "set"} & given or {"size", "difficulty"} <= given):
        raise PuzzleError(tr("print needs a PUZZLE, or --size and --difficulty, or --set"))
