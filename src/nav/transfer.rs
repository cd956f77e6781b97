//! Getting on and off platforms. The same search finds these links beforehand, and their moment in play.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::forecast::{Forecast, Sandbox, Traveller};
use super::graph::{Crossing, Graph, Track};
use super::layout::Layout;
use super::leap::{Leap, MOST_REACH, Takeoff};
use super::patches::{Patch, PatchId, SPACING};
use super::survey::Survey;
use crate::content::LiftPath;
use crate::locomotion::{Gait, Platform, Ride, Stride};
use crate::physics::{Aabb, Body, BodyId, Footing, sign};

/// A leap is aimed at where its floor will be in each of these many ticks.
const LEADS: [u32; 3] = [10, 26, 40];
/// How far inside its floor it is aimed, in px.
const LANDING_MARGIN: f32 = 10.0;
/// A gap up to this wide may be walked across, in px.
const STEP_ACROSS: f32 = 44.0;
/// A traveller waits this far from the edge, and from where a platform will come, in px.
const STAND_BACK: f32 = 5.0;
/// It may leave a platform from this much higher than it was rehearsed, in px.
const EARLY_DROP: f32 = 32.0;
/// A crossing is tried this many ticks before two floors are closest.
const HEAD_STARTS: [u32; 6] = [0, 10, 20, 28, 36, 46];
/// Floors this close always get a link. Others do only if they are the first of their region.
const TOUCHING: f32 = 12.0;
/// No more crossings than this are tried between a platform and one region of floor, or with other platforms.
const MOST_FAILURES: usize = 3;
const MOST_PARTNERS: usize = 8;
/// Two platforms are watched for this many ticks, at this interval, to see where they come closest.
const WATCH: (u32, usize) = (6000, 6);

impl Crossing {
    /// The gentlest leap to the patch `to` that can be made at once and whose landing `ends_well` accepts, and that
    /// landing.
    pub(super) fn find_leap(
        &self,
        graph: &Graph,
        to: &Patch,
        (traveller, gait): (Traveller, &Gait),
        forecast: &mut Forecast,
        ends_well: impl Fn(&Traveller) -> bool,
    ) -> Option<(Leap, Traveller)> {
        let (feet, aboard) = (traveller.body.position, traveller.ride.platform());
        let lowest = (to.area.min.z + self.origins[1].z - self.origins[0].z).min(0.0) - EARLY_DROP;
        let mut tried = None;
        LEADS.into_iter().find_map(|lead| {
            forecast.go_to(0);
            let adrift = feet + forecast.origin(aboard, lead) - forecast.origin(aboard, 0);
            let origin = forecast.origin(to.platform(), lead);
            let nearest =
                to.plot.nearest((adrift - origin).xy(), landing_margin(to, traveller.body.physique.size));
            // Where one floor lies over the other, the way between them is at the side.
            let aim = origin.xy()
                + if nearest.distance((adrift - origin).xy()) < 1.0 { self.landing } else { nearest };
            let overhang = traveller.body.physique.size.with_z(0.0) * 0.5 + SPACING;
            let own = aboard
                .and_then(|id| forecast.platform(id, lead))
                .map(|own| own.bounds.grown(overhang).column());
            let is_aboard = own.is_some_and(|own| own.contains(aim.extend(0.0)));
            let aim =
                if is_aboard { aim + (aim - adrift.xy()).normalize_or_zero() * LANDING_MARGIN } else { aim };
            let (gap, rise) = ((aim - adrift.xy()).abs(), origin.z + to.area.min.z - adrift.z);
            let short = (gap - 3.0 * LANDING_MARGIN).max(Vec2::ZERO);
            let is_worth_trying =
                graph.range.covers(short, rise) && rise >= lowest - traveller.body.physique.size.z;
            let aim = aim.as_ivec2();
            if !is_worth_trying || tried.replace(aim) == Some(aim) {
                return None;
            }
            let is_near = short.cmple(graph.range.reach(rise, false)).all();
            let styles = [
                (
                    Takeoff::Step,
                    false,
                    gap.max_element() <= STEP_ACROSS && rise <= traveller.body.physique.step,
                ),
                (Takeoff::AtEdge, false, is_near),
                (Takeoff::AtEdge, true, gait.run > 0.0 && gap.x > STEP_ACROSS),
                (Takeoff::AtOnce, false, is_near),
            ];
            let mut leaps = styles.into_iter().filter(|style| style.2).map(|(takeoff, run, _)| Leap {
                to: aim,
                on: None,
                takeoff,
                run,
            });
            leaps.find_map(|leap| Some((leap, leap.rehearse(traveller, gait, forecast).filter(&ends_well)?)))
        })
    }

