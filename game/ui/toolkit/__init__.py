"""Layout, widgets, drawing and sound. Nothing here knows of a puzzle."""
