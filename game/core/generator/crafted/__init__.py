"""The crafted style: puzzles that need their tier's techniques several times, early and late."""
