"""Layout, widgets, drawing and sound."""
