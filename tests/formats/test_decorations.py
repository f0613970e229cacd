"""However puzzles are dressed up, they come back whole and unchanged, or are refused."""

import textwrap
from random import Random
from urllib.parse import quote

import pytest

from game.core.game import Game
from game.core.puzzle import NO_CLUE, Puzzle, PuzzleError
from game.formats.recognise import read_games
from game.formats.tatham import write_description, write_id
from game.formats.writers import WRITERS

TITLES = [
    *("Easy", "hard", "expert", "Puzzle 12", "1. Monday", "* * Slant * *", "--- Week 2 ---"),
    *("Slant {size}", "Slant {size} easy", "{size}", "{size}: expert", "{size}:hard", "# {size}"),
    *("Day 1: 2024", "2026-01-02", "Rätsel für heute", "Harder than the 99x9"),
]
NOTES = [
    *("Set by Ann", "thanks", "# 2x2:a1g", "More at:", "https://example.org/puzzles", "Wait..."),
    *("example.org/a/b?c=1", "Solved at 12:30 in 3 tries", "(c) 2024", "v2", "==========", "```"),
]
ROW_NOTES = ["   # not sure", " # 2", "  check this row", " (sure)", " <- here", " ok"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def some_puzzle(random):
    columns = random.randint(2, 10)
    rows = columns if random.random() < 0.5 else random.randint(2, 10)
    counts = [0] * ((columns + 1) * (rows + 1))
    for y in range(rows):
        for x in range(columns):
            lean = random.randrange(2)
            counts[y * (columns + 1) + x + lean] += 1
            counts[(y + 1) * (columns + 1) + x + 1 - lean] += 1
    share = random.choice([0.3, 0.45, 0.7])
    clues = tuple(count if random.random() < share else NO_CLUE for count in counts)
    is_trivial = clues.count(NO_CLUE) > len(clues) - 3
    return some_puzzle(random) if is_trivial else Puzzle(columns, rows, clues)


def table(puzzle, blank):
    marks = [blank if clue == NO_CLUE else str(clue) for clue in puzzle.clues]
    width = puzzle.columns + 1
    return [marks[start : start + width] for start in range(0, len(marks), width)]


def as_grid(puzzle, random):
    separator = random.choice(["", " ", " ", "  ", ",", ";", "\t", ", "])
    is_sheet = separator in (",", ";", "\t")
    blank = random.choice(["", "", "."] if is_sheet else "...-_+*")
    rows = table(puzzle, blank)
    change = random.randrange(14)
    if change == 0 and is_sheet:
        decimals = random.choice([".0", ".00"] if separator == "," else [".0", ",0"])
        rows = [[mark + decimals * mark.isdigit() for mark in row] for row in rows]
    if change == 1 and is_sheet:
        rows = [[f'"{mark}"' for mark in row] for row in rows]
    first = random.randrange(2)
    if change in (2, 3):
        rows = [[str(first + x) for x in range(len(rows[0]))], *rows]
    if change == 3:
        rows = [[str(first + y - 1) if y else "", *row] for y, row in enumerate(rows)]
    if change == 4:
        rows = [[str(first + y), *row] for y, row in enumerate(rows)]
    lines = [separator.join(row) for row in rows]
    if change in (5, 6):
        lines[random.choice([0, -1, random.randrange(len(lines))])] += random.choice(ROW_NOTES)
    if change == 7 and len(rows) != 2 * len(rows[0]):  # two squares are two puzzles
        lines.insert(random.randrange(1, len(lines)), "")
    if change == 8:
        lines.insert(0, f"{puzzle.rows} {puzzle.columns}")
    if change == 9:
        lines = [f"row {y}: {line}" for y, line in enumerate(lines)]
    if change == 10:
        lines = [f"| {' | '.join(row)} |" for row in table(puzzle, ".")]
    return lines


def as_entry(puzzle, random):
    game_id, link = write_id(puzzle), WRITERS["puzzlink"].write(Game(puzzle))
    description = write_description(puzzle)
    entry = random.choice([game_id, link, f"https://example.org/#{quote(game_id)}"])
    change = random.randrange(10)
    if change == 0:
        return textwrap.wrap(random.choice([game_id, link]), random.randint(34, 50))
    if change == 1 and len(description) > 10:
        return [f"name\t{puzzle.columns}\t{puzzle.rows}\t{description}\t/\\/\t# note"]
    if change == 2 and len(description) > 10:
        return [game_id.replace(":", random.choice(["", ";", " ", " : ", "-"]))]
    # Without its size, an oblong with a square number of points is a square by definition.
    is_clear = puzzle.columns == puzzle.rows or len(puzzle.clues) ** 0.5 % 1
    if change == 3 and len(description) > 15 and is_clear:
        return [description]
    frames = ["{}", "{}", '"{}"', "<{}>", "3. {}", "- {}", "Try {}!", "ID:{}", "{},easy", "[a]({})"]
    return [random.choice(frames).format(entry)]


def as_file(puzzle, random):
    if random.random() < 0.7:
        return WRITERS[random.choice(["sav", "pzprv3", "text"])].write(Game(puzzle)).splitlines()
    heading = ["begin", "puzzle gokigen", f"rows {puzzle.rows}", f"cols {puzzle.columns}"]
    answer = ["solution", *[" ".join("/" * puzzle.columns)] * puzzle.rows]
    return [*heading, "problem", *map(" ".join, table(puzzle, "-")), *answer, "end"]


def decorated(puzzles, random):
    lines = []
    for puzzle in puzzles:
        if len(puzzles) > 1 or random.random() < 0.6:
            lines.append(random.choice(TITLES).format(size=f"{puzzle.columns}x{puzzle.rows}"))
            if random.random() < 0.3:
                lines.append(random.choice("-=*_~") * len(lines[-1]))
            lines += [""] * (random.random() < 0.2)
        lines += random.choice([as_grid, as_grid, as_entry, as_file])(puzzle, random)
        lines += random.choice([[], [""], ["", "-" * 30, ""]])
        lines += random.sample(NOTES, random.choice([0, 0, 1, 2]))
    quoting = "> " if random.random() < 0.05 else ""
    line_end = random.choice(["\n", "\n", "\r\n", "\r"])
    return "".join(quoting + line + line_end for line in lines).encode(random.choice(ENCODINGS))


def outcome(data):
    try:
        return [game.puzzle for game in read_games(data)]
    except PuzzleError:
        return None


@pytest.mark.parametrize("count", [1, 2, 3])
def test_decorated_puzzles_are_all_read_or_refused(count):
    random = Random(count)
    read = 0
    for _ in range(1000):
        puzzles = [some_puzzle(random) for _ in range(count)]
        data = decorated(puzzles, random)
        found = outcome(data)
        assert found in (puzzles, None), data
        read += found is not None
    assert read > 1000 * 0.65**count  # refusing everything is not good enough


@pytest.mark.parametrize("note", ["# halfway", "Page 2", "=====", "-----", "- - - - - -"])
def test_a_line_inside_a_grid_never_makes_two_of_it(note):
    random = Random(note)
    for _ in range(200):
        puzzle = some_puzzle(random)
        lines = [" ".join(row) for row in table(puzzle, ".")]
        if len(lines) == 2 * (puzzle.columns + 1):
            continue  # two squares are two puzzles
        lines.insert(random.randrange(1, len(lines)), note)
        assert outcome("\n".join(lines)) in ([puzzle], None), lines
