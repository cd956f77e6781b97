"""Poses, written in px for the standard build. Points are complex numbers: forward + up * 1j."""

from dataclasses import dataclass, replace

from .grid import Grid


@dataclass(frozen=True)
class Smear:
    """The trail of a strike: a curve that swells from `start` to `end`, bent toward `pull`."""

    start: complex
    pull: complex
    end: complex
    width: float = 2.6


@dataclass(frozen=True)
class Pose:
    """The near limbs are those on the viewer's side; in a fighting stance they are the rear ones."""

    hip: complex
    lean: float  # Degrees forward from upright.
    near_hand: complex
    far_hand: complex
    near_foot: complex  # The sole under the ankle.
    far_foot: complex
    twist: float = 1  # 1 has the near shoulder back and -1 has it forward.
    face: str = "normal"  # Or shout, hurt, dazed or back.
    nod: float = 0  # Degrees that the head tips forward.
    crane: complex = 0  # Moves the head from its place on the neck.
    flip: str = ""  # Joints that bend the other way: n and f are the elbows, N and F the knees.
    open: str = ""  # Open hands: n and f, or N and F for a palm held upright.
    front: str = ""  # Limbs drawn over the torso (f, N, F), or h for the head over the near arm.
    near_toe: float | None = None  # Degrees that a shoe points above forward; None follows the shin.
    far_toe: float | None = None
    turn: float | None = None  # Degrees that a held thing points above forward.
    prop: Grid | None = None  # A thing in the near hand for this pose only.
    grip: float | None = None  # Puts the far hand this far along the held thing.
    wind: float = 0  # How far hair and cloth stream out, from 0 (hanging) to 1 (level) and beyond.
    back: bool = False  # Shows the torso from behind.
    mirrored: bool = False
    lying: bool = False  # Centres the figure on the origin and rests it on the floor.
    overhead: bool = False  # Bears a load on both hands, clear of the head.
    alarm: Grid | None = None  # A warning sign that floats before the face.
    ghosts: tuple[complex, ...] = ()  # After-images of the fist.
    smears: tuple[Smear, ...] = ()

    def but(self, **changes) -> "Pose":
        return replace(self, **changes)

    def shifted(self, body: complex, hands: complex | None = None) -> "Pose":
        """Moves the body over planted feet. The hands go with it unless given a shift of their own."""
        hands = body if hands is None else hands
        return self.but(hip=self.hip + body, near_hand=self.near_hand + hands, far_hand=self.far_hand + hands)

    def trailing(self, start: complex, pull: complex, end: complex, width: float = 2.6) -> "Pose":
        return self.but(smears=(*self.smears, Smear(start, pull, end, width)))


@dataclass(frozen=True)
class Clip:
    poses: list[Pose]
    ticks: int = 6
