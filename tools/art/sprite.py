"""The raster that things and screens are drawn on: exact ellipses, text grids, outlines and turns."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np
from masks import doubled, grown
from palette import INDEX, INK, LETTERS, Colour
from PIL import Image, ImageDraw
from raster import Point, Raster


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """The point at an angle anticlockwise from the right, as seen on screen."""
    angle = math.radians(degrees)
    return round(centre[0] + distance * math.cos(angle), 6), round(centre[1] - distance * math.sin(angle), 6)


class Sprite(Raster):
    """Ellipses may be centred between pixels. A method whose name ends in -ed returns a new sprite."""

    @classmethod
    def of(cls, pixels: np.ndarray) -> Self:
        sprite = cls(pixels.shape[1], pixels.shape[0])
        sprite.pixels[:] = pixels
        return sprite

    @classmethod
    def grid(cls, rows: str) -> Self:
        indices = [[INDEX[LETTERS[letter]] for letter in row] for row in rows.split()]
        return cls.of(np.array(indices, np.uint8))

    @classmethod
    def stencil(cls, mask: np.ndarray, colour: Colour) -> Self:
        return cls(mask.shape[1], mask.shape[0]).fill(mask, colour)

    def within(self, centre: Point, across: float, down: float | None = None) -> np.ndarray:
        """The mask of an ellipse with these radii."""
        return ((self.x - centre[0]) / across) ** 2 + ((self.y - centre[1]) / (down or across)) ** 2 <= 1

    def inside(self, points: Sequence[Point]) -> np.ndarray:
        """The mask of a polygon, edges included."""
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
        return np.array(image)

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

    def centre(self, other: "Sprite", x: float, y: float) -> Self:
        return self.paste(other, x - other.width // 2, y - other.height // 2)

    def padded(self, margin: int) -> "Sprite":
        return Sprite(self.width + 2 * margin, self.height + 2 * margin).paste(self, margin, margin)

    def cropped(self) -> "Sprite":
        rows, columns = np.nonzero(self.mask)
        return Sprite.of(self.pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])

    def outlined(self, colour: Colour = INK) -> "Sprite":
        """A copy that is one pixel larger on every side."""
        sprite = self.padded(1)
        return sprite.fill(grown(sprite.mask) & ~sprite.mask, colour)

    def turned(self, degrees: float, pivot: Point | None = None) -> "Sprite":
        """A copy turned anticlockwise, on an odd-sized square with the pivot at its centre."""
        pivot = pivot or (self.width // 2, self.height // 2)
        reach = math.ceil(math.hypot(self.width, self.height))
        square = Sprite(2 * reach + 1, 2 * reach + 1).paste(self, reach - pivot[0], reach - pivot[1])
        if degrees % 90 == 0:
            return Sprite.of(np.rot90(square.pixels, int(degrees // 90)))
        large = Image.fromarray(doubled(doubled(square.pixels))).rotate(degrees)
        return Sprite.of(np.array(large)[2::4, 2::4])
