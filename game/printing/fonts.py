"""The fonts of a booklet."""

from typing import Literal, TypeAlias

from fpdf import FPDF

from game.assets_folder import asset_path
from game.text.languages import language

Weight: TypeAlias = Literal["Regular", "SemiBold"]


def register_fonts(pdf: FPDF) -> dict[Weight, list[str]]:
    """Each weight's families. A character is set in the first that has it."""
    families: dict[Weight, list[str]] = {"Regular": ["Regular"], "SemiBold": ["SemiBold"]}
    for weight, own in families.items():
        pdf.add_font(weight, fname=asset_path(f"print/Inter-{weight}.ttf"))
        if language() == "ja":
            own.append("Japanese-Regular" if weight == "Regular" else "Japanese-Bold")
            pdf.add_font(own[-1], fname=asset_path(f"languages/ja/{own[-1]}.ttf"))
    return families
