"""Tells a drawn rule, such as the `----` under a title, from a row of points without numbers."""

from game.formats.pieces import quoted
from game.formats.scan.heading import Heading
from game.formats.scan.lines import BLANKS, PADDING, at_line
from game.formats.scan.rows import Row, is_rule
from game.text import tr


def without_rules(rows: list[Row], heading: Heading) -> list[Row]:
    """Each rule becomes a blank line."""
    rules = [row for row in rows if is_rule(row.marks)]
    used = [row for row in rows if row.marks]
    points = [row for row in used if row.holds_points and not is_rule(row.marks)]
    if not rules or not points:
        return rows
    widths = {len(row.marks) for row in points}
    width = max(widths)
    spacings = {row.is_spaced for row in points}
    blanks = {mark for row in points if len(row.marks) == width for mark in row.marks}
    blanks &= {"", *BLANKS}
    has_diagonals = any("/" in row.marks or "\\" in row.marks for row in used)
    height = sum(len(row.marks) == width for row in used)
    is_whole_without_one = height == width + 1 or heading.confirms(width, height - 1)
    drawn: set[int] = set()
    doubtful: list[Row] = []
    for rule in rules:
        sign, length = rule.marks[0], len(rule.marks)
        title = heading.title if rule is used[0] else None
        is_underline = title is not None and title.number == rule.number - 1
        fits_title = title is not None and len(title.text.strip(PADDING)) == length
        is_alike = rule.is_spaced in spacings and (sign in blanks or not blanks)
        if rule is not used[0] and rule.holds_cells(width) and (sign == "_" or has_diagonals):
            continue
        if length not in widths or rule.is_spaced not in spacings:
            if is_underline or not is_alike or length > width:  # or else a row that is cut short
                drawn.add(rule.number)
        elif not is_alike:
            if is_underline and (fits_title or not heading.confirms(width, height)):
                drawn.add(rule.number)
            else:
                doubtful.append(rule)
        elif is_underline and not rule.is_spaced and (fits_title or is_whole_without_one):
            doubtful.append(rule)
    height -= sum(row.number in drawn and len(row.marks) == width for row in rules)
    if doubtful and not heading.confirms(width, height):
        if not heading.confirms(width, height - len(doubtful)):
            raise at_line(
                doubtful[0].number,
                tr(
                    "{text} could be a drawn line or a row of the grid: "
                    "remove it, or write it with dots",
                    text=quoted(doubtful[0].text.strip()),
                ),
            )
        drawn.update(rule.number for rule in doubtful)
    return [Row(row.number, "", ()) if row.number in drawn else row for row in rows]
