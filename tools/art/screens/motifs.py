"""Built things and signs that appear in more than one picture."""

from collections.abc import Sequence
from random import Random

from emblem import emblem
from palette import GOLD, INK, RED, WHITE, Colour
from raster import Point
from sprite import Sprite
from things.font import lettering


def words(text: str, colour: Colour) -> Sprite:
    return Sprite.stencil(lettering(text), colour)


def badge(radius: int) -> Sprite:
    """The gang's emblem on a disc."""
    disc = Sprite(2 * radius + 1, 2 * radius + 1).disc((radius, radius), radius + 0.4, RED[2])
    emblem(disc, radius, round(radius * 1.4), round(radius * 0.8), INK, WHITE)
    return disc


def roof(canvas: Sprite, x: int, eave: int, half: int, height: int, tiles: Colour, ridge: Colour) -> None:
    """A temple roof whose eaves curl up."""
    aside = abs(canvas.x - x) / half
    curl = aside**6 * height * 0.5
    upper = eave - height * (1 - ((aside - 0.4) / 0.6).clip(0, 1)) ** 2 - curl - 1
    body = (aside <= 1) & (canvas.y >= upper) & (canvas.y <= eave - curl + 0.5)
    canvas.fill(body, tiles).fill(body & (canvas.y < upper + 1 + height // 3), ridge)


def pagoda(canvas: Sprite, x: int, foot: int, half: int, storey: int, colours: Sequence[Colour]) -> None:
    """Three storeys, in the colours of the wall, the tiles and the roofs' lit ridges."""
    wall, tiles, ridge = colours
    for floor in range(3):
        reach, y = half - floor * half // 5, foot - floor * storey
        inner = reach * 3 // 5
        canvas.rect(x - inner, y - storey, 2 * inner + 1, storey, wall)
        pane = 1 + storey // 12 * 2
        for bay in (-1, 0, 1):
            left = x + bay * (inner * 3 // 5) - pane // 2
            canvas.rect(left, y - storey * 2 // 5, pane, storey * 2 // 5 - 1, GOLD[2])
        roof(canvas, x, y - storey * 3 // 5, reach, storey * 2 // 5, tiles, ridge)
    tip = foot - 3 * storey - storey * 2 // 3
    canvas.rect(x, tip, 1, storey * 2 // 3, GOLD[2]).rect(x - 1, tip + storey // 2 - 1, 3, 2, GOLD[1])


def house(canvas: Sprite, x: int, top: int, width: int, colours: Sequence[Colour], lit: float) -> None:
    """A town house down to the foot of the picture, in (wall, edge, window) colours, with a share of windows lit."""
    wall, edge, window = colours
    random = Random(x * 31 + top)
    canvas.rect(x, top, width, canvas.height, wall).rect(x, top, 1, 16, edge)
    style = random.randrange(4)
    if style < 2:
        gable = [(x - 1, top), (x + 3, top - 4), (x + width - 4, top - 4), (x + width, top)]
        canvas.rect(x + width - 6, top - 7, 2, 4, wall).polygon(gable, edge)
    else:
        canvas.rect(x - 1, top, width + 2, 1, edge)
    if style == 2:
        canvas.rect(x + 3, top - 7, 5, 5, wall).rect(x + 3, top - 8, 5, 1, edge)
        canvas.rect(x + 3, top - 2, 1, 2, wall).rect(x + 7, top - 2, 1, 2, wall)
    if style == 3:
        canvas.rect(x + 3, top - 4, 6, 4, wall).rect(x + 2, top - 5, 8, 1, edge)
    for y in range(top + 3, top + 20, 6):
        for left in range(x + 3, x + width - 2, 4):
            if random.random() < lit:
                canvas.rect(left, y, 2, 3, window)


def lattice(canvas: Sprite, start: Point, end: Point, across: Point, colour: Colour) -> None:
    """A braced truss with one chord from `start` to `end` and the other offset by `across`."""
    run, fall = end[0] - start[0], end[1] - start[1]
    bays = round(max(abs(run), abs(fall)) / max(map(abs, across)))
    braces = [
        (
            start[0] + run * bay / bays + across[0] * (bay % 2),
            start[1] + fall * bay / bays + across[1] * (bay % 2),
        )
        for bay in range(bays + 1)
    ]
    other = [(x + across[0], y + across[1]) for x, y in (end, start)]
    canvas.line([start, end, *other, start], colour).line(braces, colour)


def bricks(canvas: Sprite, face: Colour, mortar: Colour) -> None:
    course = canvas.y // 6
    along = canvas.x + course % 2 * 7
    canvas.rect(0, 0, canvas.width, canvas.height, face)
    canvas.fill((canvas.y % 6 == 5) | (along % 14 == 0), mortar)
