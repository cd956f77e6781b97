"""Paints a character in a pose."""

import numpy as np

from .frame import (
    ORIGIN,
    POINTS,
    Frame,
    along,
    curve,
    facing_light,
    heading,
    near,
    over,
    polygon,
    snapped,
    stamp,
    strand,
    tones,
)
from .grid import CLEAR
from .model import Band, Character, Tool
from .pose import Pose, Smear
from .skeleton import ANKLE, Limb, fit

# A limb's radius at distances along it: deltoid, biceps, elbow, forearm; thigh, knee, calf, ankle.
ARM = ((0, 0.3, 0.6, 1, 1.3, 1.8, 2), (2.7, 2.4, 2.4, 1.8, 2.2, 1.45, 1.3))
LEG = ((0, 0.4, 1, 1.35, 1.8, 2), (3.2, 3.2, 2.3, 2.6, 1.7, 1.6))
LOOSE_RADIUS = {ARM: 2.1, LEG: 2.5}
FAR_SHADE = 0.15
LYING_DEPTH = 3
CLUB_TURN = 45


def _limb(limb: Limb, shape: tuple, girth: float, bands: list[Band], shade: float) -> np.ndarray:
    progress, offset = along([limb.root, limb.joint, limb.end])
    muscle = np.interp(progress, *shape) * girth
    layer = np.zeros(POINTS.shape, np.uint8)
    for band, end in zip(bands, [*(band.start for band in bands[1:]), 3]):
        radius = (np.maximum(muscle, LOOSE_RADIUS[shape] * girth) if band.loose else muscle) + band.bulk
        lit = facing_light(offset / radius) - shade
        if band.loose:
            lit[_crease(progress, lit, 1.0) | _crease(progress, lit, 1.55)] -= 0.75
        covered = (progress >= band.start) & (progress < end) & (abs(offset) <= radius)
        layer[covered] = tones(band.ramp, lit)[covered]
    return layer


def _crease(progress: np.ndarray, lit: np.ndarray, place: float) -> np.ndarray:
    return abs(progress - place - 0.12 * lit) < 0.055


def _smear(smear: Smear, size: float) -> np.ndarray:
    """A white streak that breaks into speed lines toward its tail."""
    path = curve(smear.start * size, smear.pull * size, smear.end * size)
    progress, offset = along(path)
    progress /= len(path) - 1
    inside = abs(offset) <= 0.5 + smear.width * size * progress**1.4
    gap = (abs(abs(offset) - 1.2) < 0.45) & (progress < 0.72)
    return (np.where(progress > 0.45, ord("W"), ord("5")) * (inside & ~gap)).astype(np.uint8)


