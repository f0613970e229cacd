"""Colours. No meaning rests on hue alone, and all text has a contrast of 4.5:1 or more."""

from functools import cache
from typing import Final, NamedTuple


class Theme(NamedTuple):
    paper: str
    card: str
    edge: str
    outline: str | None  # of buttons and cards, where their fill is not enough
    pressed: str
    grid: str
    last_empty: str  # the cells still to fill on a large board, once few are left
    line: str  # a diagonal on the board
    ink: str
    soft: str  # secondary text
    faded: str  # diagonals that need no more attention
    teal: str
    teal_text: str
    teal_tint: str
    coral: str
    coral_text: str
    coral_tint: str
    amber: str
    amber_text: str
    amber_tint: str
    pencil: str
    supposed: str  # a hint's hollow diagonals
    loop_glow: str  # behind a loop that a hint speaks of
    chains: tuple[str, ...]
    tints: tuple[str, ...]  # of closed ribbons. Only the second may be near amber
    vivid: tuple[str, ...]  # the same as they close, and at the win


@cache
def mixed(first: str, second: str) -> str:
    """The colour half way between."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes((one + other) // 2 for one, other in pairs).hex()


LIGHT: Final = Theme(
    paper="#f4f1ea",
    card="#fffdf8",
    edge="#ddd7c8",
    outline=None,
    pressed="#ebe6da",
    grid="#d9d3c3",
    last_empty="#e6e2d8",
    line="#1f2a44",
    ink="#1f2a44",
    soft="#5b6478",
    faded="#a9aebb",
    teal="#0b8a80",
    teal_text="#076b63",
    teal_tint="#d5eeea",
    coral="#e0523f",
    coral_text="#b83423",
    coral_tint="#fbe1da",
    amber="#f2b134",
    amber_text="#8a5a00",
    amber_tint="#fceccb",
    pencil="#3560c9",
    supposed="#8a2fc0",
    loop_glow="#f6a798",
    chains=("#1f2a44", "#2563c9", "#8a3fb8", "#4f7d16", "#a8631a", "#b8327f", "#157a9c"),
    tints=("#d6eee9", "#fcebc3", "#dde2f4", "#e6efcf", "#e9def2"),
    vivid=("#a5dcd2", "#f9d88a", "#b9c4ee", "#cde2a0", "#d9c2ec"),
)
DARK: Final = Theme(
    paper="#131826",
    card="#1e2538",
    edge="#363f58",
    outline=None,
    pressed="#2f3850",
    grid="#3a4460",
    last_empty="#454b5c",
    line="#ece9e1",
    ink="#ece9e1",
    soft="#a6aec2",
    faded="#626b85",
    teal="#35c4b5",
    teal_text="#55d6c8",
    teal_tint="#153c40",
    coral="#ff7b68",
    coral_text="#ff9282",
    coral_tint="#4a2830",
    amber="#f2b134",
    amber_text="#f6c45f",
    amber_tint="#4d3f1e",
    pencil="#8fb0ff",
    supposed="#dba6ff",
    loop_glow="#8c4038",
    chains=("#ece9e1", "#7fb0ff", "#cf9bf5", "#a5d65c", "#e8b06a", "#f58cc6", "#62cdee"),
    tints=("#17444b", "#4a2c4e", "#283762", "#2b452f", "#372f66"),
    vivid=("#14666a", "#7a3b6e", "#384d96", "#3d6631", "#54459e"),
)
CONTRAST: Final = LIGHT._replace(
    paper="#ffffff",
    card="#ffffff",
    edge="#000000",
    outline="#000000",
    pressed="#d6d6d6",
    grid="#767676",
    last_empty="#d2d2d2",
    line="#000000",
    ink="#000000",
    soft="#333333",
    faded="#8a8a8a",
    teal="#00665e",
    teal_text="#00554e",
    coral="#c21f0a",
    coral_text="#a31805",
    amber="#c77c00",
    amber_text="#6b4400",
    amber_tint="#ffe29a",
    pencil="#0033cc",
    supposed="#6a00a8",
    loop_glow="#ffa08f",
    tints=("#bdece3", "#fbeeb0", "#cdd7fb", "#d8eeae", "#e6d0f8"),
    vivid=("#8adccd", "#f7dc6f", "#a9baf7", "#b9df76", "#d5b0f3"),
)
THEMES: Final = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST}

# The look of Rush and Duel, whatever the theme. Its coral is the second player's colour too.
ARCADE: Final = DARK._replace(
    paper="#10162b",
    card="#1a2342",
    edge="#2e3a63",
    outline="#2e3a63",
    pressed="#2a3559",
    grid="#313d68",
    last_empty="#34427f",
    line="#3ee6cf",
    ink="#f4f6ff",
    faded="#56628c",
    teal="#3ee6cf",
    teal_text="#3ee6cf",
    coral="#ff7a8a",
    coral_text="#ff93a0",
    tints=("#16424f", "#472a57", "#1d386a", "#1b4a46", "#352f6b"),
    vivid=("#145a63", "#73357a", "#1f4a8a", "#1d6b4a", "#4b3a8c"),
)
ARCADE_CONTRAST: Final = ARCADE._replace(
    paper="#000000",
    card="#000000",
    edge="#ffffff",
    outline="#ffffff",
    grid="#8a8a8a",
    ink="#ffffff",
    soft="#dddddd",
    faded="#9a9a9a",
)


# A finished mosaic has one of these, whatever the theme. The stronger colours come first.
PALETTES: Final = (
    ("#0b8a80", "#f2b134", "#1f2a44", "#8fd3c7", "#f7dfa5"),  # sea
    ("#386641", "#d9a441", "#6a994e", "#a7c957", "#e9dcb8"),  # moss
    ("#264653", "#2a9d8f", "#b5552f", "#e9c46a", "#f4a261"),  # clay
    ("#3d348b", "#f18701", "#7678ed", "#f7b801", "#c9c2f5"),  # dusk
    ("#03396c", "#ffb703", "#2a7fba", "#8ecae6", "#c3e2f0"),  # ice
    ("#5f0f40", "#b5366b", "#fb8b24", "#0f4c5c", "#f6c6d0"),  # berry
    ("#14606b", "#ef7b67", "#33365e", "#63b7af", "#fbc9a4"),  # reef
    ("#4a3267", "#5fa27e", "#9b6bb3", "#ecc75f", "#dcc5ea"),  # heather
    ("#7d2a2a", "#d4572f", "#35405a", "#f3ae4b", "#f4d9ae"),  # ember
)
