"""PDF booklets, for the command line and the desktop game. Lengths are in millimetres.

`contents`, `layout`, `example`, `library` and `background` can be imported without fpdf2.
"""
