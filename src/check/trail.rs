//! Where the bot goes in a stage, and where it is hurt.

use std::sync::Arc;

use glam::Vec3;

use super::witness::play_out;
use crate::content::{KindId, Stage};
use crate::sim::{Setup, World};

/// The places of a trail are at least this far apart, in px.
const SPACING: f32 = 5.0;
/// A move of more than this in a tick is through a door, or back to life.
const LONGEST_STEP: f32 = 32.0;
/// Wounds that are nearer together than this are added up.
const WOUND_RADIUS: f32 = 28.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    /// Each unbroken part of the way.
    pub stretches: Vec<Vec<Vec3>>,
    /// Places, with the health that was lost at each.
    pub wounds: Vec<(Vec3, u32)>,
}

impl Trail {
    /// The run that `run --bot` makes with a hero.
    pub fn of(stage: &Arc<Stage>, hero: KindId) -> Self {
        let (mut trail, mut last) = (Self::default(), None::<(Vec3, u16)>);
        let mut footing = Vec3::ZERO;
        let Ok(world) = World::new(stage.clone(), Setup::as_hero(&stage.game, hero, 1)) else { return trail };
        play_out(world, |world| {
            let now = world.hero(0).map(|hero| (hero.body.position, hero.health));
            if world.hero(0).is_some_and(|hero| hero.body.grounded()) {
                footing = now.unwrap_or_default().0;
            }
            trail.wound(footing, last.unwrap_or_default().1.saturating_sub(now.unwrap_or_default().1));
            if let Some((place, _)) = now {
                trail.reach(place, last.is_some_and(|(before, _)| before.distance(place) <= LONGEST_STEP));
            }
            last = now;
        });
        trail
    }

    fn reach(&mut self, place: Vec3, is_unbroken: bool) {
        match self.stretches.last_mut().filter(|_| is_unbroken) {
            Some(stretch) if stretch.last().is_some_and(|end| end.distance(place) < SPACING) => {}
            Some(stretch) => stretch.push(place),
            None => self.stretches.push(vec![place]),
        }
    }

    fn wound(&mut self, place: Vec3, lost: u16) {
        if lost == 0 {
            return;
        }
        match self.wounds.iter_mut().find(|(known, _)| known.distance(place) < WOUND_RADIUS) {
            Some((_, total)) => *total += u32::from(lost),
            None => self.wounds.push((place, lost.into())),
        }
    }
}