class Figure:
    """`letters` is the finished frame and `hold` is where a held thing goes: forward, up, eighths."""

    def __init__(self, character: Character, pose: Pose) -> None:
        self.character, self.pose = character, pose
        self.bones = fit(pose, character)
        self.frame = Frame()
        self._paint()
        self.letters, self.hold = self._placed()

    def _paint(self) -> None:
        parts = {
            "t": self._tails,
            "p": self._pack,
            "c": self._coat_lining,
            "f": self._far_arm,
            "F": lambda: self._leg(self.bones.far_leg, self.pose.far_toe, FAR_SHADE),
            "N": lambda: self._leg(self.bones.near_leg, self.pose.near_toe, 0),
            "C": self._coat,
            "B": self._torso,
            "T": self._tool,
            "s": self._shield,
            "h": self._head,
            "n": self._near_arm,
        }
        # Back to front. `Pose.front` names parts by these same letters.
        order = "cFNCfTnBspht" if self.pose.face == "back" else "tpcfFNCBsThn"
        for part in self.pose.front:
            later = "n" if part == "h" else "B"
            order = order.replace(part, "").replace(later, later + part)
        for ghost in self.pose.ghosts:
            self.frame.add(stamp(self.character.hands["fist"], ghost * self.character.build.size))
        for part in order:
            parts[part]()
        if self.pose.alarm:
            self.frame.add(stamp(self.pose.alarm, self._chin() + 14 + 11j))
        for smear in self.pose.smears:
            self.frame.add_behind(_smear(smear, self.character.build.size) * (POINTS.imag >= -1))

    def _placed(self) -> tuple[np.ndarray, tuple[int, int, int]]:
        letters, hand = self.frame.letters, self.bones.near_arm.end
        turn = CLUB_TURN if self.pose.turn is None else self.pose.turn
        if self.pose.overhead:
            hand, turn = (hand + self.bones.far_arm.end) / 2 + 2j, 0
        if self.pose.lying:
            drawn = POINTS[letters != CLEAR]
            shift = -snapped(
                complex((drawn.real.min() + drawn.real.max()) / 2, drawn.imag.min() + LYING_DEPTH)
            )
            letters, hand = np.roll(letters, (-int(shift.imag), int(shift.real)), (0, 1)), hand + shift
        letters[ORIGIN[1] + LYING_DEPTH + 1 :] = CLEAR
        if self.pose.mirrored:
            letters, hand, turn = letters[:, ::-1], -hand.conjugate(), 180 - turn
        return letters, (round(hand.real), round(hand.imag), round(turn / 45) % 8)

    def _torso(self) -> None:
        torso, bones = self.character.torso, self.bones
        view = torso.back if self.pose.back else torso.front
        below_belt = ((POINTS - bones.hip) / bones.up).real < 0.5
        self.frame.add(stamp(view, bones.hip, -self.pose.lean), below_belt)

    def _head(self) -> None:
        self.frame.add(
            stamp(self.character.head.view(self.pose.face), self._chin(), -self.pose.nod),
            near(self._chin() - 1 - 1j, 2.3),
        )

    def _chin(self) -> complex:
        ahead = 0 if self.pose.face == "back" else heading(-self.pose.nod)
        return self.bones.neck + self.pose.crane + ahead

    def _tails(self) -> None:
        for tail in self.character.tails:
            root = tail.root.imag * 1j if self.pose.face == "back" else tail.root
            root = self._chin() + root * heading(-self.pose.nod)
            hang = 250 - 70 * self.pose.wind - tail.lift
            if self.pose.face == "back" and not self.pose.wind:
                hang = 280 - tail.lift
            pull = root + heading(hang - 55) * tail.length * 0.55
            tip = root + heading(hang) * tail.length
            tip = complex(tip.real, max(tip.imag, 1))
            self.frame.add(strand(curve(root, pull, tip)[::2], tail.radii, tail.ramp))

    def _arm(self, arm: Limb, side: str, shade: float) -> None:
        character = self.character
        sleeve = _limb(arm, ARM, character.build.arm, character.sleeve, shade)
        shape = "open" if side in self.pose.open.lower() else "fist"
        turn = 90 if side.upper() in self.pose.open else round(arm.aim / 90) * 90
        hand = stamp(character.hands[shape], arm.end, turn)
        inward = self.bones.neck - arm.root
        self.frame.add(over(hand, sleeve), near(arm.root + inward * 0.6, 2.6 * character.build.arm))
        if character.pads:
            self.frame.add(stamp(character.pads, arm.root, -self.pose.lean))

    def _near_arm(self) -> None:
        self._arm(self.bones.near_arm, "n", 0)

    def _far_arm(self) -> None:
        self._arm(self.bones.far_arm, "f", FAR_SHADE)

    def _leg(self, leg: Limb, toe: float | None, shade: float) -> None:
        character = self.character
        if toe is None:
            toe = 0 if leg.end.imag <= ANKLE else leg.aim + 70
        eighths = round(toe / 45)
        shoe = stamp(character.shoes[eighths % 2], leg.end, (eighths + 1) // 2 * 90)
        sunk = -min(0, int(POINTS.imag[shoe != CLEAR].min()))
        shoe = np.roll(shoe, -sunk, axis=0)
        cloth = _limb(leg, LEG, character.build.leg, character.trousers, shade) * (POINTS.imag >= 0)
        self.frame.add(over(shoe, cloth), near(self.bones.hip, 3.5 * character.build.leg))

    def _skirt(self, leg: Limb, front_edge: float, shade: float) -> None:
        """A panel that hangs from the waist, opens over `leg` and streams out behind."""
        coat, bones, build = self.character.coat, self.bones, self.character.build
        if not coat:
            return
        forward, waist = bones.up * -1j, bones.hip + bones.up * 2
        half = build.hips + 3.6 * build.leg
        length = coat.length * 9 * build.size + 2
        thigh = (leg.joint - leg.root) / abs(leg.joint - leg.root)
        drape = thigh - 0.7 * bones.up
        front = leg.root + drape / abs(drape) * (length - 2) + forward * front_edge
        flare = (
            0
            if self.pose.lying
            else 16 + 45 * min(self.pose.wind, 1.3) - 0.7 * np.clip(self.pose.lean, -20, 45)
        )
        rear = waist - forward * half - bones.up * heading(-flare) * length
        hem = curve(front, (front + rear) / 2 - bones.up * 2, rear)[::2]
        inside = polygon([waist - forward * half, waist + forward * (front_edge + 1), *hem]) & (
            POINTS.imag >= 0
        )
        fan = np.angle((POINTS - waist - bones.up * 7) / (rear - waist - bones.up * 7), deg=True)
        lit = np.where(fan < 7, 0.6, np.where(fan % 19 > 14.5, -0.6, 0.2)) - shade
        cloth = np.where(abs(along(hem)[1]) < 1.3, ord(coat.hem), tones(coat.ramp, lit))
        self.frame.add((cloth * inside).astype(np.uint8))

    def _coat_lining(self) -> None:
        self._skirt(self.bones.far_leg, 5, 0.6)

    def _coat(self) -> None:
        if self.pose.face == "back":
            self._skirt(self.bones.far_leg, 5, 0)
        else:
            self._skirt(self.bones.near_leg, 1, 0)

    def _tool(self) -> None:
        tool, arm = Tool(self.pose.prop) if self.pose.prop else self.character.tool, self.bones.near_arm
        if not tool:
            return
        turn = next(
            turn for turn in (self.pose.turn, tool.rest, round(arm.aim / 45) * 45) if turn is not None
        )
        toward_up = 6 if heading(turn).real > 0 else -6
        for attempt in range(16):
            layer = stamp(tool.grid, arm.end, turn + attempt * toward_up)
            if self.pose.lying or POINTS.imag[layer != CLEAR].min() >= -1:
                break
        self.frame.add(layer)

    def _shield(self) -> None:
        if self.character.shield:
            turn = 90 if abs(self.pose.lean) > 60 else -self.pose.lean / 3
            self.frame.add(stamp(self.character.shield, self.bones.far_arm.end, turn))

    def _pack(self) -> None:
        if self.character.pack and not self.pose.lying:
            behind = (
                0 if self.pose.face == "back" else self.bones.up * 1j * (self.character.build.shoulders + 4)
            )
            self.frame.add(stamp(self.character.pack, self.bones.neck + behind, -self.pose.lean))
