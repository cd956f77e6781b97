"""Inside the foundry: a glazed back wall, blast furnaces, and pipework; and the wall of the cold store."""

from palette import BLUE, BRICK, GOLD, GREY, INK, NIGHT, RED, TEAL

from .. import foregrounds, horizon
from ..canvas import Canvas, Picture
from ..horizon import SCREEN_HEIGHT, layer
from ..surfaces import courses, lattice, mottle, rivets, slats

POUR_FRAMES = 4


def wall() -> Canvas:
    c = layer(384, 1)
    courses(c, 12, 6, [GREY[0]], INK, 0)
    glow = Canvas(384, SCREEN_HEIGHT, wrap="x")
    courses(glow, 12, 6, [RED[0]], INK, 0.25)
    glow.wash(None, (96 - glow.y) // 8 / 4)
    c.paste(glow)
    for x in range(24, 384, 96):
        window = (c.distance(x + 20, 42) < 21) | ((abs(c.x - x - 20) < 21) & (c.y >= 42) & (c.y < 84))
        c.fill(c.grown(window, 2), GREY[1])
        c.fill(window, NIGHT[0])
        c.fill(window, BLUE[0], (c.y - 24) // 8 / 4)
        c.fill(window & ((c.x + c.y) % 48 < 7), BLUE[1], 0.5)
        c.fill(window & (((c.x - x) % 8 == 0) | (c.y % 10 == 2)), INK)
    c.rect(0, 0, 384, 16, INK)
    lattice(c, 0, 4, 384, 12, GREY[1], 2)
    horizon.fade(c, RED[0], 140, 180)
    return c


def blast_furnace(c: Canvas, x: int, top: int, frame: int) -> None:
    shell = [INK, GREY[0], GREY[1], GREY[1]]
    c.post(x - 9, top - 12, 18, 30, shell)
    c.post(x - 12, top - 14, 24, 4, shell)
    for row in range(top, SCREEN_HEIGHT):
        half = min(30, 12 + (row - top) * 2 // 3) + (2 if (row - top) % 18 < 3 else 0)
        c.post(x - half, row, half * 2, 1, [GREY[0], GREY[1], GREY[2]] if (row - top) % 18 < 2 else shell)
        c.rect(x + half - 2, row, 2, 1, RED[1 if row > top + 30 else 0])
    c.disc(x, top + 46, 20, RED[0], 16, 0.5)
    for radius, colour in ((11, RED[1]), (8, GOLD[0]), (6 + frame % 2, GOLD[1]), (3 + frame % 2, GOLD[2])):
        c.disc(x, top + 46, radius, colour, radius * 0.8)
    c.rect(x - 9, top + 38, 19, 17, INK, (c.x - x) % 4 == 2)
    c.post(x - 2, top + 55, 5, SCREEN_HEIGHT, [RED[2], GOLD[1], GOLD[2]])
    c.rect(x - 1, top + 55, 2, SCREEN_HEIGHT, GOLD[3], (c.y - frame * 3) % 12 < 4)


def furnaces(frame: int) -> Canvas:
    c = layer(512, 2)
    c.fill(c.y > 92, RED[1], (c.y - 92) // 10 / 4)
    c.fill(c.y > 140, GOLD[0], (c.y - 140) // 14 / 4)
    for x, top in ((130, 62), (160, 76), (400, 56), (432, 70), (250, 84)):
        c.post(x - 12, top, 24, SCREEN_HEIGHT, [INK, GREY[0], GREY[0]])
        c.ball(x, top, 11.5, [INK, GREY[0], GREY[0], GREY[1]], 8)
        slats(c, x - 12, top + 8, 24, SCREEN_HEIGHT, 14, INK)
        c.rect(x + 11, top + 4, 1, SCREEN_HEIGHT, RED[1])
    for left, length, y in ((70, 60, 66), (310, 90, 62), (160, 150, 92)):
        c.pipe(left, y, length, 6, [RED[0], INK, GREY[0], GREY[1]])
    blast_furnace(c, 64, 40, frame)
    blast_furnace(c, 310, 34, frame + 1)
    for y in (112, 170):
        lattice(c, 0, y, 512, 8, INK, 2)
    return c


def pipework() -> Canvas:
    c = layer(576, 3)
    teal, rust = [INK, TEAL[0], TEAL[1]], [INK, RED[0], BRICK[0], BRICK[1]]
    for x in (20, 308):
        lattice(c, x, 14, 16, SCREEN_HEIGHT, GREY[1], 3)
        c.rect(x, 14, 1, SCREEN_HEIGHT, GREY[2])
    for x, wide, ramp in ((170, 10, teal), (184, 6, rust), (470, 8, rust)):
        c.post(x, 18, wide, SCREEN_HEIGHT, ramp)
        for y in range(44, SCREEN_HEIGHT, 40):
            c.post(x - 1, y, wide + 2, 3, [INK, *GREY[:3]])
    for y, wide, ramp in ((10, 10, teal), (22, 5, rust), (140, 12, teal)):
        c.pipe(0, y, c.width, wide, ramp)
        for x in range(0, c.width, 48):
            c.pipe(x + y, y - 1, 3, wide + 2, [INK, *GREY[:3]])
    for x in (100, 250, 400, 530):
        c.rect(x, 27, 1, 12, GREY[1])
        c.polygon([(x - 6, 44), (x + 6, 44), (x + 16, 68), (x - 16, 68)], GOLD[0], (70 - c.y) // 9 / 8)
        c.disc(x, 44, 2, GOLD[3])
        c.polygon([(x - 2, 38), (x + 2, 38), (x + 7, 43), (x - 7, 43)], TEAL[1])
    return c


def cold_store() -> Canvas:
    c = Canvas(384, SCREEN_HEIGHT, BLUE[0], "x", 4)
    mottle(c, BLUE[1], 40, 30, 0.3, 0.25)
    for x in range(0, 384, 48):
        for y in range(8, SCREEN_HEIGHT, 52):
            c.bevel(x, y, 48, 52)
            rivets(c, (x + 3, x + 43), (y + 4, y + 46))
    c.rect(0, 0, 384, 8, NIGHT[0])
    for x in (60, 250):
        c.box(x, 50, 76, 36, BLUE[1])
        c.box(x + 4, 54, 68, 28, NIGHT[0], sunk=True)
        for y in range(57, 80, 6):
            c.pipe(x + 5, y, 66, 4, BLUE[:3])
        c.post(x + 10, 30, 5, 20, BLUE[:3])
    for y in (22, 128):
        c.pipe(0, y, 384, 9, BLUE[:4])
        for x, _ in c.spots(70):
            c.polygon([(x - 1, y + 8), (x + 1, y + 8), (x, y + c.pick(10, 21))], c.choose(BLUE[2:4]))
            c.rect(x, y - 1, c.pick(2, 8), 2, BLUE[4])
    return c


def layers() -> dict[str, Picture]:
    return {
        "wall": wall(),
        "furnaces": [furnaces(frame) for frame in range(POUR_FRAMES)],
        "pipework": pipework(),
        "cold_store": cold_store(),
        "front": foregrounds.factory(),
    }
