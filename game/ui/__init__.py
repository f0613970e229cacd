"""The game as a player meets it: the loop, input, drawing and screens."""
