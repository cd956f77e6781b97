//! Everywhere that a fighter could possibly get to, and some places that it could not.
//!
//! Two numbers spread from pixel to pixel, each at least the height that the feet could have there: the
//! top of the best jump, and a line that falls with time and lies above the whole of its arc. Every doubt
//! is decided in the fighter's favour, so a place that this does not reach cannot be reached.

use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use crate::content::{Cancel, Kind, LiftPath, Mover, Object, Situation, Stage};
use crate::locomotion::Ladder;
use crate::nav::{Fixture, Presence};
use crate::physics::{Aabb, Body, Footing};
use crate::sim::LAST_CHANCE;
use crate::terrain::{Pixels, grid};

/// No bound is computed for a stage with more ground than this, in px, as it would take too long.
const MOST_AREA: i32 = 1 << 23;
/// Ticks of flight that are granted for rounding.
const SPARE_TICKS: f32 = 2.0;

/// The most that a kind can do, with every move that it could buy and a crate to stand on.
struct JumpLimits {
    step: f32,
    /// How high its feet can get above the floor that it left.
    rise: f32,
    /// How high above that floor the falling line starts, and how far it falls for each pixel travelled.
    line: f32,
    fall: f32,
}

impl JumpLimits {
    /// `None` for a kind that can lift itself again and again in the air.
    fn of(kind: &Kind, stage: &Stage) -> Option<Self> {
        let (gait, step) = (kind.gait?, kind.physique.step);
        let gravity = (stage.gravity * kind.physique.weight).max(1e-3);
        let (mut from_ground, mut in_air, mut hover) = (gait.jump_height, 0.0f32, 0.0f32);
        let mut speed = gait.run.max(gait.walk.max_element());
        for known in &kind.moves {
            let motions =
                || known.frames.iter().filter_map(|frame| Some((frame.motion?, f32::from(frame.ticks))));
            let lift: f32 = motions().map(|(motion, _)| motion.y.max(0.0) * motion.y / (2.0 * gravity)).sum();
            let aerial = known.when.contains(&Situation::Air) || known.when.is_empty();
            if lift > 0.0 || known.when.contains(&Situation::Air) {
                speed = motions().map(|(motion, _)| motion.x.abs()).fold(speed, f32::max);
            }
            if lift > 0.0 && aerial {
                let is_final = known.frames.iter().all(|frame| frame.cancel == Cancel::Never);
                known.frames.iter().find(|frame| frame.until_landing && is_final)?;
                let plunges = motions().next_back().is_some_and(|(motion, _)| motion.y < 0.0);
                let aloft = |(motion, ticks): (Vec2, f32)| {
                    ticks + if plunges { 0.0 } else { 2.0 * motion.y.max(0.0) / gravity }
                };
                in_air = in_air.max(lift);
                hover = hover.max(motions().map(aloft).sum());
            }
            from_ground = from_ground.max(lift);
        }
        // A jump keeps the speed of the floor that it left.
        let paths = stage.objects.iter().filter_map(|object| object.route.as_ref());
        let boost = paths.clone().map(LiftPath::top_speed).fold(0.0, f32::max);
        let rising =
            paths.filter(|path| path.bounds.size().z > 0.0).map(LiftPath::top_speed).fold(0.0, f32::max);
        let from_ground =
            from_ground + rising * (2.0 * from_ground / gravity).sqrt() + rising * rising / (2.0 * gravity);
        let (rise, speed) = (from_ground + in_air + tallest_crate(stage) + 1.0, speed + boost);
        let landing_speed = (2.0 * gravity * (rise + step)).sqrt();
        let ticks = (2.0 * rise / gravity).sqrt()
            + landing_speed / gravity
            + f32::from(gait.coyote_ticks)
            + hover
            + SPARE_TICKS;
        Some(Self { step, rise, line: landing_speed * ticks - step, fall: landing_speed / speed.max(0.01) })
    }
}

