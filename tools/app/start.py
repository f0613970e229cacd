"""What the app runs: the `slant` command, after undoing what being packed has changed."""

import io
import os
import sys
import warnings

from game.cli.main import main


def main_without_console() -> int:
    """A windowed program on Windows has no standard error, so a refusal gets a message box."""
    sys.stderr = complaints = io.StringIO()
    if status := main():
        import pygame

        pygame.display.message_box("Slant", complaints.getvalue().strip(), "error")
    return status


if __name__ == "__main__":
    # PyInstaller points this at the app's libraries, which would break the system's programs.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    warnings.filterwarnings("ignore", "Pillow could not be imported")  # booklets hold no images
    sys.exit(main() if sys.stderr else main_without_console())
