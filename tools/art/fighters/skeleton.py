"""Fits a pose to a character's bones."""

from dataclasses import dataclass

import numpy as np

from .frame import heading, snapped
from .model import Build, Character
from .pose import Pose

SPINE, ARM_BONE, LEG_BONE, ANKLE = 13, 7.0, 8.7, 3
SHOULDER_DROP = 3
MOST_STRETCH = 1.22
MOST_JUT = 0.84  # How far a joint stands out from its limb, in bones.
ARM_LOCK = 0.92  # An arm reaching this share of its length snaps straight.


@dataclass(frozen=True)
class Limb:
    root: complex
    joint: complex
    end: complex

    @property
    def aim(self) -> float:
        """The direction of the lower bone, in degrees."""
        return np.angle(self.end - self.joint, deg=True)


@dataclass(frozen=True)
class Skeleton:
    hip: complex
    up: complex
    neck: complex
    near_arm: Limb
    far_arm: Limb
    near_leg: Limb
    far_leg: Limb


def _reach(
    root: complex, target: complex, bone: float, clockwise: bool, jut: float, locked: float = 1
) -> Limb:
    """Two equal bones from `root` toward `target`, stretching a little to get there."""
    span = (target - root) or 0.01
    direction = span / abs(span)
    length = min(abs(span), 2 * bone * MOST_STRETCH)
    # A tightly folded limb also points toward the viewer, so its joint juts out less.
    bend = min(np.sqrt(max(bone**2 - length**2 / 4, 0)), jut * bone) * (length < 2 * bone * locked)
    joint = root + direction * (length / 2 + bend * (-1j if clockwise else 1j))
    return Limb(root, joint, snapped(root + direction * length))


def fit(pose: Pose, character: Character) -> Skeleton:
    build, spine = character.build, character.torso.spine
    up, forward = heading(90 - pose.lean), heading(-pose.lean)
    hip = snapped(pose.hip * build.size)
    if pose.lying:
        hip = complex(hip.real, character.torso.front.pivot[0] - 2)
    neck = snapped(hip + up * spine)

    def arm(side: int, hand: complex, flipped: bool, exact: complex | None = None) -> Limb:
        across = forward * side * pose.twist
        standard = pose.hip + up * (SPINE - SHOULDER_DROP) + across * Build.shoulders
        root = neck - up * SHOULDER_DROP * build.size + across * build.shoulders
        target = root + (hand - standard) * build.size if exact is None else exact
        return _reach(root, target, ARM_BONE * build.size, not flipped, MOST_JUT, ARM_LOCK)

    def leg(side: int, foot: complex, flipped: bool) -> Limb:
        order = 1 if pose.far_foot.real >= pose.near_foot.real else -0.4
        root = hip + forward * side * order * build.hips
        jut = 0.3 if pose.face == "back" else MOST_JUT
        return _reach(root, foot * build.size + ANKLE * 1j, LEG_BONE * build.size, flipped, jut)

    near_arm = arm(-1, pose.near_hand, "n" in pose.flip)
    on_tool = None if pose.grip is None else near_arm.end + heading(pose.turn) * pose.grip
    far_arm = arm(1, pose.far_hand, "f" in pose.flip, on_tool)
    legs = leg(-1, pose.near_foot, "N" in pose.flip), leg(1, pose.far_foot, "F" in pose.flip)
    return Skeleton(hip, up, neck, near_arm, far_arm, *legs)
