"""The game left running on a public touchscreen."""
