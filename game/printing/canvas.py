"""A PDF to draw on, with text that keeps to the room it is given."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import Final, Literal, NamedTuple, TypeAlias

from fpdf import FPDF

from game import __version__
from game.assets_folder import asset_path
from game.printing.layout import PAPERS, PaperBox
from game.text.breaking import wrapped
from game.text.languages import language

POINTS_PER_MM: Final = 72 / 25.4
# These three are shares of the type size.
CAPITAL_HEIGHT: Final = 0.727
SMALL_LETTER_HEIGHT: Final = 0.545
LINE_SPACING: Final = 1.3
ACCENT_ABOVE: Final = 230  # a combining class in Unicode
# Greys, so that any printer gives the same page.
INK: Final = 0
NOTE: Final = 90
LATTICE: Final = 160
PAPER: Final = 255
# Where a line stands, as the share of it that is left of its x.
LEFT: Final = 0.0
CENTRE: Final = 0.5
RIGHT: Final = 1.0


Weight: TypeAlias = Literal["Regular", "SemiBold"]


def register_fonts(pdf: FPDF) -> dict[Weight, list[str]]:
    """Each weight's families. A character is set in the first that has it."""
    families: dict[Weight, list[str]] = {"Regular": ["Regular"], "SemiBold": ["SemiBold"]}
    for weight, names in families.items():
        pdf.add_font(weight, fname=asset_path(f"print/Inter-{weight}.ttf"))
        if language() == "ja":
            names.append("Japanese-Regular" if weight == "Regular" else "Japanese-Bold")
            pdf.add_font(names[-1], fname=asset_path(f"languages/ja/{names[-1]}.ttf"))
    return families


class Type(NamedTuple):
    weight: Weight
    size: float
    grey: int = INK


class Glyph(NamedTuple):
    family: str
    width: float  # as a share of the type size


class Canvas:
    def __init__(self, paper: str) -> None:
        self.paper = paper
        self.pdf = pdf = FPDF(unit="mm", format=PAPERS[paper])
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or "{nb}" in a title would become the number of pages
        pdf.set_creator(f"Slant {__version__}")
        self._families = register_fonts(pdf)
        self._glyphs: dict[tuple[Weight, str], Glyph] = {}

    def use_pen(self, width: float, grey: int) -> None:
        self.pdf.set_line_width(width)
        self.pdf.set_draw_color(grey)

    def can_write(self, text: str, weight: Weight) -> bool:
        return all(self._family_with(character, weight) for character in text)

    def width(self, text: str, style: Type) -> float:
        return style.size * sum(self._glyph(character, style.weight).width for character in text)

    def lines(self, text: str, style: Type, room: float) -> list[str]:
        return list(wrapped(text, lambda line: self.width(line, style) <= room).lines)

    def write(
        self,
        text: str,
        style: Type,
        x: float,
        baseline: float,
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """One line, smaller if it must be to fit the room. Gives its width."""
        width = self.width(text, style)
        if room is not None and width > room:
            style, width = style._replace(size=style.size * room / width), room
        x -= width * align
        self.pdf.set_text_color(style.grey)
        for family, rise, run in self._runs(text, style.weight):
            self.pdf.set_font(family, size=style.size * POINTS_PER_MM)
            self.pdf.text(x, baseline - rise * style.size, run)
            x += self.width(run, style)
        return width

    def fitted(self, texts: Iterable[str], style: Type, box: PaperBox) -> Type:
        """The style, made smaller until each of these paragraphs would fit the box."""
        for text in texts:
            while len(self.lines(text, style, box.width)) * style.size * LINE_SPACING > box.height:
                style = style._replace(size=style.size * 0.96)
        return style

    def paragraph(self, text: str, style: Type, box: PaperBox, align: float = LEFT) -> float:
        """Wrapped, and smaller if it must be to fit the box. Gives its height."""
        style = self.fitted([text], style, box)
        lines, step = self.lines(text, style, box.width), style.size * LINE_SPACING
        for index, line in enumerate(lines):
            baseline = box.y + style.size + index * step
            self.write(line, style, box.x + box.width * align, baseline, align)
        return len(lines) * step

    def _runs(self, text: str, weight: Weight) -> list[tuple[str, float, str]]:
        """Stretches with one family and one rise. fpdf2's `text` has no fallback or shaping."""
        settings, rise = [], 0.0
        for character in text:
            # A loose accent is drawn to sit on a small letter, and would run into a capital.
            is_above = unicodedata.combining(character) == ACCENT_ABOVE
            settings.append((self._glyph(character, weight).family, rise * is_above, character))
            if not unicodedata.combining(character):
                rise = CAPITAL_HEIGHT - SMALL_LETTER_HEIGHT if character.isupper() else 0.0
        return [
            (family, rise, "".join(character for _, _, character in run))
            for (family, rise), run in groupby(settings, key=lambda setting: setting[:2])
        ]

    def _glyph(self, character: str, weight: Weight) -> Glyph:
        if (weight, character) not in self._glyphs:
            family = self._family_with(character, weight) or self._families[weight][0]
            self.pdf.set_font(family, size=POINTS_PER_MM)
            self._glyphs[weight, character] = Glyph(family, self.pdf.get_string_width(character))
        return self._glyphs[weight, character]

    def _family_with(self, character: str, weight: Weight) -> str | None:
        for family in self._families[weight]:
            if ord(character) in getattr(self.pdf.fonts[family.lower()], "cmap", {}):
                return family
        return None
