"""Rush: its lobby, the run, and what follows it."""
