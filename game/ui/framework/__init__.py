"""What screens are built on: their context, their routes, and the kinds of screen."""
