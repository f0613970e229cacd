"""Cuts our fonts: `python -m tools.make_fonts INTER_FOLDER NOTO_CJK_FOLDER`. Needs fontTools.

Those in assets/fonts are for the screen, and small because a browser loads them. Those in
assets/print have all of Inter's Latin, Greek, Cyrillic and signs, for a booklet's title. The
Japanese ones have what the catalogue uses, and Inter's Latin letters.

Digits are remapped to their tabular forms, since pygame has no switch for them and the clock
would jitter. Outlines become TrueType, which every PDF reader embeds well.
"""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Final, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from game.assets_folder import asset_path
from game.profile.venue import title
from game.text.breaking import has_wide_letters
from game.text.languages import OWN_NAMES
from tools.messages import characters_in

SCREEN_CHARACTERS: Final = [
    *range(0x20, 0x7F),
    *range(0xA0, 0x100),
    *map(ord, "Œœ–—‘’‚“”„•…‹›−←↑→↓"),  # noqa: RUF001
]
PRINT_CHARACTERS: Final = [*range(0x20, 0x7F), *range(0xA0, 0xD800)]  # none of Inter's private ones
JAPANESE_EM: Final = 500  # so coarse that most coordinates take one byte; it halves the files


class Glyph(NamedTuple):
    outline: Any
    width: int


def tabular_digits(font: TTFont) -> dict[str, str]:
    table = font["GSUB"].table
    feature = next(each for each in table.FeatureList.FeatureRecord if each.FeatureTag == "tnum")
    forms: dict[str, str] = {}
    for index in feature.Feature.LookupListIndex:
        for subtable in table.LookupList.Lookup[index].SubTable:
            forms |= getattr(subtable, "ExtSubTable", subtable).mapping
    digits = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    return {name: forms[name] for name in digits}


def glyphs_of(font: TTFont, names: Mapping[int, str], em: int) -> dict[int, Glyph]:
    outlines, scale, glyphs = font.getGlyphSet(), em / font["head"].unitsPerEm, {}
    for code, name in names.items():
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=max(em / 1400, 1), reverse_direction=True)
        outlines[name].draw(TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
        glyphs[code] = Glyph(pen.glyph(), round(outlines[name].width * scale))
    return glyphs


def latin_glyphs(inter: TTFont, characters: Iterable[int], em: int) -> dict[int, Glyph]:
    """With the glyph for a missing character as number 0."""
    forms, known = tabular_digits(inter), inter.getBestCmap()
    names = {code: forms.get(known[code], known[code]) for code in characters if code in known}
    glyphs = glyphs_of(inter, {0: ".notdef"} | names, em)
    for digit in glyphs.keys() & set(b"123456789"):  # Inter's 4 is a hair narrower
        glyphs[digit] = glyphs[digit]._replace(width=glyphs[ord("0")].width)
    return glyphs


def save(target: str, family: str, glyphs: dict[int, Glyph], em: int, *sources: TTFont) -> None:
    """The first source gives the line's measures."""
    first, weight = sources[0], Path(target).stem.split("-")[1]
    scale = em / first["head"].unitsPerEm
    names = {code: f"u{code:04X}" if code else ".notdef" for code in sorted(glyphs)}
    builder = FontBuilder(em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=first["head"].created, modified=first["head"].modified)
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({code: name for code, name in names.items() if code})
    builder.setupGlyf({names[code]: glyph.outline for code, glyph in glyphs.items()})
    builder.setupHorizontalMetrics(
        {names[code]: (own.width, getattr(own.outline, "xMin", 0)) for code, own in glyphs.items()}
    )
    ascent, descent = round(first["hhea"].ascent * scale), round(first["hhea"].descent * scale)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable(
        {
            "familyName": family,
            "styleName": weight,
            "psName": f"{family.replace(' ', '')}-{weight}",
            "copyright": " ".join(each["name"].getDebugName(0) for each in sources),
            "licenseDescription": "SIL OFL 1.1",
        }
    )
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=descent,
        usWinAscent=ascent,
        usWinDescent=-descent,
        sCapHeight=round(first["OS/2"].sCapHeight * scale),
        usWeightClass=first["OS/2"].usWeightClass,
        fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    # A program of over seven bytes keeps away FreeType's autohinter, which would make the digits'
    # widths differ again. This one only turns on dropout control, twice.
    builder.font["prep"] = prep = newTable("prep")
    prep.program = Program()
    prep.program.fromAssembly(["PUSHW[]", "511", "SCANCTRL[]", "PUSHB[]", "4", "SCANTYPE[]"] * 2)
    builder.font["maxp"].maxStackElements = 8
    builder.save(asset_path(target))


def cut_inter(folder: Path) -> None:
    for target, characters in {
        "fonts/Inter-Regular.ttf": SCREEN_CHARACTERS,
        "fonts/Inter-SemiBold.ttf": SCREEN_CHARACTERS,
        "fonts/Inter-Bold.ttf": [*SCREEN_CHARACTERS, *map(ord, title.CHARACTERS)],
        "print/Inter-Regular.ttf": PRINT_CHARACTERS,
        "print/Inter-SemiBold.ttf": PRINT_CHARACTERS,
    }.items():
        inter = TTFont(folder / f"{Path(target).stem}.otf")
        em = inter["head"].unitsPerEm
        save(target, "Inter", latin_glyphs(inter, characters, em), em, inter)


def cut_japanese(inter_folder: Path, noto_folder: Path) -> None:
    used = "".join(characters_in("ja"))
    for target, latin, text in (
        ("languages/ja/Japanese-Regular.ttf", SCREEN_CHARACTERS, used),
        ("languages/ja/Japanese-Bold.ttf", SCREEN_CHARACTERS, used),
        ("fonts/Names-Bold.ttf", [], OWN_NAMES["ja"]),
    ):
        weight = Path(target).stem.split("-")[1]
        inter = TTFont(inter_folder / f"Inter-{weight}.otf")
        noto = TTFont(noto_folder / f"NotoSansCJK-{weight}.ttc", fontNumber=0)  # the Japanese one
        known = noto.getBestCmap()
        wide = {ord(each): known[ord(each)] for each in text if has_wide_letters(each)}
        glyphs = latin_glyphs(inter, latin, JAPANESE_EM) | glyphs_of(noto, wide, JAPANESE_EM)
        save(target, "Slant Japanese", glyphs, JAPANESE_EM, inter, noto)


if __name__ == "__main__":
    cut_inter(Path(sys.argv[1]))
    cut_japanese(Path(sys.argv[1]), Path(sys.argv[2]))
