"""A parked saloon in three states of repair."""

from palette import BLUE, GOLD, GREY, INK, RED, TEAL, WHITE
from raster import Point, recolour
from sprite import Sprite, polar
from things.frames import Sheet

from .frames import bent, inked, placed

SIZE = 98, 52
ORIGIN = 49, 39
AXLES = 22, 76
GLASS = BLUE[0], BLUE[1], BLUE[3]
DARKER = recolour({TEAL[3]: TEAL[2], TEAL[2]: TEAL[1], TEAL[1]: TEAL[0]})


def _body() -> Sprite:
    car = Sprite(*SIZE)
    car.polygon([(4, 18), (7, 16), (84, 16), (91, 18), (93, 21), (93, 31), (4, 31)], TEAL[3])
    car.polygon([(3, 31), (5, 29), (86, 29), (94, 32), (94, 42), (3, 42)], TEAL[2])
    car.line([(5, 29), (85, 29), (92, 31)], WHITE).rect(3, 39, 92, 4, TEAL[1]).rect(4, 35, 90, 1, TEAL[3])
    car.line([(76, 19), (88, 20), (90, 22), (90, 28), (76, 27)], TEAL[2])
    car.line([(16, 18), (7, 19), (7, 27), (16, 27)], TEAL[2])
    for x in (31, 47, 66):
        car.rect(x, 30, 1, 11, TEAL[0])
    car.rect(34, 32, 4, 1, GREY[5]).rect(50, 32, 4, 1, GREY[5])
    car.rect(91, 32, 4, 4, GOLD[3]).rect(93, 33, 2, 2, WHITE).rect(93, 21, 2, 4, GOLD[3])
    car.rect(3, 31, 3, 5, RED[2]).rect(3, 31, 3, 1, RED[3]).rect(3, 19, 1, 3, RED[2])
    for x in (2, 86):
        car.rect(x, 38, 10, 3, GREY[4]).rect(x, 38, 10, 1, WHITE)
    for x in AXLES:
        car.fill(car.mask & car.within((x, 41), 9.4), INK)
    return car


def _cabin() -> Sprite:
    cabin = Sprite(*SIZE)
    cabin.polygon([(18, 17), (28, 4), (60, 4), (73, 17), (73, 28), (18, 28)], TEAL[2])
    cabin.polygon([(28, 5), (30, 4), (58, 4), (60, 5), (60, 15), (28, 15)], TEAL[3]).rect(
        29, 16, 31, 1, WHITE
    )
    cabin.polygon([(62, 7), (72, 17), (72, 26), (62, 15)], BLUE[1])
    cabin.polygon([(26, 8), (19, 17), (19, 25), (26, 15)], BLUE[1])
    cabin.polygon([(29, 19), (45, 19), (45, 27), (23, 27)], BLUE[0])
    cabin.polygon([(49, 19), (60, 19), (68, 27), (49, 27)], BLUE[0])
    slant = (cabin.x + cabin.y) % 22
    cabin.fill(cabin.where(*GLASS) & ((slant == 10) | (abs(slant - 14) < 2)), BLUE[3])
    return cabin.rect(32, 6, 12, 1, WHITE)


def _crack(car: Sprite, centre: Point, reach: int) -> None:
    glass = car.where(*GLASS)
    car.fill(glass & car.within(centre, reach) & car.where(BLUE[3]), BLUE[1])
    for degrees in range(15, 360, 60):
        car.fill(glass & Sprite(*SIZE).line([centre, polar(centre, reach, degrees)], WHITE).mask, WHITE)


def _dent(car: Sprite, x: int, y: int, radius: float) -> None:
    hollow = car.within((x, y), radius, radius * 0.6)
    car.fill(hollow, DARKER).fill(hollow & ~car.within((x + 1, y + 1), radius, radius * 0.6), DARKER)
    car.line([(x - radius, y + 3), (x - 1, y + 1), (x + 1, y + 3), (x + radius, y + 1)], GREY[5])


def _wheel(x: int, flat: bool) -> Sprite:
    y = 43 if flat else 41
    wheel = Sprite(*SIZE).disc((x, y), 8.4 if flat else 7.2, GREY[1], 5.4 if flat else 7.2)
    wheel.ball((x, y), 3.9, GREY[:4] if flat else [*GREY[3:], WHITE]).dot(x, y, GREY[1])
    return inked(wheel.rect(0, 48, SIZE[0], 4, None))


def _car(damage: int) -> Sprite:
    body, cabin = _body(), _cabin()
    if damage:
        for x, y, radius in ((41, 35, 5), (58, 36, 4), (82, 23, 5)):
            _dent(body, x, y, radius)
        _dent(cabin, 47, 10, 6)
        body.rect(91, 32, 4, 4, GREY[0]).dot(91, 32, GOLD[3])
    if damage == 1:
        for centre in ((55, 23), (67, 16)):
            _crack(cabin, centre, 8)
        cabin = bent(cabin, {36: 0, 46: 2, 56: 0})
        body = bent(body, {78: 0, 84: 2, 88: 0, 95: 2})
    if damage == 2:
        glass = cabin.where(*GLASS)
        cabin.fill(glass, INK).fill(glass & (cabin.y > 24 + abs(cabin.x % 6 - 3)), BLUE[3])
        cabin = bent(cabin, {18: 3, 30: 3, 40: 8, 46: 6, 52: 9, 62: 4, 73: 3})
        _dent(body, 11, 23, 4)
        body.rect(75, 19, 16, 9, GREY[0]).paste(
            Sprite.grid("4343433.r 2121212.Q 2222221.. ..1...33."), 78, 22
        )
        body.rect(48, 30, 18, 10, GREY[0]).rect(50, 32, 4, 7, RED[1]).rect(50, 37, 11, 2, RED[1])
        body = bent(body, {2: 1, 30: 2, 48: 4, 66: 3, 95: 5})
    car = inked(body).paste(inked(cabin).fill(cabin.y > 28 + 2 * damage, None))
    if damage == 2:
        bonnet = Sprite(*SIZE).polygon([(74, 21), (80, 10), (91, 6), (89, 14), (82, 18), (75, 29)], TEAL[2])
        car.paste(
            inked(bonnet.line([(74, 21), (80, 10), (91, 6)], TEAL[3]).line([(80, 11), (82, 17)], TEAL[1]))
        )
        car.fill(car.mask, DARKER)
    for x in AXLES:
        car.paste(_wheel(x, flat=damage == 2))
    return car


def sheets() -> dict[str, Sheet]:
    states = "idle", "dented", "wrecked"
    return {"car": {name: placed([_car(damage)], ORIGIN) for damage, name in enumerate(states)}}
