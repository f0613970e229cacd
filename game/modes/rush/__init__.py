"""Rush: boards against the clock."""
