"""Places sprites on the frame that every thing shares, and writes them as sheets."""

from collections.abc import Iterable
from pathlib import Path

from sheet import Animation, write_sheet
from sprite import Sprite

SIZE = 97
MIDDLE = SIZE // 2
ORIGIN = MIDDLE, MIDDLE

Sheet = dict[str, Animation]


def blank() -> Sprite:
    return Sprite(SIZE, SIZE)


def centred(sprites: Iterable[Sprite], ticks: int = 6) -> Animation:
    return Animation([blank().centre(sprite, *ORIGIN).pixels for sprite in sprites], ticks)


def standing(sprites: Iterable[Sprite], ticks: int = 6, sunk: int = 0) -> Animation:
    """Rests each sprite on the origin, with `sunk` rows of it reaching toward the viewer."""
    corners = ((sprite, MIDDLE - sprite.width // 2, MIDDLE + sunk - sprite.height) for sprite in sprites)
    return Animation([blank().paste(*corner).pixels for corner in corners], ticks)


def write(folder: Path, sheets: dict[str, Sheet]) -> None:
    for name, animations in sheets.items():
        write_sheet(folder / name, ORIGIN, animations)
