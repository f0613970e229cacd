"""Walks through the screens, one for each part of the game."""
