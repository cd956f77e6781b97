"""Pixel drawings written as text, one letter a palette colour, and the ways to turn them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from masks import doubled
from palette import INDEX, LETTERS

CLEAR = 0
INK = ord("K")
STEEPEST_SLIDE = 23  # degrees

_INDICES = np.array([INDEX[LETTERS.get(chr(code))] for code in range(128)], np.uint8)


def to_pixels(letters: np.ndarray) -> np.ndarray:
    return _INDICES[letters]


def parse(text: str) -> list[np.ndarray]:
    """Reads drawings that stand side by side with spaces between them. A full stop is clear."""
    lines = [line.split() for line in text.strip().splitlines()]
    drawings = [np.array([list(row.encode()) for row in rows], np.uint8) for rows in zip(*lines, strict=True)]
    return [np.where(drawing == ord("."), CLEAR, drawing).astype(np.uint8) for drawing in drawings]


@dataclass(frozen=True, eq=False)
class Grid:
    """A drawing, and the (column, row) by which it is placed and about which it turns."""

    letters: np.ndarray
    pivot: tuple[int, int]
    lengthwise: bool = False  # Lies along x, so a slight turn slides its columns and not its rows.

    @staticmethod
    def of(text: str, pivot: tuple[int, int], lengthwise: bool = False) -> "Grid":
        return Grid(parse(text)[0], pivot, lengthwise)

    def recoloured(self, old: str, new: str) -> "Grid":
        table = np.frombuffer(bytes.maketrans(old.encode(), new.encode()), np.uint8)
        return replace(self, letters=table[self.letters])

    def patched(self, patch: "Grid") -> "Grid":
        """With `patch` drawn over it, pivot on pivot, inside its own silhouette."""
        letters = self.letters.copy()
        for row, column in zip(*np.nonzero(patch.letters)):
            spot = row + self.pivot[1] - patch.pivot[1], column + self.pivot[0] - patch.pivot[0]
            if spot[0] < letters.shape[0] and spot[1] < letters.shape[1] and letters[spot]:
                letters[spot] = patch.letters[row, column]
        return replace(self, letters=letters)

    def sample(self, right: np.ndarray, up: np.ndarray, turn: float) -> np.ndarray:
        """The letters at offsets from the pivot, once turned `turn` degrees anticlockwise.

        Near a right angle it slides whole rows instead of turning, which keeps every drawn pixel.
        """
        quarters = round(turn / 90)
        for _ in range(quarters % 4):
            right, up = up, -right
        rest = np.radians(turn - 90 * quarters)
        if abs(rest) > np.radians(STEEPEST_SLIDE):
            right, up = right * np.cos(rest) + up * np.sin(rest), up * np.cos(rest) - right * np.sin(rest)
            source, zoom = self._smoothed, 4
        elif self.lengthwise:
            up, source, zoom = up - np.round(right * np.sin(rest)), self.letters, 1
        else:
            right, source, zoom = right + np.round(up * np.sin(rest)), self.letters, 1
        column = np.floor((right + self.pivot[0] + 0.5) * zoom).astype(int)
        row = np.floor((self.pivot[1] - up + 0.5) * zoom).astype(int)
        inside = (column >= 0) & (column < source.shape[1]) & (row >= 0) & (row < source.shape[0])
        return source[row * inside, column * inside] * inside

    @cached_property
    def _smoothed(self) -> np.ndarray:
        return doubled(doubled(self.letters))
