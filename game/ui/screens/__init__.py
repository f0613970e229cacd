"""One module for each screen. They open one another by route, and never by import."""
