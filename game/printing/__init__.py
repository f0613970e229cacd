"""PDF booklets, for the command line and the desktop game. Lengths are in millimetres.

`contents`, `layout` and `background` can be imported without fpdf2.
"""

from importlib.util import find_spec

from game.core.puzzle import PuzzleError
from game.text import tr


def require_fpdf() -> None:
    """fpdf2 is an extra, so ask for it before importing anything that draws."""
    if find_spec("fpdf") is None:
        raise PuzzleError(tr("printing needs the 'print' extra; to add it, run: pip install fpdf2"))
