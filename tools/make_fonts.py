"""Cut our fonts from Inter's OTF files: `python -m tools.make_fonts FOLDER`. Needs fontTools.

Those in assets/fonts are for the screen, and small because a browser loads them. Those in
assets/print have all of Inter's Latin, Greek, Cyrillic and signs, for a booklet's title.

Digits are remapped to their tabular forms, since pygame has no switch for them and the clock
would jitter. Outlines become TrueType, which every PDF reader embeds well.
"""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from game.assets_folder import asset_path

SCREEN_CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "–—‘’“”•…›−←↑→↓")]
PRINT_CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0xD800)]  # none of Inter's private ones


def tabular_digits(font: TTFont) -> dict[str, str]:
    table = font["GSUB"].table
    feature = next(each for each in table.FeatureList.FeatureRecord if each.FeatureTag == "tnum")
    forms: dict[str, str] = {}
    for index in feature.Feature.LookupListIndex:
        for subtable in table.LookupList.Lookup[index].SubTable:
            forms |= getattr(subtable, "ExtSubTable", subtable).mapping
    digits = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    return {name: forms[name] for name in digits}


def cut(source: Path, target: str, weight: str, characters: Iterable[int]) -> None:
    font = TTFont(source)
    forms, known, outlines = tabular_digits(font), font.getBestCmap(), font.getGlyphSet()
    names = {code: forms.get(known[code], known[code]) for code in characters if code in known}
    order = [".notdef", *dict.fromkeys(names.values())]
    glyphs = {}
    for name in order:
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyphs[name] = pen.glyph()
    widths = {name: outlines[name].width for name in order}
    widths |= dict.fromkeys(forms.values(), widths[names[ord("0")]])  # Inter's 4 is a hair narrower
    builder = FontBuilder(font["head"].unitsPerEm)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (widths[name], getattr(glyphs[name], "xMin", 0)) for name in order}
    )
    ascent, descent = font["hhea"].ascent, font["hhea"].descent
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    notices = {"copyright": font["name"].getDebugName(0), "licenseDescription": "SIL OFL 1.1"}
    builder.setupNameTable(
        {"familyName": "Inter", "styleName": weight, "psName": f"Inter-{weight}", **notices}
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=descent,
        usWinAscent=ascent,
        usWinDescent=-descent,
        sCapHeight=font["OS/2"].sCapHeight,
        usWeightClass=font["OS/2"].usWeightClass,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    # A program of over seven bytes keeps away FreeType's autohinter, which would make the digits'
    # widths differ again. This one only turns on dropout control, twice.
    builder.font["prep"] = prep = newTable("prep")
    prep.program = Program()
    prep.program.fromAssembly(["PUSHW[]", "511", "SCANCTRL[]", "PUSHB[]", "4", "SCANTYPE[]"] * 2)
    builder.font["maxp"].maxStackElements = 8
    builder.save(target)


def cut_all(inter: Path) -> None:
    for folder, weights, characters in (
        ("fonts", ("Regular", "SemiBold", "Bold"), SCREEN_CHARACTERS),
        ("print", ("Regular", "SemiBold"), PRINT_CHARACTERS),
    ):
        for weight in weights:
            target = asset_path(f"{folder}/Inter-{weight}.ttf")
            cut(inter / f"Inter-{weight}.otf", target, weight, characters)
    shutil.copy(asset_path("fonts/OFL.txt"), asset_path("print/OFL.txt"))


if __name__ == "__main__":
    cut_all(Path(sys.argv[1]))
