"""A small pixel canvas: hard-edged shapes, text grids, outlines and rotation."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np
from palette import BLUE, GOLD, GREEN, GREY, INK, RED, SKIN, WHITE, WOOD, Colour
from PIL import Image, ImageDraw

Point = tuple[float, float]

# The letters of a text grid, each ramp from dark to light. A dot is clear.
KEY = {
    "#": INK,
    "*": WHITE,
    **dict(zip("012345", GREY)),
    **dict(zip("mqrR", RED)),
    **dict(zip("oOyY", GOLD)),
    **dict(zip("vuwWx", WOOD)),
    **dict(zip("zsS", SKIN)),
    **dict(zip("efgG", GREEN)),
    **dict(zip("nabBC", BLUE)),
}


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """The point at an angle anticlockwise from the right, as seen on screen."""
    angle = math.radians(degrees)
    return round(centre[0] + distance * math.cos(angle), 6), round(centre[1] - distance * math.sin(angle), 6)


def shifted(mask: np.ndarray, right: int, down: int) -> np.ndarray:
    reach = max(abs(right), abs(down))
    height, width = mask.shape
    return np.pad(mask, reach)[reach - down :, reach - right :][:height, :width]


def grown(mask: np.ndarray) -> np.ndarray:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def _doubled(pixels: np.ndarray) -> np.ndarray:
    """Twice the size, with stair-steps smoothed so that a rotation keeps clean edges."""
    codes = np.pad(np.ascontiguousarray(pixels).view(np.uint32)[..., 0], 1)
    centre, vertical = codes[1:-1, 1:-1], (codes[:-2, 1:-1], codes[2:, 1:-1])
    horizontal = codes[1:-1, :-2], codes[1:-1, 2:]
    corner = (vertical[0] != vertical[1]) & (horizontal[0] != horizontal[1])
    result = np.zeros((2 * len(centre), 2 * centre.shape[1]), np.uint32)
    for y, near in enumerate(vertical):
        for x, beside in enumerate(horizontal):
            result[y::2, x::2] = np.where(corner & (near == beside), near, centre)
    return result[..., None].view(np.uint8)


class Canvas:
    """RGBA pixels. Drawing in the colour None erases. `x` and `y` hold each pixel's coordinates."""

    def __init__(self, width: int, height: int, colour: Colour | None = None):
        self.width, self.height = width, height
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.indices((height, width))
        self.rect(0, 0, width, height, colour)

    @classmethod
    def of(cls, pixels: np.ndarray) -> Self:
        canvas = cls(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @classmethod
    def grid(cls, rows: str) -> Self:
        colours = {letter: (*colour, 255) for letter, colour in KEY.items()} | {".": (0, 0, 0, 0)}
        return cls.of(np.array([[colours[letter] for letter in row] for row in rows.split()], np.uint8))

    @classmethod
    def stencil(cls, mask: np.ndarray, colour: Colour) -> Self:
        return cls(mask.shape[1], mask.shape[0]).fill(mask, colour)

    @property
    def mask(self) -> np.ndarray:
        return self.pixels[..., 3] > 0

    def where(self, colour: Colour) -> np.ndarray:
        return (self.pixels == (*colour, 255)).all(axis=-1)

    def within(self, centre: Point, across: float, down: float | None = None) -> np.ndarray:
        """The mask of an ellipse with these radii."""
        return ((self.x - centre[0]) / across) ** 2 + ((self.y - centre[1]) / (down or across)) ** 2 <= 1

    def inside(self, points: Sequence[Point]) -> np.ndarray:
        """The mask of a polygon, edges included."""
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
        return np.array(image)

    def fill(self, mask: np.ndarray | tuple[slice, slice], colour: Colour | None) -> Self:
        self.pixels[mask] = (*colour, 255) if colour else 0
        return self

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour | None) -> Self:
        return self.fill(np.s_[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)], colour)

    def dot(self, x: float, y: float, colour: Colour | None) -> Self:
        return self.rect(round(x), round(y), 1, 1, colour)

    def disc(self, centre: Point, radius: float, colour: Colour | None, down: float | None = None) -> Self:
        return self.fill(self.within(centre, radius, down), colour)

    def polygon(self, points: Sequence[Point], colour: Colour | None) -> Self:
        return self.fill(self.inside(points), colour)

    def line(self, points: Sequence[Point], colour: Colour | None, width: int = 1) -> Self:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1, width=width)
        return self.fill(np.array(image), colour)

    def ball(self, centre: Point, radius: float, ramp: Sequence[Colour], down: float | None = None) -> Self:
        """An ellipse shaded from dark to light toward the upper left."""
        down = down or radius
        whole = self.within(centre, radius, down)
        for step, colour in enumerate(ramp):
            part = step / len(ramp)
            lit = centre[0] - radius * part * 0.5, centre[1] - down * part * 0.6
            size = 1 - part**1.5
            self.fill(whole & self.within(lit, radius * size, down * size), colour)
        return self

    def paste(self, other: "Canvas", x: float = 0, y: float = 0) -> Self:
        rows, columns = np.nonzero(other.mask)
        ys, xs = rows + round(y), columns + round(x)
        seen = (xs >= 0) & (xs < self.width) & (ys >= 0) & (ys < self.height)
        self.pixels[ys[seen], xs[seen]] = other.pixels[rows[seen], columns[seen]]
        return self

    def centre(self, other: "Canvas", x: float, y: float) -> Self:
        return self.paste(other, x - other.width // 2, y - other.height // 2)

    def padded(self, margin: int) -> "Canvas":
        return Canvas(self.width + 2 * margin, self.height + 2 * margin).paste(self, margin, margin)

    def cropped(self) -> "Canvas":
        rows, columns = np.nonzero(self.mask)
        return Canvas.of(self.pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])

    def mirrored(self) -> "Canvas":
        return Canvas.of(self.pixels[:, ::-1])

    def outlined(self, colour: Colour = INK) -> "Canvas":
        """A copy that is one pixel larger on every side."""
        canvas = self.padded(1)
        return canvas.fill(grown(canvas.mask) & ~canvas.mask, colour)

    def turned(self, degrees: float, pivot: Point | None = None) -> "Canvas":
        """A copy turned anticlockwise, on an odd-sized square with the pivot at its centre."""
        pivot = pivot or (self.width // 2, self.height // 2)
        reach = math.ceil(math.hypot(self.width, self.height))
        square = Canvas(2 * reach + 1, 2 * reach + 1).paste(self, reach - pivot[0], reach - pivot[1])
        if degrees % 90 == 0:
            return Canvas.of(np.rot90(square.pixels, int(degrees // 90)))
        large = Image.fromarray(_doubled(_doubled(square.pixels))).rotate(degrees)
        return Canvas.of(np.array(large)[2::4, 2::4])
