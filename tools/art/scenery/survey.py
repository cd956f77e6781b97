"""Reads a stage's rectangles and polygons, and works out what ground each pixel of its backdrop shows."""

import re
from ast import literal_eval
from pathlib import Path

import numpy as np

PIT = -9999
EDGE = 3
"""A drop of this much or more is a face; less is a slope."""


class Survey:
    """Arrays the size of the picture, whose rows run from `top`, in y - z, to the stage's front."""

    def __init__(self, stage: Path, top: int):
        text = re.sub(r"//.*", "", stage.read_text())
        self.width, depth = _field(text, "size")
        self.top, self.height = top, depth - top
        heights, materials, self._names = _rasterise(text, self.width, depth)
        rows = np.arange(top, depth)[:, None]
        self.y = np.full((self.height, self.width), -1, np.int16)
        for y in range(depth):
            self.y[rows >= y - heights[y]] = y
        seen = self.y.clip(0), np.arange(self.width)
        in_front = np.vstack([heights[1:], np.full(self.width, PIT)])
        self.ground = self.y >= 0
        self.level = np.where(self.ground, heights[seen], PIT)
        self.below_lip = self.level - (self.y - rows)
        self.face = self.ground & (self.below_lip > 0) & ((heights - in_front)[seen] >= EDGE)
        self.floor = self.ground & ~self.face
        self.brink = self.face & (in_front[seen] == PIT)
        self._material = materials[seen]

    def made_of(self, *names: str) -> np.ndarray:
        return self.ground & np.isin(self._material, [self._names.index(name) for name in names])

    def row(self, y: int, z: int) -> int:
        return y - z - self.top


def _field(text: str, name: str):
    return literal_eval(re.search(rf"\b{name}: (\(.*?\)|\[.*?\])", text, re.DOTALL)[1])


def _rasterise(text: str, width: int, depth: int) -> tuple[np.ndarray, np.ndarray, list[str]]:
    ys, xs = np.mgrid[:depth, :width] + 0.5
    heights, materials, names = np.zeros(xs.shape, int), np.zeros(xs.shape, int), [""]
    for form, shape in re.findall(r"\b(Rect|Polygon)(\((?:[^()]|\([^()]*\))*\))", text):
        if form == "Rect":
            (left, right), (back, front) = _field(shape, "x"), _field(shape, "y")
            points = [(left, back), (right, back), (right, front), (left, front)]
        else:
            points = _field(shape, "points")
        inside = _inside(points, xs, ys)
        ground, numbers = re.search(r"ground: (\w+)(\(.*?\))?", shape).groups()
        if ground in ("SlopeX", "SlopeY"):
            along, ends = (xs, np.array(points)[:, 0]) if ground == "SlopeX" else (ys, np.array(points)[:, 1])
            heights[inside] = np.interp(along[inside], (min(ends), max(ends)), literal_eval(numbers)) + 0.5
        elif ground in ("Flat", "Pit"):
            heights[inside] = literal_eval(numbers) if numbers else PIT
        if material := re.search(r'material: "(\w+)"', shape):
            names += [material[1]] * (material[1] not in names)
            materials[inside] = names.index(material[1])
    return heights, materials, names


def _inside(points: list[tuple[int, int]], xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """The even-odd rule, at pixels' centres."""
    inside = np.zeros(xs.shape, bool)
    for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1]):
        if ay != by:
            inside ^= ((ay <= ys) != (by <= ys)) & (xs >= (ax * (by - ys) + bx * (ys - ay)) / (by - ay))
    return inside