/// The height of the tallest solid that could come to be somewhere else than where the stage puts it.
pub fn tallest_crate(stage: &Stage) -> f32 {
    let unrouted = stage.objects.iter().filter(|object| object.route.is_none());
    let is_cargo = |object: &Object| matches!(object.body.footing, Footing::Solid(_));
    let placed =
        unrouted.map(|object| (object.kind, object.body.physique, object.travels() || is_cargo(object)));
    let entries = stage.waves.iter().flat_map(|wave| &wave.enemies);
    let own_drops = stage.objects.iter().map(|object| &object.drops).chain(entries.map(|entry| &entry.drops));
    let drops =
        own_drops.flatten().chain(stage.library.kinds().map(|(_, kind)| &kind.drops)).flatten().copied();
    let loose = |kind, moves| (kind, stage.library.kind(kind).scaled_physique(), moves);
    let by_rule = stage.rules.iter().flat_map(|rule| rule.then.drops());
    let by_rule = by_rule.map(|(kind, _)| loose(kind, stage.library.kind(kind).mover != Mover::None));
    let dropped = by_rule.chain(drops.map(|kind| loose(kind, true)));
    let movable = placed.chain(dropped).filter(|&(kind, physique, moves)| {
        stage.library.kind(kind).solid && (moves || physique.weight > 0.0)
    });
    movable.map(|(_, physique, _)| physique.size.z).fold(0.0, f32::max)
}

/// Something that takes whoever reaches it to somewhere else: a solid's top, a ladder, a door.
struct Passage {
    /// Its bottom is the height that must be reached.
    from: Aabb,
    /// Its top is the height that is then stood at.
    to: Aabb,
}

/// The places that a fighter's centre might get to.
pub(crate) struct Bound {
    /// One more than the stage each way, as centres lie on the lines between pixels.
    size: IVec2,
    limits: JumpLimits,
    floors: Vec<f32>,
    /// The top of the best jump, and the falling line.
    heights: Vec<[f32; 2]>,
}

impl Bound {
    /// `None` where nothing can be said for certain. The fixture that is `stuck` stays as it is on the first tick.
    pub fn new(
        stage: &Stage,
        fixtures: &[Fixture],
        kind: &Kind,
        start: Vec3,
        stuck: Option<u32>,
    ) -> Option<Self> {
        let size = stage.terrain.size() + 1;
        let physique = kind.scaled_physique();
        let roams = |object: &Object| {
            stage.library.kind(object.kind).solid && object.travels() && object.route.is_none()
        };
        if stage.survey.bends_reach || size.element_product() > MOST_AREA || stage.objects.iter().any(roams) {
            return None;
        }
        let mut body = Body::new(Vec3::ZERO, physique);
        body.resize((physique.size * 0.5).floor() * 2.0);
        let floor_at = |at: IVec2| stage.terrain.highest(Pixels::under(&body.bounds_at(at.as_vec2()))).z();
        let floors: Vec<_> = grid(IVec2::ZERO, size).map(floor_at).collect();
        let heights = vec![[f32::NEG_INFINITY; 2]; floors.len()];
        let mut bound = Self { size, limits: JumpLimits::of(kind, stage)?, floors, heights };
        let mut passages = bound.add_solids(stage, fixtures, body.physique.size, stuck);
        let around = |place: Vec3, by: f32| Aabb::between(place, place).grown(Vec3::new(by, by, 0.0));
        let climbs = kind.gait.is_some_and(|gait| gait.climb > 0.0);
        for &Ladder { foot, top } in stage.ladders.iter().filter(|_| climbs) {
            passages.push(Passage { from: around(foot, 12.0), to: around(foot.with_z(top), 12.0) });
        }
        passages.extend(stage.doors.iter().map(|door| Passage { from: door.area, to: around(door.to, 1.0) }));

        let lowest = passages
            .iter()
            .map(|passage| passage.from.min.z)
            .filter(|z| z.is_finite())
            .fold(start.z, f32::min);
        let mut arrivals = vec![around(start, 1.0)];
        while !arrivals.is_empty() {
            bound.spread(&arrivals, f32::from(stage.terrain.span().0).min(lowest));
            let entered = passages.extract_if(.., |passage| bound.touches(&passage.from));
            arrivals = entered.map(|passage| passage.to).collect();
        }
        Some(bound)
    }

