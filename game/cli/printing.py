"""`slant print`."""

from argparse import Namespace
from itertools import islice

from game.cli.console import NOT_UNIQUE, SOLVING, Progress, say
from game.cli.generate import new_puzzles, single_set
from game.cli.outputs import check_output, may_be_one_file, write_together
from game.cli.sources import read_source, shown
from game.cli.values import MAX_PRINTED, PuzzleSet
from game.core.generator.knobs import Knobs
from game.core.puzzle import Puzzle, PuzzleError
from game.core.verdict import Verdict, judge, simple_flaw
from game.formats.pieces import quoted
from game.formats.tatham import write_id
from game.printing import require_fpdf
from game.printing.contents import Booklet, Entry
from game.printing.layout import Shape, check_fit
from game.text import phrase, tr, tr_plural


def run(options: Namespace) -> int:
    if options.overridden:
        message = phrase("{option} is given with different values; to mix puzzles, use {example}")
        example = "--set 5x5:easy:4 --set 7x7:hard:2"
        raise PuzzleError(tr(message, option=options.overridden[0], example=example))
    require_fpdf()
    from game.printing.booklet import check_title, render

    # The cheap checks come first: making the puzzles may take a while.
    check_output(options.output, "-o", options.puzzles)
    if options.answers:
        check_output(options.answers, "--answers", options.puzzles)
        if may_be_one_file(options.answers, options.output):
            message = phrase("the booklet goes to {file}; give --answers another name")
            raise PuzzleError(tr(message, file=shown(options.output)))
    check_title(options.title, options.paper)
    given = [game.puzzle for source in options.puzzles for game in read_source(source)]
    _check_total(len(given))
    groups = [given] if given else _new_sections(options)
    progress = Progress(SOLVING, sum(map(len, groups)))
    sections: list[list[Entry]] = []
    number = 0
    for puzzles in groups:
        sections.append([])
        for puzzle in puzzles:
            verdict = progress.follow(judge(puzzle), number)
            number += 1
            entry = Entry.of(number, puzzle, verdict)
            if entry is None:
                say(_not_unique(number, puzzle, verdict))
                return NOT_UNIQUE
            sections[-1].append(entry)
    booklet = Booklet(
        sections, options.title, options.paper, options.per_page, not options.no_rules
    )
    at_the_back = not (options.answers or options.no_answers)
    documents = {options.output: render(booklet, solutions=at_the_back)}
    if options.answers:
        documents[options.answers] = render(booklet, puzzles=False)
    write_together(documents)
    return 0


def _new_sections(options: Namespace) -> list[list[Puzzle]]:
    sets: list[PuzzleSet] = options.set or [single_set(options)]
    _check_total(sum(each.puzzle_count for each in sets))
    for columns, rows, difficulty, _ in sets:
        Knobs.checked(columns, rows, difficulty, options.clue_share or 0)
        check_fit(options.paper, [Shape(columns, rows)], options.per_page or 1)
    puzzles = new_puzzles(options, sets)
    sections = [list(islice(puzzles, each.puzzle_count)) for each in sets]
    if len(set().union(*sections)) < sum(map(len, sections)):
        say(tr("warning: some puzzles appear twice, as a small board has few"))
    return sections


def _check_total(total: int) -> None:
    if total > MAX_PRINTED:
        reason = tr_plural(
            "a booklet holds up to {count} puzzle, not {given}",
            "a booklet holds up to {count} puzzles, not {given}",
            MAX_PRINTED,
            given=total,
        )
        raise PuzzleError(reason)


def _not_unique(number: int, puzzle: Puzzle, verdict: Verdict) -> str:
    flaw = simple_flaw(puzzle) if verdict.solutions == 0 else None
    if verdict.solutions is None:
        message = phrase(
            "nothing was written: puzzle {number}, {id}, has an unknown number of solutions: "
            "the search stopped at its limit"
        )
    elif verdict.solutions:
        message = phrase("nothing was written: puzzle {number}, {id}, has several solutions")
    elif flaw:
        message = phrase("nothing was written: puzzle {number}, {id}, has no solution: {reason}")
    else:
        message = phrase("nothing was written: puzzle {number}, {id}, has no solution")
    return tr(message, number=number, id=quoted(write_id(puzzle)), reason=flaw)
