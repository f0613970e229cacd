"""From pygame events to presses, keys and gestures."""
