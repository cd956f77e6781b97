//! Attacks that an enemy must be running or in the air to make.

use glam::{I8Vec2, Vec2};

use super::targets::Target;
use super::thinker::Thinker;
use crate::content::{Attack, Situation};
use crate::locomotion::Steering;
use crate::sim::{Intent, Plan};

/// The distances in x from which it jumps, and at which it ends its run, if the attack has no `range`.
const LEAP_RANGE: [f32; 2] = [28.0, 56.0];
const RUN_RANGE: [f32; 2] = [0.0, 44.0];
/// It strikes once it is rising no faster than this, in px a tick.
const NEAR_APEX: f32 = 1.5;

impl Thinker<'_> {
    /// Whether it is in the air to attack, and not to get somewhere.
    pub(super) fn is_pouncing(&self) -> bool {
        let Plan::Engage(number) = self.brain.plan else { return false };
        let is_aerial = |attack: &Attack| self.kind.get(attack.id).when.contains(&Situation::Air);
        !self.actor.body.grounded()
            && !self.brain.pilot.is_leaping()
            && self.mind.attacks.get(usize::from(number)).is_some_and(is_aerial)
    }

    /// What it does to make an attack that cannot start from standing; none for one that can.
    pub(super) fn work_up_to(
        &mut self,
        attack: Attack,
        target: &Target,
        in_line: bool,
        face: i8,
    ) -> Option<Intent> {
        let (when, body) = (&self.kind.get(attack.id).when, &self.actor.body);
        let runs = when.contains(&Situation::Running);
        if when.contains(&Situation::Standing)
            || when.contains(&Situation::Armed)
            || !(runs || when.contains(&Situation::Air))
        {
            return None;
        }
        let [near, far] = attack.range.unwrap_or(if runs { RUN_RANGE } else { LEAP_RANGE });
        let (gap, is_seen) =
            ((target.feet.x - body.position.x).abs(), self.world.camera().shows(body.position));
        let is_time = if runs { in_line && gap <= far } else { body.speed.z <= NEAR_APEX };
        if is_time && is_seen && self.world.can_start(self.actor, attack.id) {
            return Some(self.strike(attack.id, face));
        }
        let is_cramped = self.brain.patience < self.mind.patience / 2;
        let is_placed = in_line && is_seen && (runs || (gap <= far && (gap >= near || is_cramped)));
        let heading = I8Vec2::new(if face == 0 { self.actor.facing.sign() as i8 } else { face }, 0);
        Some(if is_placed || (!runs && !body.grounded()) {
            Intent {
                steering: Steering { heading, run: runs, jump: !runs, climb: false, wary: true },
                face,
                ..Intent::default()
            }
        } else {
            self.keep_near(target, Vec2::X * if runs { far * 2.0 } else { f32::midpoint(near, far) }, face)
        })
    }
}
