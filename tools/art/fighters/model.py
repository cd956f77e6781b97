"""What a character is made of: a build, drawn parts, clothes and the poses that are theirs alone."""

from dataclasses import dataclass, field

from .grid import Grid, parse
from .heads import Head
from .pose import Clip, Pose


@dataclass(frozen=True)
class Build:
    """Proportions. Poses are written for the default build and stretched to fit the others."""

    size: float = 1.0  # Multiplies the legs, the arms and every distance in a pose.
    shoulders: float = 4.5  # Px from the spine to a shoulder joint.
    hips: float = 2.0
    arm: float = 1.0  # Thickness.
    leg: float = 1.0


@dataclass(frozen=True)
class Band:
    """A stretch of a limb's covering, from `start` (0 at the root, 1 at the joint, 2 at the end) onward."""

    start: float
    ramp: str
    bulk: float = 0.0  # Px added to the bare limb's radius.
    loose: bool = False  # Hangs straight instead of following the muscle, and creases.


@dataclass(frozen=True)
class Tail:
    """Hair or cloth that trails from the head."""

    root: complex  # From the neck.
    length: float
    radii: tuple[float, ...]
    ramp: str
    lift: float = 0  # Degrees above its natural hang.


@dataclass(frozen=True)
class Coat:
    """The skirts of a long garment."""

    ramp: str
    hem: str
    length: float  # 1 reaches the knee.


@dataclass(frozen=True)
class Tool:
    """A thing that never leaves the near hand, drawn pointing forward."""

    grid: Grid
    rest: float | None = None  # Its turn when a pose gives none; None follows the forearm.


class Torso:
    """Front and back views, from the collar down to the hip joints."""

    def __init__(self, text: str) -> None:
        front, back = parse(text)
        height, width = front.shape
        self.spine = height - 1
        self.front, self.back = (Grid(view, (width // 2, self.spine)) for view in (front, back))


@dataclass(frozen=True)
class Character:
    name: str
    build: Build
    head: Head
    torso: Torso
    sleeve: list[Band]
    trousers: list[Band]
    hands: dict[str, Grid]
    shoes: tuple[Grid, Grid]
    stance: Pose
    clips: dict[str, Clip]  # `special`, and any shared animation that they do their own way.
    tails: list[Tail] = field(default_factory=list)
    coat: Coat | None = None
    tool: Tool | None = None
    shield: Grid | None = None
    pack: Grid | None = None
    pads: Grid | None = None
