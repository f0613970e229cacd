"""The fonts of a booklet."""

from typing import Literal, TypeAlias

from fpdf import FPDF

from game.assets_folder import asset_path

Weight: TypeAlias = Literal["Regular", "SemiBold"]


def register_fonts(pdf: FPDF) -> dict[Weight, list[str]]:
    """Each weight's families. A character is set in the first that has it."""
    for weight in ("Regular", "SemiBold"):
        pdf.add_font(weight, fname=asset_path(f"print/Inter-{weight}.ttf"))
    return {"Regular": ["Regular"], "SemiBold": ["SemiBold"]}