    /// The ways to go from one patch to another when their origins are here: straight across, or if one lies
    /// over the other, by each side.
    pub(super) fn all_between(
        ends: [&Patch; 2],
        origins: [Vec3; 2],
        size: Vec3,
    ) -> impl Iterator<Item = Self> {
        let [from, to] = [0, 1].map(|end| ends[end].shifted(origins[end]));
        let (edge, far_edge) = from.plot.facing_points(&to.plot);
        let crossing = move |start: Vec2, landing: Vec2| Self {
            start: start - origins[0].xy(),
            landing: landing - origins[1].xy(),
            origins,
        };
        let berth = size.xy() * 0.5 + STAND_BACK;
        let (platform, other) = if to.travels() { (to, from) } else { (from, to) };
        // A patch of ground holds places where a body overhangs, and so may reach under the platform's edge.
        let overlap = platform.area.max.min(other.area.max) - platform.area.min.max(other.area.min);
        let is_over = overlap.xy().cmpgt(berth).all();
        let across = (!is_over).then(|| {
            let way = if overlap.x < overlap.y { Vec2::X } else { Vec2::Y };
            let way = (far_edge - edge).map(sign) + way * (to.centre() - from.centre()).xy().map(sign);
            let start = from
                .plot
                .nearest(edge - way.map(sign) * (berth + overlap.xy().max(Vec2::ZERO) * 0.5), SPACING);
            crossing(start, to.plot.nearest(far_edge, landing_margin(&to, size)))
        });
        let sides = [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].into_iter().filter_map(move |side| {
            let rim = platform.plot.nearest(edge + side * MOST_REACH, 0.0);
            let (aboard, beside) =
                (platform.plot.nearest(rim, LANDING_MARGIN), rim + side * (berth + SPACING));
            let ends = if to.travels() { (beside, aboard) } else { (aboard, beside) };
            (is_over && other.plot.holds(beside, 0.0)).then(|| crossing(ends.0, ends.1))
        });
        across.into_iter().chain(sides)
    }
}

/// A patch of ground takes in the places where a body overhangs it, and might still be on the platform beside it.
fn landing_margin(patch: &Patch, size: Vec3) -> f32 {
    LANDING_MARGIN + if patch.travels() { 0.0 } else { size.x * 0.5 }
}

/// A patch, and if it is a platform's, the tick of its round at which it is met.
#[derive(Clone, Copy)]
struct End<'a> {
    id: PatchId,
    patch: &'a Patch,
    path: Option<(&'a LiftPath, u32)>,
}

impl End<'_> {
    fn origin(&self) -> Vec3 {
        self.path.map_or(Vec3::ZERO, |(path, clock)| path.position(clock))
    }
}

/// A crossing, with the patch that it leaves, the one that it is aimed at and the one that it lands on.
pub(super) struct Found {
    pub from: PatchId,
    pub aim: PatchId,
    pub to: PatchId,
    pub crossing: Crossing,
}

/// Finds each crossing that has a platform at one end or both. `floors` gives the region that each patch is in.
pub(super) fn find(graph: &Graph, survey: &Survey, floors: &[PatchId]) -> Vec<Found> {
    let mut finder = Finder { graph, survey, floors, sandbox: Sandbox::default(), found: Vec::new() };
    for (number, track) in graph.tracks.iter().enumerate() {
        finder.join_to_ground(track);
        let reach = track.sweep.grown(graph.range.reach(0.0, true).extend(graph.range.rise));
        let partners = graph.tracks[number + 1..].iter().filter(|other| other.sweep.intersects(&reach));
        partners.take(MOST_PARTNERS).for_each(|other| _ = finder.join_platforms([track, other]));
    }
    finder.found
}

