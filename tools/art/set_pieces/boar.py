"""A saddled boar, posed from a trunk, a head and four legs."""

import math
from dataclasses import dataclass

from palette import BRICK, GOLD, GREY, RED, WOOD
from raster import Point
from sprite import Sprite
from things.frames import Sheet

from .frames import inked, ridden

SIZE = 76, 54
ORIGIN = 34, 46
SADDLE = 30, 20
# How far below the saddle a rider's feet are.
STIRRUP = 14
HIP, SHOULDER = (20, 36), (38, 36)

HEAD = """
    ...H....................
    ..dHH...................
    ..dHaH..................
    ..dHaaH.................
    ..dhaahdhh..............
    ...dahhHHHHh............
    ..DhhhhhhHHHh...........
    .DhhhhhKKhhHHh....W.....
    .DhhhhhhKKKhHHh...WW....
    DhhhhhhhWWKKhHHHhKWW....
    DhhhhhhhWrKhhhHHHKWWKPP.
    DhhhhhhhhhhhhhhhKWWWKPPP
    DhhHhhhhhhhhhhhKWWW5KPmP
    DDhhHhhhhhhhKKKWWW5KpPmP
    .DhhHHhhhhhKWWWW55KDpPPp
    .DDhhHHhhhhhK555KKDDppp.
    ..DDhhhhhhhhhKKKKKKK....
    ...DDDDhhhhDDDDDDDD.....
    .....DDDDDDDDDD.........
"""
SHUT_EYE = "KKhh hhKK KKhh hhhh"
TAIL = "dd... dD... .hh.. ..hhh"


@dataclass(frozen=True)
class Pose:
    """A foot is (px forward of its joint, px off the floor): near hind, near fore, far hind, far fore."""

    feet: tuple[Point, Point, Point, Point] = ((-1, 0), (0, 0), (0, 0), (1, 0))
    trunk: Point = (0, 0)
    head: Point = (0, 0)
    nod: int = 0
    """Degrees by which the snout is raised."""
    wincing: bool = False


def _leg(joint: Point, foot: Point, near: bool) -> Sprite:
    x, y = joint[0] + foot[0], ORIGIN[1] - 2 - foot[1]
    leg = Sprite(*SIZE)
    for step in range(9):
        along = step / 8
        centre = joint[0] + (x - joint[0]) * along**1.3 + 0.5, joint[1] + (y - 1 - joint[1]) * along
        leg.disc(centre, 4.2 - 2.4 * along, WOOD[2] if near else WOOD[1])
    return leg.paste(Sprite.grid("4333 3323" if near else "2222 2212"), x - 1, y)


def _trunk() -> Sprite:
    trunk = Sprite(*SIZE)
    for x, y in ((35, 18), (38, 16), (41, 16), (44, 18), (47, 21), (19, 22), (16, 24)):
        trunk.polygon([(x - 2, y), (x + 3, y + 4), (x - 1, y + 6)], WOOD[0])
        trunk.line([(x - 1, y + 1), (x + 1, y + 3)], WOOD[1])
    for inset, colour in ((0, WOOD[1]), (1.5, WOOD[2])):
        trunk.disc((24 - inset / 2, 31.5 - inset), 12 - inset / 2, colour, 9 - inset)
        trunk.disc((37 - inset / 2, 30 - inset), 12 - inset / 2, colour, 10.6 - inset)
    trunk.line([(14, 29), (15, 27), (18, 25), (20, 25)], WOOD[3]).line([(38, 22), (41, 22)], WOOD[3])
    for x, y in ((16, 32), (19, 29), (19, 34), (39, 27), (38, 33)):
        trunk.line([(x, y), (x + 1, y - 1)], WOOD[1])
    return trunk.paste(Sprite.grid(TAIL), 8, 25)


