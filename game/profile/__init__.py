"""What a player keeps: games, results, settings and scores, each in a versioned document."""
