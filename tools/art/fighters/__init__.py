"""Draws every fighter's sprite sheet and HUD portrait."""

from pathlib import Path

from palette import save
from sheet import Animation, write_sheet

from .cast import CAST
from .figure import Figure
from .frame import ORIGIN
from .grid import to_pixels
from .model import Character
from .movement import MOVEMENT, idle, walk
from .portraits import PORTRAITS
from .strikes import STRIKES


def animate(character: Character) -> dict[str, Animation]:
    own = {"idle": idle(character.stance), "walk": walk(character.stance)}
    animations = {}
    for name, clip in (own | MOVEMENT | STRIKES | character.clips).items():
        figures = [Figure(character, pose) for pose in clip.poses]
        frames = [to_pixels(figure.letters) for figure in figures]
        animations[name] = Animation(frames, clip.ticks, [figure.hold for figure in figures])
    return animations


def bake(assets: Path) -> None:
    folder = assets / "fighters"
    for character in CAST:
        face = f"{character.name}_face.png"
        write_sheet(folder / character.name, ORIGIN, animate(character), face)
        save(to_pixels(PORTRAITS[character.name]), folder / face)
