"""Sign writing: a five-row alphabet that stretches to any size as strokes."""

import numpy as np
from raster import Paint

from .canvas import Canvas

_ALPHABET = """
A   B   C   D   E   F   G   H   I J   K   L   M     N    O   P   R   S   T   U   V   W     X   Y   Z
.#. ##. .## ##. ### ### .## #.# # ..# #.# #.. #...# #..# ### ### ##. ### ### #.# #.# #...# #.# #.# ###
#.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. ##.## ##.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#
### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. #.#.# #.## #.# ### ##. ### .#. #.# #.# #.#.# .#. .#. .#.
#.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #...# #..# #.# #.. #.# ..# .#. #.# #.# #.#.# #.# .#. #..
#.# ##. .## ##. ### #.. .## #.# # .#. #.# ### #...# #..# ### #.. #.# ### .#. ### .#. .#.#. #.# .#. ###
"""
_GLYPHS = {
    letter: np.array([[cell == "#" for cell in row] for row in rows])
    for letter, *rows in zip(*(line.split() for line in _ALPHABET.strip().splitlines()))
} | {" ": np.zeros((5, 1), bool)}


def write(
    c: Canvas, words: str, centre: int, top: int, paint: Paint, pitch: int = 1, weight: int = 1
) -> None:
    """Writes centred capitals `4 * pitch + weight` tall, in strokes `weight` thick."""
    gap = 1 if pitch == 1 else 2
    widths = [(_GLYPHS[letter].shape[1] - 1) * pitch + weight + gap for letter in words]
    mask = np.zeros((4 * pitch + weight, sum(widths) - gap), bool)
    for number, letter in enumerate(words):
        for y, x in _strokes(letter, pitch):
            x += sum(widths[:number])
            mask[y : y + weight, x : x + weight] = True
    c.fill(mask, paint, at=(centre - mask.shape[1] // 2, top))


def _strokes(letter: str, pitch: int):
    cells = {(y, x) for y, x in np.argwhere(_GLYPHS[letter]).tolist()}
    for y, x in cells:
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
            cuts_corner = down and right and {(y + 1, x), (y, x + right)} & cells
            if (y + down, x + right) in cells and not cuts_corner:
                yield from ((y * pitch + down * step, x * pitch + right * step) for step in range(pitch + 1))
