"""The puzzle itself. Nothing here knows pygame, files, clocks or global random state."""
