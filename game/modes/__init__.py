"""How each way to play goes. A mode takes commands and elapsed time; a screen only shows it."""
