"""Teaching a player: the next hint, and lessons."""
