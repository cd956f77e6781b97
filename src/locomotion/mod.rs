//! Walking, running, jumping and climbing. Players, enemies and route finding all use this one copy.

mod ladder;
mod ride;

use glam::{I8Vec2, Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

pub(crate) use ladder::Ladder;
pub(crate) use ride::{Platform, Ride};

use crate::physics::{Body, Footing, Motion, Space, Tread, snap_xy};

/// The share of its upward speed that a jump keeps when the button is let go.
const JUMP_CUT: f32 = 0.4;

/// How a kind gets about. Speeds are in px a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gait {
    pub walk: Vec2,
    pub run: f32,
    pub acceleration: f32,
    pub air_control: f32,
    pub jump_height: f32,
    pub hop_height: f32,
    pub coyote_ticks: u8,
    pub jump_buffer_ticks: u8,
    pub double_tap_ticks: u8,
    pub climb: f32,
}

impl Gait {
    /// The gait of something that goes nowhere.
    pub const STILL: Self = Self {
        walk: Vec2::ZERO,
        run: 0.0,
        acceleration: 1.0,
        air_control: 0.0,
        jump_height: 0.0,
        hop_height: 0.0,
        coyote_ticks: 0,
        jump_buffer_ticks: 0,
        double_tap_ticks: 0,
        climb: 0.0,
    };
}

/// Where a walker wants to go this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steering {
    /// -1, 0 or 1 in x and in y.
    pub heading: I8Vec2,
    /// Whether to run.
    pub run: bool,
    /// Whether jump is held.
    pub jump: bool,
    /// Whether to take hold of a ladder that the heading leads onto.
    pub climb: bool,
    /// Whether to stop at drops.
    pub wary: bool,
}

/// What a walker moves through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course<'a> {
    pub space: Space<'a>,
    pub ladders: &'a [Ladder],
    /// In px/tick².
    pub gravity: f32,
}

/// The movement state that a walker keeps from tick to tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stride {
    jump_held: bool,
    /// Ticks for which a press of jump still counts.
    jump_wanted: u8,
    /// Ticks for which the ground still counts as under foot.
    coyote: u8,
    /// How far the present jump has risen from its floor, while letting go can still cut it short.
    risen: Option<f32>,
    running: bool,
    ladder: Option<u16>,
}

impl Stride {
    /// Whether the walker is running, or was when it left the ground.
    pub fn running(&self) -> bool {
        self.running
    }

    pub fn ladder(&self) -> Option<usize> {
        self.ladder.map(usize::from)
    }

    /// Ends any run, jump or climb, as a blow does.
    pub fn interrupt(&mut self) {
        *self = Self { jump_held: self.jump_held, ..Self::default() };
    }

    /// Notes the jump button. [`Self::drive`] does this; call it alone on ticks when the walker is busy.
    pub fn listen(&mut self, steering: Steering, gait: &Gait) {
        let pressed = steering.jump && !self.jump_held;
        self.jump_held = steering.jump;
        self.jump_wanted = if pressed {
            gait.jump_buffer_ticks.saturating_add(1)
        } else {
            self.jump_wanted.saturating_sub(1)
        };
    }

    /// Sets the body's speed for this tick, and says whether a jump began.
    pub fn drive(&mut self, body: &mut Body, steering: Steering, gait: &Gait, course: &Course) -> bool {
        self.listen(steering, gait);
        self.keep_or_take_ladder(body, steering, gait, course.ladders);
        let supported = body.grounded() || self.ladder.is_some();
        self.coyote =
            if supported { gait.coyote_ticks.saturating_add(1) } else { self.coyote.saturating_sub(1) };
        match self.ladder().and_then(|index| course.ladders.get(index)) {
            Some(ladder) => body.speed = ladder.climbing_speed(body, steering.heading.y, gait.climb),
            None => self.walk(body, steering, gait, &course.space),
        }
        let gravity = course.gravity * body.physique.weight;
        self.risen = self.risen.map(|risen| risen + body.speed.z);
        let jumped = self.jump(body, gait, gravity);
        self.cut_jump_short(body, gait, gravity);
        jumped
    }

    /// The conditions under which the body then moves.
    pub fn motion(&self, steering: Steering, gravity: f32) -> Motion {
        match self.ladder {
            Some(_) => Motion { gravity: 0.0, tread: Tread::Guided },
            None => Motion { gravity, tread: if steering.wary { Tread::Wary } else { Tread::Guided } },
        }
    }

    fn keep_or_take_ladder(&mut self, body: &mut Body, steering: Steering, gait: &Gait, ladders: &[Ladder]) {
        let way = steering.heading.y;
        if let Some(index) = self.ladder() {
            if !ladders.get(index).is_some_and(|ladder| ladder.still_holds(body, way)) {
                self.ladder = None;
                body.speed.z = 0.0;
            }
        } else if steering.climb && way != 0 && gait.climb > 0.0 && body.speed.z <= 0.0 {
            let mountable = ladders.iter().position(|ladder| ladder.can_be_mounted(body, way));
            self.ladder = mountable.map(|index| index as u16);
        }
    }

    fn walk(&mut self, body: &mut Body, steering: Steering, gait: &Gait, space: &Space) {
        let heading = steering.heading.as_vec2();
        // A run can end in the air, but not begin there.
        self.running =
            steering.run && heading.x != 0.0 && gait.run > 0.0 && (self.running || body.grounded());
        let wanted = heading * gait.walk.with_x(if self.running { gait.run } else { gait.walk.x });
        let limit = if body.grounded() {
            gait.acceleration * space.surface_under(body).grip
        } else {
            gait.air_control
        };
        let change = (wanted - body.speed.xy()).clamp(Vec2::splat(-limit), Vec2::splat(limit));
        body.speed = snap_xy(body.speed.xy() + change).extend(body.speed.z);
    }

    fn jump(&mut self, body: &mut Body, gait: &Gait, gravity: f32) -> bool {
        let jumps = self.jump_wanted > 0 && self.coyote > 0 && gait.jump_height > 0.0 && gravity > 0.0;
        if jumps {
            body.speed.z = launch_speed(gait.jump_height, gravity);
            body.footing = Footing::Air;
            self.jump_wanted = 0;
            self.coyote = 0;
            self.ladder = None;
            self.risen = Some(0.0);
        }
        jumps
    }

    fn cut_jump_short(&mut self, body: &mut Body, gait: &Gait, gravity: f32) {
        let released = !self.jump_held;
        if let Some(risen) = self.risen.take_if(|_| released || body.speed.z <= 0.0) {
            let to_hop_height = (gait.hop_height - risen).max(0.0);
            body.speed.z =
                body.speed.z.min(launch_speed(to_hop_height, gravity).max(body.speed.z * JUMP_CUT));
        }
    }
}

/// The upward speed that rises by `height`, given that gravity acts before each tick's move.
pub fn launch_speed(height: f32, gravity: f32) -> f32 {
    gravity * 0.5 + (gravity * gravity * 0.25 + 2.0 * gravity * height).sqrt()
}
