"""A ghost: how a solve went over time, with no diagonal. It follows a game ID, after `&vs=`."""

import base64
import re
import struct
import zlib
from typing import Final, NamedTuple

from game.core.puzzle import Puzzle
from game.formats.tatham import write_id

SAMPLES: Final = 25
_FULL: Final = 255
_BODY: Final = struct.Struct(f">3s?I{SAMPLES}s")  # with two bytes of checksum, whole base 32 digits
VALID_INITIALS: Final = re.compile("[A-Z]{0,3}")
# As chat programs leave it: escaped, or cut off anywhere.
_AFTER_ID: Final = re.compile(
    r"((?<![0-9])[0-9]{1,3}x[0-9]{1,3}(?::|%3A)[0-4a-z]++)(?:&amp;|&|%26)"
    r"""(?:vs(?:=|%3D)([^\s"'<>&]*+)|v?s?(?![\w=]))"""
    r"(?:&\w{1,40}=[\w.%-]*+){0,9}",  # what trackers add
    re.I,
)


class Ghost(NamedTuple):
    initials: str
    helped: bool
    seconds: float
    filled: tuple[float, ...]  # the share of cells drawn, at even times between start and finish

    def share_at(self, seconds: float) -> float:
        if seconds >= self.seconds:
            return 1
        shares = 0, *self.filled, 1
        place, beyond = divmod(seconds / self.seconds * (len(shares) - 1), 1)
        return shares[int(place)] * (1 - beyond) + shares[int(place) + 1] * beyond


def write_ghost(ghost: Ghost, puzzle: Puzzle) -> str:
    filled = bytes(round(share * _FULL) for share in ghost.filled)
    tenths = min(int(ghost.seconds * 10), 2**32 - 1)
    body = _BODY.pack(ghost.initials.encode().ljust(3), ghost.helped, tenths, filled)
    return base64.b32encode(body + _checksum(body, puzzle)).decode().lower()


def read_ghost(code: str, puzzle: Puzzle) -> Ghost:
    """Raises ValueError if it is damaged, or is another puzzle's."""
    data = base64.b32decode(code, casefold=True)
    body, checksum = data[:-2], data[-2:]
    if len(body) != _BODY.size or checksum != _checksum(body, puzzle):
        raise ValueError("not a ghost")
    letters, helped, tenths, filled = _BODY.unpack(body)
    if not VALID_INITIALS.fullmatch(initials := letters.decode().rstrip(" ")):
        raise ValueError("not initials")
    return Ghost(initials, helped, tenths / 10, tuple(each / _FULL for each in filled))


def race_code(ghost: Ghost, puzzle: Puzzle) -> str:
    return f"{write_id(puzzle)}&vs={write_ghost(ghost, puzzle)}"


def ghost_codes_in(text: str) -> dict[str, str]:
    """By game ID. One may be damaged. Punctuation after a link is no part of it."""
    return {
        id.lower().replace("%3a", ":"): code.rstrip(".,;:!?)]}*_`。")
        for id, code in reversed(_AFTER_ID.findall(text))
    }


def without_ghosts(text: str) -> str:
    return _AFTER_ID.sub(r"\1", text)


def _checksum(body: bytes, puzzle: Puzzle) -> bytes:
    return zlib.crc32(body + write_id(puzzle).encode()).to_bytes(4)[:2]
