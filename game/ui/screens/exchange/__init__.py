"""Puzzles and backups coming in and going out."""
