"""What differs by platform. Importing this package, or its storage, does not load pygame."""

import sys

IN_BROWSER = sys.platform in ("emscripten", "wasi")
