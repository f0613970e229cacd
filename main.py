# /// script
# dependencies = ["pygame-ce"]
# ///
"""Starts Slant: `python main.py` on a desktop, and pygbag's entry in a browser."""

import sys

from game.host import IN_BROWSER

if IN_BROWSER:
    from game.ui.in_browser import start

    start()
elif __name__ == "__main__":
    from game.cli.main import main

    sys.exit(main())
