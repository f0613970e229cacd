"""The `slant` command. Only `play` loads pygame."""
