"""The game's one palette, as ramps from dark to light, and the PNG writer that stores it."""

from pathlib import Path

import numpy as np
from PIL import Image

Colour = tuple[int, int, int]


def _ramp(codes: str) -> list[Colour]:
    return [tuple(bytes.fromhex(code)) for code in codes.split()]


INK, WHITE = _ramp("120e1c fcfcf4")
GREY = _ramp("262438 3c3a52 56566e 7a7a90 a4a4b4 d2d2dc")
NIGHT = _ramp("181440 2a1e5e 4c2a7c 7c44b0 b07cdc")
PINK = _ramp("5c1c50 a0306c e04c94 fc9cc0")
RED = _ramp("481820 84242c c83430 f46c50")
BRICK = _ramp("68342c 94503c bc7454")
GOLD = _ramp("b05818 e88c24 f8c444 fcec94")
WOOD = _ramp("34221c 5c3c24 8c5c2c c08c48 e4c080")
SKIN = _ramp("a86040 dc9464 fcc498")
GREEN = _ramp("14342c 205c38 3c9444 8cd05c")
TEAL = _ramp("103444 1c6070 309898 74d4c4")
BLUE = _ramp("182c74 2454bc 448cf0 8cc8fc d0f0fc")

RAMPS = [GREY, NIGHT, PINK, RED, BRICK, GOLD, WOOD, SKIN, GREEN, TEAL, BLUE]
COLOURS = [INK, WHITE, *(colour for ramp in RAMPS for colour in ramp)]

CLEAR = None
INDEX = {colour: index for index, colour in enumerate([CLEAR, *COLOURS])}
"""What a pixel of each colour holds. Every picture is an array of these."""

_ALPHABET = "KW 012345 nNvVu mMpP qQrR xXz oOyY dDhHj asS fFgG eEtT iIbBc"
LETTERS = {".": CLEAR} | dict(zip(_ALPHABET.replace(" ", ""), COLOURS, strict=True))
"""The colour of each letter in a text grid: ink and white, then the ramps in the order of `RAMPS`."""


def save(pixels: np.ndarray, path: Path) -> None:
    """Writes an indexed PNG in which index 0 is clear."""
    image = Image.fromarray(pixels)
    image.putpalette([0, 0, 0, *(channel for colour in COLOURS for channel in colour)])
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True, transparency=0)
