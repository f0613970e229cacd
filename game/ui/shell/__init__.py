"""The loop, the stack of screens, and the way from a route to its screen."""