def _saddle() -> Sprite:
    cloth = Sprite(*SIZE).rect(29, 32, 3, 9, BRICK[0]).rect(29, 35, 3, 2, GOLD[2])
    cloth.rect(23, 22, 14, 10, GOLD[2]).rect(24, 22, 12, 9, RED[2]).rect(35, 22, 1, 9, RED[1])
    seat = Sprite.grid("""
        33.............3
        332...........32
        .32333333333322.
        .22222222222221.
        ...1222222211...
        .....111111.....
    """)
    cloth.line([(25, 28), (34, 28)], RED[3]).dot(30, 35, GREY[0])
    return inked(cloth).paste(seat.outlined(), 21, 17)


def _head(pose: Pose) -> Sprite:
    head = Sprite.grid(HEAD)
    if pose.wincing:
        head.rect(7, 7, 5, 4, WOOD[2]).paste(Sprite.grid(SHUT_EYE), 8, 8).rect(12, 16, 7, 1, RED[2])
    return head.turned(pose.nod, (5, 11))


def _boar(pose: Pose) -> tuple[Sprite, Point]:
    right, down = pose.trunk
    joints = [(x + right, y + down) for x, y in (HIP, SHOULDER)]
    far, near = Sprite(*SIZE), Sprite(*SIZE).paste(_trunk(), right, down)
    for joint, near_foot, far_foot in zip(joints, pose.feet[:2], pose.feet[2:], strict=True):
        far.paste(_leg((joint[0] + 4, joint[1]), far_foot, near=False))
        near.paste(_leg(joint, near_foot, near=True))
    near.centre(_head(pose), 44 + right + pose.head[0], 30 + down + pose.head[1])
    boar = inked(far).paste(inked(near)).paste(_saddle(), right, down)
    return boar, (SADDLE[0] + right, SADDLE[1] + STIRRUP + down)


def _walk(frame: int) -> Pose:
    def foot(lag: int) -> Point:
        phase = (frame + lag) * math.tau / 4
        return round(4 * math.cos(phase)), max(0, round(-2 * math.sin(phase)))

    return Pose((foot(0), foot(2), foot(2), foot(0)), (0, -(frame % 2)), (0, frame % 2))


IDLE = [Pose(), Pose(head=(0, 1))]
RUN = [
    Pose(((-9, 3), (9, 4), (-9, 1), (8, 2)), (0, -2), (1, 1)),
    Pose(((-4, 4), (1, 0), (-5, 3), (3, 0)), (0, 0), (1, 2)),
    Pose(((5, 1), (-6, 2), (3, 2), (-5, 1)), (0, -1), (0, 2)),
    Pose(((-3, 0), (4, 4), (-3, 0), (5, 5)), (0, -1), (1, 0)),
]
JUMP = Pose(((-8, 1), (7, 6), (-8, 0), (7, 7)), (0, -1), (0, -2), 15)
FALL = Pose(((-6, 4), (5, 0), (-6, 3), (6, 1)), (0, -1), (0, 2), -12)
HURT = Pose(((3, 0), (5, 1), (3, 0), (6, 3)), (-2, 1), (-1, -2), 20, wincing=True)
GORE = [
    Pose(((1, 0), (4, 0), (2, 0), (5, 0)), (-3, 2), (0, 2), -25),
    Pose(((-9, 0), (-2, 0), (-8, 0), (5, 2)), (5, 1), (3, 2), -10),
    Pose(((-6, 0), (4, 4), (-5, 0), (5, 5)), (4, -2), (2, -3), 40),
]


def sheets() -> dict[str, Sheet]:
    animations = {
        "idle": (IDLE, 24),
        "walk": ([_walk(frame) for frame in range(4)], 7),
        "run": (RUN, 4),
        "jump": ([JUMP], 6),
        "fall": ([FALL], 6),
        "hurt": ([HURT], 6),
        "gore": (GORE, 6),
    }
    return {
        "boar": {
            name: ridden([_boar(pose) for pose in poses], ORIGIN, ticks)
            for name, (poses, ticks) in animations.items()
        }
    }
