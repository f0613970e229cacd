"""Waiting for another program to get somewhere."""

import time

PATIENCE_SECONDS = 90  # only so that a broken game ends its test


def eventually(look):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {look}"
        time.sleep(0.05)
    return seen
