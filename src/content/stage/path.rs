//! The paths that lifts follow. Each is a timetable, which gives a place for every tick of a round.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use glam::{DVec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::content::text::SourcePath;
use crate::content::text::values::{Factor, Point, Share};
use crate::physics::{Aabb, snap};

/// No leg takes longer than this, which is nearly five hours, so that a few rounds' ticks fit in a `u32`.
const LONGEST_LEG: f32 = (1 << 20) as f32;
/// A path is sampled about this many px apart, and at most about this many times between its stops.
const SAMPLE_SPACING: f32 = 8.0;
const MOST_SAMPLES: f32 = 512.0;

#[skip_serializing_none]
#[derive(Deserialize, Default, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, rename = "Path")]
#[schemars(example = &"(to: [(64, 48)])")]
pub(crate) struct PathFile {
    /// Where it halts. A point with no z is at the starting height.
    #[serde(default)]
    #[schemars(example = &"[(64, 48)]")]
    pub to: Vec<Point>,
    /// Whether it goes on from the last point to its start, in place of back the way it came.
    pub r#loop: Option<bool>,
    /// In place of `to`, the centre of a circle.
    pub around: Option<Point>,
    /// Whether that circle stands up like a wheel, in x and z. If not, it lies flat.
    pub upright: Option<bool>,
    /// Whether it circles clockwise on the screen.
    #[schemars(example = &"false")]
    pub clockwise: Option<bool>,
    /// Its mean speed along the path, in px a tick.
    pub speed: Option<Factor>,
    /// Ticks that it waits at each stop.
    #[schemars(example = &"60")]
    pub pause: Option<u16>,
    /// Whether it gathers speed from each stop, and slows down to the next.
    pub ease: Option<bool>,
    /// The share of a whole round that it has already done on the first tick.
    #[schemars(example = &"0.5")]
    pub phase: Option<Share>,
    /// Whether it waits for a rule to start it.
    pub parked: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiftPath {
    /// Never empty. Each is a pause and then a move.
    legs: Vec<Leg>,
    circle: Option<Circle>,
    pub pause: u16,
    eases: bool,
    /// Whether it comes round to its start, and not back the way it went.
    pub is_circuit: bool,
    /// The ticks of a round, which is at least 1.
    pub period: u32,
    /// The tick of the round that it starts on, if it was given one.
    pub phase: Option<u32>,
    pub parked: bool,
    /// Whether it turns back whenever another path of its period does.
    pub keeps_time: bool,
    /// Holds every place that it is ever at.
    pub bounds: Aabb,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Leg {
    /// The tick of the round on which its pause begins.
    begins: u32,
    from: Vec3,
    to: Vec3,
    length: f32,
    /// How long the move takes. It need not be whole, and is never 0.
    ticks: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Circle {
    /// From the centre to the start, in x and along `down`.
    radius: DVec2,
    /// The other axis of its plane, which points down the screen.
    down: Vec3,
    /// The angle of a whole round.
    turn: f64,
}

impl Circle {
    fn offset(&self, share: f32) -> Vec3 {
        let (sin, cos) = libm::sincos(self.turn * f64::from(share));
        let moved = (DVec2::new(cos, sin).rotate(self.radius) - self.radius).as_vec2();
        Vec3::X * moved.x + self.down * moved.y
    }
}

impl PathFile {
    pub(super) fn resolve(&self, home: Vec3, at: &SourcePath) -> LiftPath {
        let place = |point: &Point| point.xy.extend(point.z.unwrap_or(home.z)).map(snap);
        let circle = self.around.map(|centre| self.circle(home - place(&centre), at));
        let is_circuit = circle.is_some() || self.r#loop == Some(true);
        let mut stops: Vec<_> = [home].into_iter().chain(self.to.iter().take(255).map(place)).collect();
        if circle.is_none() {
            at.field("to").require((1..=255).contains(&self.to.len()), "a path goes to from 1 to 255 places");
            let circles = self.upright.is_some() || self.clockwise.is_some();
            at.require(!circles, "`upright` and `clockwise` are for a path that has an `around`");
        }
        match is_circuit {
            true if stops.len() > 2 && stops.last() == Some(&home) => {}
            true => stops.push(home),
            false => stops.extend(stops.clone().into_iter().rev().skip(1)),
        }
        let speed = self.speed.map_or(1.0, f32::from);
        if speed == 0.0 || stops.len() < 2 {
            stops = vec![home; 2];
        }
        let circle = circle.filter(|_| speed > 0.0);
        let pause = self.pause.unwrap_or(if circle.is_some() { 0 } else { 60 });
        let mut period = 0;
        let leg = |ends: &[Vec3]| {
            let length = circle.map_or(ends[0].distance(ends[1]), |it| (it.radius.length() * TAU) as f32);
            let ticks = if length > 0.0 { (length / speed).clamp(1.0, LONGEST_LEG) } else { 1.0 };
            let begins = period;
            period += u32::from(pause) + ticks.ceil() as u32;
            // A circle has no corner at which a short step could hide.
            let ticks = if circle.is_some() { ticks.ceil() } else { ticks };
            Leg { begins, from: ends[0], to: ends[1], length, ticks }
        };
        let legs = stops.windows(2).map(leg).collect();
        let mut path = LiftPath {
            legs,
            circle,
            pause,
            eases: self.ease.unwrap_or(false),
            is_circuit,
            period,
            phase: self.phase.map(|share| (f64::from(share.0) * f64::from(period)).round() as u32 % period),
            parked: self.parked.unwrap_or(false),
            keeps_time: false,
            bounds: Aabb::between(home, home),
        };
        let places = path.samples().map(|clock| path.position(clock));
        path.bounds = places.fold(path.bounds, |all, place| all.union(&Aabb::between(place, place)));
        path
    }

    fn circle(&self, from_centre: Vec3, at: &SourcePath) -> Circle {
        at.require(self.to.is_empty(), "give `to` or `around`, not both");
        let down = if self.upright == Some(true) { Vec3::NEG_Z } else { Vec3::Y };
        let radius = DVec2::new(from_centre.x.into(), from_centre.dot(down).into());
        let advice = if down == Vec3::Y { "x or y; for a wheel, add `upright: true`" } else { "x or z" };
        at.field("around").require(
            radius.length() >= 1.0,
            format_args!("this circle has no radius: its centre must differ from `at` in {advice}"),
        );
        Circle { radius, down, turn: if self.clockwise == Some(false) { -TAU } else { TAU } }
    }
}

impl LiftPath {
    /// Where it is on this tick, counted from the start of any round.
    pub fn position(&self, clock: u32) -> Vec3 {
        let clock = clock % self.period;
        let leg = &self.legs[self.legs.partition_point(|leg| leg.begins <= clock) - 1];
        let share = (clock - leg.begins).saturating_sub(self.pause.into()) as f32 / leg.ticks;
        let share = if self.eases { share * share * (3.0 - 2.0 * share) } else { share };
        let offset = self.circle.map_or((leg.to - leg.from) * share, |circle| circle.offset(share));
        leg.from + offset.map(snap)
    }

    pub fn first_tick(&self) -> u32 {
        self.phase.unwrap_or(0)
    }

    /// Ticks of a round that stand for all of it: each arrival at a stop, and others a few px apart.
    pub fn samples(&self) -> impl Iterator<Item = u32> + use<'_> {
        let spacing = SAMPLE_SPACING.max(self.legs.iter().map(|leg| leg.length).sum::<f32>() / MOST_SAMPLES);
        self.legs.iter().flat_map(move |leg| {
            let (count, leaves) = ((leg.length / spacing).ceil(), leg.begins + u32::from(self.pause));
            let between = (1..count as u32).map(move |sample| (leg.ticks * sample as f32 / count) as u32);
            [leg.begins].into_iter().chain(between.map(move |ticks| leaves + ticks))
        })
    }

    /// The box that holds a body all along the path, given its box round its own origin.
    pub fn range_of(&self, shape: &Aabb) -> Aabb {
        shape.shifted(self.bounds.min).union(&shape.shifted(self.bounds.max))
    }

    /// Whether this tick of a round is the first of a pause.
    pub fn halts_at(&self, clock: u32) -> bool {
        self.pause > 0 && self.legs.binary_search_by_key(&clock, |leg| leg.begins).is_ok()
    }

    /// At least the most that it moves in a tick, in px.
    pub fn top_speed(&self) -> f32 {
        let mean = self.legs.iter().map(|leg| leg.length / leg.ticks).fold(0.0, f32::max);
        mean * if self.eases { 1.5 } else { 1.0 }
    }

    /// Ties together the paths of each period of which one has a `phase`.
    pub(super) fn keep_time(mut paths: Vec<&mut Self>) {
        let phased = paths.iter().filter(|path| path.phase.is_some());
        let periods: BTreeSet<_> = phased.map(|path| path.period).collect();
        paths.iter_mut().for_each(|path| path.keeps_time = periods.contains(&path.period));
    }
}
