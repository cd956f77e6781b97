//! Where a hero can jump to from a place, found by making the jumps with the real movement code.

use glam::{I8Vec2, Vec2, Vec3};

use crate::content::KindId;
use crate::locomotion::{Steering, Stride};
use crate::physics::Body;
use crate::sim::World;

/// A jump that has not landed after this many ticks never does.
const LONGEST: u32 = 150;
/// Jumps are tried that steer for each multiple of these numbers of ticks, in x and in y.
const STEERING_STEPS: [usize; 2] = [2, 4];

#[derive(Default)]
pub(crate) struct Leaps {
    /// The whole jumps to the left and to the right, from a walk and from a run.
    pub arcs: Vec<Leap>,
    /// Where all the jumps come down, and whether each is from a run.
    pub landings: Vec<(Vec3, bool)>,
}

pub(crate) struct Leap {
    /// The feet on each tick.
    pub places: Vec<Vec3>,
    pub is_running: bool,
    pub lands: bool,
}

impl Leaps {
    /// `z` is the height of the floor that is meant, where there are several.
    pub fn from(world: &World, hero: KindId, place: Vec2, z: f32) -> Option<Self> {
        let kind = world.stage().library.kinds().nth(hero.index())?.1;
        let (gait, course) = (kind.gait?, world.stage().course(world.solids()));
        let start =
            course.space.place_at_or_above(place.extend(z), kind.scaled_physique()).filter(Body::grounded)?;
        let jump = |heading: I8Vec2, steered: [u32; 2], is_running: bool| {
            let pace = if is_running { gait.walk.with_x(gait.run) } else { gait.walk };
            // A short jump is made from standing.
            let speed = heading.as_vec2() * pace * Vec2::from(steered.map(|ticks| f32::from(ticks > 8)));
            let (mut body, mut stride) = (Body { speed: speed.extend(0.0), ..start }, Stride::default());
            let mut leap = Leap { places: vec![start.position], is_running, lands: false };
            for tick in 0..LONGEST {
                let heading = heading * I8Vec2::from(steered.map(|ticks| i8::from(tick < ticks)));
                let steering = Steering { heading, run: is_running, jump: true, ..Steering::default() };
                stride.drive(&mut body, steering, &gait, &course);
                course.space.step(&mut body, stride.motion(steering, course.gravity));
                leap.places.push(body.position);
                leap.lands = body.grounded();
                if leap.lands || course.space.has_swallowed(&body) {
                    break;
                }
            }
            leap
        };
        let mut leaps = Self::default();
        for is_running in [true, false].into_iter().filter(|&runs| !runs || gait.run > 0.0) {
            for x in [-1, 1] {
                let whole = jump(I8Vec2::new(x, 0), [LONGEST; 2], is_running);
                let ticks = whole.places.len() as u32;
                let tries = |axis: usize| (0..ticks).step_by(STEERING_STEPS[axis]).chain([LONGEST]);
                for (y, steered) in tries(0)
                    .flat_map(|across| tries(1).map(move |down| [across, down]))
                    .flat_map(|it| [(-1, it), (1, it)])
                {
                    let leap = jump(I8Vec2::new(x, y), steered, is_running);
                    leaps
                        .landings
                        .extend(leap.places.last().filter(|_| leap.lands).map(|&at| (at, is_running)));
                }
                leaps.arcs.push(whole);
            }
        }
        Some(leaps)
    }
}
