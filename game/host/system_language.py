"""The languages that the desktop's user reads, the favourite first."""

import os

import pygame


def system_languages() -> tuple[str, ...]:
    # SDL knows how to ask Windows and macOS, but on Linux it overlooks LC_ALL and LC_MESSAGES.
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, names), "")
    if listed := tuple(filter(None, (*os.environ.get("LANGUAGE", "").split(":"), locale))):
        return listed
    return tuple(each["language"] for each in pygame.system.get_pref_locales())
