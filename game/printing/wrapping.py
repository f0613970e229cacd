"""Breaking a paragraph into lines."""

from collections.abc import Callable


def wrap(text: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """At spaces, and inside a word only if it is longer than a whole line."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        used = 0.0
        for character in word:
            width = width_of(character)
            if lines[-1] and used + width > room:
                lines.append("")
                used = 0.0
            lines[-1] += character
            used += width
    return lines