struct Finder<'a> {
    graph: &'a Graph,
    survey: &'a Survey<'a>,
    floors: &'a [PatchId],
    sandbox: Sandbox,
    found: Vec<Found>,
}

impl<'a> Finder<'a> {
    fn end(&self, track: &Track, clock: u32) -> Option<End<'a>> {
        let path = self.survey.stage.path_of(track.id)?;
        Some(End { id: track.patch, patch: self.graph.patch(track.patch), path: Some((path, clock)) })
    }

    /// How hard it is to get from one end to the other, if it might be done at all.
    fn effort(&self, from: &Patch, to: &Patch) -> Option<f32> {
        let (edge, far_edge) = from.plot.facing_points(&to.plot);
        let rise = (to.area.min.z - from.area.max.z).max((to.area.max.z - from.area.min.z).min(0.0));
        let gap = ((far_edge - edge).abs() - self.graph.mobility.physique.size.xy()).max(Vec2::ZERO);
        self.graph.range.covers(gap, rise).then(|| edge.distance(far_edge) + rise.abs() * 0.5)
    }

    fn join_to_ground(&mut self, track: &Track) {
        let (graph, top) = (self.graph, self.graph.patch(track.patch));
        // For each patch, and for getting off and getting on, the best moment.
        let mut best = BTreeMap::<(PatchId, bool), (u32, End)>::new();
        for (end, origin) in
            track.samples.iter().filter_map(|&(clock, at)| Some((self.end(track, clock)?, at)))
        {
            let there = top.shifted(origin);
            let hurry =
                if end.path.is_some_and(|(path, clock)| path.halts_at(clock)) { 0.0 } else { TOUCHING * 0.5 };
            graph.search(
                &there.area.grown(graph.range.reach(-graph.range.rise, true).extend(0.0)).column(),
                |id, patch| {
                    for (boards, effort) in
                        [(false, self.effort(&there, patch)), (true, self.effort(patch, &there))]
                    {
                        let Some(effort) = effort.map(|effort| (effort + hurry) as u32) else { continue };
                        let known = best.entry((id, boards)).or_insert((effort, end));
                        if effort < known.0 {
                            *known = (effort, end);
                        }
                    }
                },
            );
        }
        let mut meetings = Vec::from_iter(best);
        meetings.sort_by_key(|&(key, (effort, _))| (effort, key));
        let (mut joined, mut failures) = (BTreeSet::new(), BTreeMap::new());
        for ((id, boards), (effort, platform)) in meetings {
            let (region, ground) =
                ((self.floors[id.index()], boards), End { id, patch: graph.patch(id), path: None });
            let failures = failures.entry(region).or_insert(0);
            let is_wanted =
                effort as f32 <= TOUCHING || (!joined.contains(&region) && *failures < MOST_FAILURES);
            if is_wanted && *failures < 4 * MOST_FAILURES {
                match self.join(if boards { [ground, platform] } else { [platform, ground] }, &[track]) {
                    Some(true) => _ = joined.insert(region),
                    Some(false) => *failures += 1,
                    None => {}
                }
            }
        }
    }

    fn join_platforms(&mut self, tracks: [&Track; 2]) -> Option<()> {
        let paths = [self.end(tracks[0], 0)?.path?.0, self.end(tracks[1], 0)?.path?.0];
        let moments: Vec<[u32; 2]> = if paths.iter().any(|path| path.parked) {
            // Nothing says when it will start, so any two places may come together.
            let [first, second] =
                tracks.map(|track| track.samples.iter().step_by(track.samples.len() / 32 + 1));
            first.flat_map(|a| second.clone().map(move |b| [a.0, b.0])).collect()
        } else {
            let ticks =
                if paths[0].period == paths[1].period { paths[0].period.min(WATCH.0) } else { WATCH.0 };
            (0..ticks).step_by(WATCH.1).map(|tick| paths.map(|path| path.first_tick() + tick)).collect()
        };
        for [a, b] in [[0, 1], [1, 0]] {
            let meetings = moments.iter().filter_map(|clocks| {
                let ends = [self.end(tracks[a], clocks[a])?, self.end(tracks[b], clocks[b])?];
                let [from, to] = ends.map(|end| end.patch.shifted(end.origin()));
                Some((self.effort(&from, &to)? as u32, ends))
            });
            if let Some((_, ends)) = meetings.min_by_key(|meeting| meeting.0) {
                self.join(ends, &[]);
            }
        }
        Some(())
    }

    /// Adds a crossing if one can be made at about the moment when these ends meet, and says whether it can.
    /// `None` if there is nowhere to wait for it that is out of the way of these tracks.
    fn join(&mut self, ends: [End; 2], tracks: &[&Track]) -> Option<bool> {
        let (graph, patches, size) =
            (self.graph, ends.map(|end| end.patch), self.graph.mobility.physique.size);
        let is_clear = |crossing: &Crossing| {
            let waiting = Aabb::standing(crossing.start.extend(patches[0].area.max.z), size)
                .grown(Vec3::new(2.0, 2.0, 0.0));
            let meets = |track: &&Track| {
                let shape = graph.patch(track.patch).deck.map(|deck| deck.bounds).unwrap_or_default();
                track.samples.iter().any(|&(_, origin)| shape.shifted(origin).intersects(&waiting))
            };
            patches[0].travels() || !tracks.iter().any(meets)
        };
        let mut crossings =
            Crossing::all_between(patches, ends.map(|end| end.origin()), size).filter(is_clear).peekable();
        crossings.peek()?;
        let found = crossings.find_map(|crossing| {
            Some((HEAD_STARTS.into_iter().find_map(|early| self.rehearse(&crossing, ends, early))?, crossing))
        });
        self.found.extend(found.map(|(to, crossing)| Found {
            from: ends[0].id,
            aim: ends[1].id,
            to,
            crossing,
        }));
        Some(found.is_some())
    }

    /// The patch that a crossing lands on. That may be any of the region that it is aimed at.
    fn rehearse(&mut self, crossing: &Crossing, ends: [End; 2], early: u32) -> Option<PatchId> {
        let timetable = |id: BodyId, ticks: u32| {
            let end = ends.iter().find(|end| end.patch.platform() == Some(id))?;
            let (path, clock) = end.path?;
            let at =
                |ticks: u32| path.position((clock + ticks) % path.period + path.period - early % path.period);
            let speed = at(ticks) - at(ticks + path.period - 1);
            Some(Platform { id, bounds: end.patch.deck?.bounds.shifted(at(ticks)), speed })
        };
        let ([from, to], mobility) = (ends.map(|end| end.patch), &self.graph.mobility);
        let aboard = from.platform().and_then(|id| timetable(id, 0));
        let body = match aboard {
            Some(platform) => {
                let feet = platform.origin() + crossing.start.extend(from.area.max.z);
                Body { footing: Footing::Solid(platform.id), ..Body::new(feet, mobility.physique) }
            }
            None => self.survey.stand(crossing.start, from.deck)?,
        };
        self.sandbox.fill(&self.survey.fixed, body.position, &timetable, |_| true);
        for deck in [from, to].into_iter().filter_map(Patch::movable_deck) {
            let bounds = timetable(deck.solid.id, 0).map_or(deck.bounds, |platform| platform.bounds);
            self.sandbox.add(bounds, deck.solid, &timetable);
        }
        let mut forecast = Forecast::moving(self.survey.course(), &mut self.sandbox, &timetable);
        let ride = aboard.map_or(Ride::None, |platform| Ride::Aboard(platform.id));
        let traveller = Some(Traveller { body, stride: Stride::default(), ride });
        let traveller = traveller.filter(|_| forecast.course().space.fits(&body))?;
        let (graph, region) = (self.graph, self.floors[ends[1].id.index()]);
        let landing = |landed: &Traveller| {
            let patch = graph.locate(landed.body.position, landed.ride.platform(), &Layout::all_open());
            let is_on =
                landed.ride.platform() == to.platform() && to.holds(landed.body.position, SPACING - 0.5);
            if is_on { Some(ends[1].id) } else { patch.filter(|id| self.floors[id.index()] == region) }
        };
        let arrives = |landed: &Traveller| landing(landed).is_some();
        landing(&crossing.find_leap(graph, to, (traveller, &mobility.gait), &mut forecast, arrives)?.1)
    }
}
