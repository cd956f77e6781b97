"""The pixels under every sprite, screen and piece of scenery, and the plainest ways to paint them."""

from copy import copy
from typing import Self

import numpy as np
from palette import CLEAR, INDEX, Colour

Point = tuple[float, float]
Paint = Colour | np.ndarray | None
"""A colour, a table that recolours what is already there, or CLEAR."""
Cover = float | np.ndarray
"""The share of pixels that a paint reaches, dithered: one number, or one for each pixel of the raster."""

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def recolour(changes: dict[Colour, Colour]) -> np.ndarray:
    """A paint that swaps some colours and leaves the rest."""
    return np.array([INDEX[changes.get(colour, colour)] for colour in INDEX], np.uint8)


class Raster:
    """Palette indices. `x` and `y` hold each pixel's coordinates.

    Drawing wraps round the axes named in `wrap`, which makes a picture seamless along them.
    """

    def __init__(self, width: int, height: int, ground: Colour | None = CLEAR, wrap: str = ""):
        self.width, self.height, self.wrap = width, height, wrap
        self.pixels = np.full((height, width), INDEX[ground], np.uint8)
        self.y, self.x = np.indices((height, width))

    @property
    def mask(self) -> np.ndarray:
        return self.pixels != INDEX[CLEAR]

    def where(self, *colours: Colour) -> np.ndarray:
        return np.isin(self.pixels, [INDEX[colour] for colour in colours])

    def fill(self, mask: np.ndarray, paint: Paint, cover: Cover = 1, at: Point = (0, 0)) -> Self:
        ys, xs, kept = self._placed(mask, at)
        ys, xs = ys[kept], xs[kept]
        reached = _BAYER[ys % 4, xs % 4] < np.broadcast_to(cover, self.pixels.shape)[ys, xs]
        ys, xs = ys[reached], xs[reached]
        self.pixels[ys, xs] = paint[self.pixels[ys, xs]] if isinstance(paint, np.ndarray) else INDEX[paint]
        return self

    def rect(self, x: float, y: float, width: int, height: int, paint: Paint, cover: Cover = 1) -> Self:
        return self.fill(np.ones((max(height, 0), max(width, 0)), bool), paint, cover, (x, y))

    def dot(self, x: float, y: float, paint: Paint) -> Self:
        return self.rect(x, y, 1, 1, paint)

    def paste(self, other: "Raster", x: float = 0, y: float = 0) -> Self:
        ys, xs, kept = self._placed(other.mask, (x, y))
        self.pixels[ys[kept], xs[kept]] = other.pixels[other.mask][kept]
        return self

    def mirrored(self) -> Self:
        twin = copy(self)
        twin.pixels = self.pixels[:, ::-1].copy()
        return twin

    def _placed(self, mask: np.ndarray, at: Point) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The rows and columns on which a mask lands, and which of them are in the picture."""
        ys, xs = np.nonzero(mask)
        xs, ys = xs + round(at[0]), ys + round(at[1])
        xs = xs % self.width if "x" in self.wrap else xs
        ys = ys % self.height if "y" in self.wrap else ys
        return ys, xs, (xs >= 0) & (xs < self.width) & (ys >= 0) & (ys < self.height)
