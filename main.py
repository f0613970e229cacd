# /// script
# dependencies = ["pygame-ce"]
# ///
"""Starts Slant: `python main.py` on a desktop, and pygbag's entry in a browser."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
