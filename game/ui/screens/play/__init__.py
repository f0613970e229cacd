"""The play screen, and the sheets that it opens."""
