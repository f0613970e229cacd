"""What differs by platform. Importing this package, or its storage, does not load pygame."""

import os
import sys

IN_BROWSER = sys.platform in ("emscripten", "wasi")
SMALLEST_WINDOW = 240  # pixels a side


def random_seed() -> int:
    return int.from_bytes(os.urandom(7))  # a browser's `random` starts the same on every visit