    /// A solid that never moves and cannot be passed under is as good as ground. Any can be stood on.
    fn add_solids(
        &mut self,
        stage: &Stage,
        fixtures: &[Fixture],
        body: Vec3,
        stuck: Option<u32>,
    ) -> Vec<Passage> {
        let mut passages = Vec::new();
        for Fixture { deck, is_dropped, .. } in fixtures {
            let (is_stuck, object) = (stuck == Some(deck.number), stage.object(deck.solid.id));
            let placed = object.map_or(deck.bounds, |object| object.body.bounds());
            if is_stuck && *is_dropped {
                continue;
            }
            if is_stuck || deck.presence == Presence::Fixed {
                for offset in self.offsets_in(&placed.grown((body.xy() * 0.5 - 0.5).extend(0.0))) {
                    let floor = &mut self.floors[offset];
                    if placed.min.z < *floor + body.z - 0.5 {
                        *floor = floor.max(placed.max.z);
                    }
                }
            }
            let range = match stage.path_of(deck.solid.id) {
                Some(path) if !is_stuck => path.range_of(&deck.bounds).grown(Vec3::ONE),
                Some(_) => placed,
                None => placed.union(&deck.bounds),
            };
            let mut tops = range.grown((body.xy() * 0.5 + 1.0).extend(0.0));
            tops.min.z += placed.size().z;
            passages.push(Passage { from: tops, to: tops });
        }
        passages
    }

    /// Whether the feet might be in a region, standing or in the air.
    pub fn touches(&self, area: &Aabb) -> bool {
        let area = area.grown(Vec3::new(0.999, 0.999, 0.0));
        self.offsets_in(&area).any(|offset| {
            let [top, line] = self.heights[offset];
            top.is_finite()
                && top.min(line) + self.limits.step >= area.min.z
                && self.floors[offset] < area.max.z
        })
    }

    /// Whether a trigger might be set off: by being in it or, if the view never goes back, by getting beyond it.
    pub fn sets_off(&self, trigger: &Aabb, stage: &Stage) -> bool {
        let beyond =
            Aabb::between(Vec3::X * (trigger.max.x - LAST_CHANCE), self.size.as_vec2().extend(0.0)).column();
        self.touches(trigger) || (stage.camera.only_advances() && self.touches(&beyond))
    }

    fn pixel_at(&self, offset: usize) -> IVec2 {
        IVec2::new(offset as i32 % self.size.x, offset as i32 / self.size.x)
    }

    fn offsets_in(&self, area: &Aabb) -> impl Iterator<Item = usize> + use<> {
        let first = area.min.xy().ceil().as_ivec2().max(IVec2::ZERO);
        let (last, width) = (area.max.xy().floor().as_ivec2().min(self.size - 1), self.size.x);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (y * width + x) as usize))
    }

    fn spread(&mut self, arrivals: &[Aabb], lowest: f32) {
        let JumpLimits { step, rise, line, fall } = self.limits;
        let mut frontier = BinaryHeap::new();
        let offer =
            |heights: &mut [[f32; 2]], frontier: &mut BinaryHeap<_>, offset: usize, [top, line]: [f32; 2]| {
                let known = &mut heights[offset];
                if top > known[0] || line > known[1] {
                    *known = [known[0].max(top), known[1].max(line)];
                    frontier.push((known[1] as i32, offset));
                }
            };
        for area in arrivals {
            let highest = area.max.z + rise + step;
            for offset in self.offsets_in(area).filter(|&offset| self.floors[offset] <= highest) {
                offer(&mut self.heights, &mut frontier, offset, [area.max.z + rise, area.max.z + line]);
            }
        }
        while let Some((_, offset)) = frontier.pop() {
            let (at, [top, height]) = (self.pixel_at(offset), self.heights[offset]);
            let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| at + IVec2::new(x, y)));
            for next in around.filter(|next| next.min_element() >= 0 && next.cmplt(self.size).all()) {
                let next = (next.y * self.size.x + next.x) as usize;
                let (floor, feet) = (self.floors[next], top.min(height) + step);
                if floor <= feet && lowest - rise <= feet {
                    let heights = [top.max(floor + rise), (height - fall).max(floor + line)];
                    offer(&mut self.heights, &mut frontier, next, heights);
                }
            }
        }
    }
}
