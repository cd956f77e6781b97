"""Borrows poses from the baked fighter sheets."""

import re
from pathlib import Path

import numpy as np
from PIL import Image
from sprite import Sprite


def pose(sheet: Path, animation: str) -> Sprite:
    """The last cell of an animation, cropped. `sheet` is the path of the .ron and .png, without a suffix."""
    text = sheet.with_suffix(".ron").read_text()
    width, height = map(int, re.search(r"cell: \((\d+), (\d+)\)", text).groups())
    cell = int(re.search(rf'"{animation}": \(cells: \[[^\]]*?(\d+)\]', text)[1])
    pixels = np.array(Image.open(sheet.with_suffix(".png")))
    row, column = divmod(cell, pixels.shape[1] // width)
    return Sprite.of(pixels[row * height :, column * width :][:height, :width]).cropped()
