//! Where one way of moving can stand, and the links from place to place.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::layout::{Layout, Outlook, Setting};
use super::leap::{Leap, Range};
use super::mobility::Mobility;
use super::patches::{Patch, PatchId, Spot};
use crate::content::Stage;
use crate::physics::{Aabb, BodyId, Index};

/// Someone who stands within this of a patch is on it.
pub(super) const CLOSE: Vec3 = Vec3::new(2.0, 2.0, 4.0);
pub(super) const WIDE: Vec3 = Vec3::new(32.0, 32.0, f32::INFINITY);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub from: PatchId,
    pub to: PatchId,
    pub way: Way,
    pub cost: u32,
    /// The ticks in which anyone who can make it will have had the chance.
    pub patience: u16,
    /// The stretch of x in which it can be made.
    pub x: [f32; 2],
    /// The fixture that is in its way while it is there.
    pub barrier: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Way {
    /// Walk to this part of the next patch.
    Walk(Aabb),
    /// Go to the point, then leap.
    Leap(Vec2, Leap),
    /// Go to the point, then push this way in y.
    Climb(Vec2, i8),
    /// Get on or off a platform when the moment comes, aiming at this patch. Its speed may carry one farther.
    Transfer(Crossing, PatchId),
    /// Go to the point, which is in a doorway.
    Door(Vec2),
}

/// Where to wait for a platform, and where to land. Each is measured as its own patch is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub start: Vec2,
    pub landing: Vec2,
    /// The origins of the two patches when it was rehearsed.
    pub origins: [Vec3; 2],
}

/// Where a platform goes.
#[derive(Debug)]
pub(super) struct Track {
    pub patch: PatchId,
    pub id: BodyId,
    /// Holds all of it, wherever it is.
    pub sweep: Aabb,
    /// Ticks that stand for its whole round, and its origin on each. One with no path has none.
    pub samples: Vec<(u32, Vec3)>,
}

/// Where one mobility can stand, and how it gets from place to place.
#[derive(Debug)]
pub(crate) struct Graph {
    /// Tells this graph from the stage's others.
    pub(super) number: usize,
    pub(super) mobility: Mobility,
    pub(super) range: Range,
    pub(super) patches: Vec<Patch>,
    /// The patches that stay where they are.
    index: Index<PatchId>,
    /// In order of id.
    pub(super) tracks: Vec<Track>,
    /// Sorted by the patch that they lead to.
    pub(super) links: Vec<Link>,
    /// Where each patch's arriving links begin, and then where the last patch's end.
    arrivals: Vec<u32>,
    /// The two ends of every link, in order.
    departures: OnceLock<Vec<(PatchId, PatchId)>>,
}

impl Graph {
    /// A graph of these patches, with the links that `find_links` gives between them.
    pub(super) fn new(
        stage: &Stage,
        (number, mobility): (usize, Mobility),
        patches: Vec<Patch>,
        find_links: impl FnOnce(&Self) -> Vec<Link>,
    ) -> Self {
        let (mut index, mut tracks) = (Index::default(), Vec::new());
        for (id, patch) in (0..).map(PatchId).zip(&patches) {
            match patch.deck.filter(|_| patch.travels()) {
                Some(deck) => tracks.push(Track::new(stage, id, deck.solid.id, &deck.bounds)),
                None => _ = index.insert(patch.area, id),
            }
        }
        let range = Range::new(&mobility.gait, &mobility.physique, stage.gravity);
        let (links, arrivals, departures) = Default::default();
        let mut graph = Self { number, mobility, range, patches, index, tracks, links, arrivals, departures };
        graph.links = find_links(&graph);
        graph.links.sort_by_key(|link| link.to);
        let first_arrival = |id| graph.links.partition_point(|link| link.to.index() < id) as u32;
        graph.arrivals = (0..=graph.patches.len()).map(first_arrival).collect();
        graph
    }

    pub fn patch(&self, id: PatchId) -> &Patch {
        &self.patches[id.index()]
    }

    /// The patches that stay where they are.
    pub fn patches(&self) -> impl Iterator<Item = (PatchId, &Patch)> {
        (0..).map(PatchId).zip(&self.patches).filter(|(_, patch)| !patch.travels())
    }

    /// The top of a platform.
    pub fn top_of(&self, platform: BodyId) -> Option<PatchId> {
        self.tracks.binary_search_by_key(&platform, |track| track.id).ok().map(|at| self.tracks[at].patch)
    }

    /// Flood fill from `seeds` through the patches that `allowed` picks, along links if `forward` and
    /// otherwise against them. It takes every gate to be open and every lift to run.
    pub fn spread(
        &self,
        seeds: impl IntoIterator<Item = PatchId>,
        forward: bool,
        allowed: impl Fn(&Patch) -> bool,
    ) -> BTreeSet<PatchId> {
        let (mut found, mut frontier) = (BTreeSet::new(), Vec::from_iter(seeds));
        let departures = self.departures.get_or_init(|| {
            let mut ends: Vec<_> = self.links.iter().map(|link| (link.from, link.to)).collect();
            ends.sort_unstable();
            ends
        });
        while let Some(id) = frontier.pop() {
            if !allowed(self.patch(id)) || !found.insert(id) {
                continue;
            }
            if forward {
                let leaving = &departures[departures.partition_point(|ends| ends.0 < id)..];
                frontier.extend(leaving.iter().take_while(|ends| ends.0 == id).map(|ends| ends.1));
            } else {
                frontier.extend(self.arriving(id).map(|link| self.links[link as usize].from));
            }
        }
        found
    }

    /// The numbers of the links that lead to a patch.
    pub(super) fn arriving(&self, id: PatchId) -> std::ops::Range<u32> {
        self.arrivals[id.index()]..self.arrivals[id.index() + 1]
    }

    /// The fixture that keeps a link from being used.
    #[inline]
    pub(super) fn bar_to(&self, link: &Link, outlook: &Outlook) -> Option<u32> {
        let ends = [link.from, link.to].map(|id| self.patch(id));
        let shut = link.barrier.filter(|barrier| outlook.is_shut(barrier));
        shut.or_else(|| outlook.bar_to(ends[1])).or_else(|| {
            let Way::Transfer(crossing, aim) = link.way else { return None };
            let ends = [ends[0], self.patch(aim)];
            let (parked, origins) = crossing.halted(ends, outlook)?;
            let is_as_rehearsed = (0..2).all(|end| origins[end].distance(crossing.origins[end]) <= 2.0);
            let [from, to] = [0, 1].map(|end| ends[end].shifted(origins[end]));
            (!is_as_rehearsed && !self.range.easily_joins(&from, &to)).then_some(parked)
        })
    }

    /// Calls `visit` with each patch that stays where it is and reaches into `area`.
    pub fn search(&self, area: &Aabb, mut visit: impl FnMut(PatchId, &Patch)) {
        self.index.search(area, |_, id| {
            if self.patch(id).plot.reaches_into(area) {
                visit(id, self.patch(id));
            }
        });
    }

    /// Calls `visit` with a spot on each patch that is in an area or passes through it, and with where that is
    /// then. Each is near to `near`.
    pub fn spots_in(&self, area: &Aabb, near: Vec3, outlook: &Outlook, mut visit: impl FnMut(Spot, Vec3)) {
        const MARGIN: f32 = 6.0;
        let area = area.grown(Vec3::Z * 0.5);
        self.search(&area, |patch, found| {
            let at = found.place_in(&area, near, MARGIN);
            if outlook.bar_to(found).is_none() {
                visit(Spot { patch, at }, at);
            }
        });
        for track in self.tracks.iter().filter(|track| track.sweep.grown(Vec3::Z).intersects(&area)) {
            let top = self.patch(track.patch);
            let (parked, samples) = match top.deck.and_then(|deck| outlook.setting(deck.number)) {
                Some(Setting::Away) => continue,
                Some(Setting::Parked(origin)) => (Some(origin.as_vec3()), &[][..]),
                _ => (None, &track.samples[..]),
            };
            let origins = samples.iter().map(|sample| sample.1).chain(parked);
            let inside = origins.filter(|&origin| top.shifted(origin).reaches_into(&area)).map(|origin| {
                (top.shifted(origin).place_in(&area, top.centre() + origin, MARGIN) - origin, origin)
            });
            if let Some((at, origin)) = inside.min_by_key(|(at, _)| at.xy().length_squared() as u32) {
                visit(Spot { patch: track.patch, at }, at + origin);
            }
        }
    }

    /// The nearest patch to `feet` that stays where it is and that nothing bars.
    pub(super) fn nearest(&self, feet: Vec3, within: Vec3, outlook: &Outlook) -> Option<PatchId> {
        let mut best = None;
        self.index.search(&Aabb::between(feet, feet).grown(within), |_, id| {
            let off = (self.patch(id).closest(feet) - feet).abs();
            if off.xy().cmple(within.xy() + 1.0).all() && outlook.bar_to(self.patch(id)).is_none() {
                let rank = ((off.x + off.y + 2.0 * off.z).to_bits(), id);
                best = Some(best.map_or(rank, |best| rank.min(best)));
            }
        });
        best.map(|(_, id)| id)
    }

    /// The patch that someone at `feet` is on, or failing that the nearest. `aboard` is the platform under them.
    #[inline]
    pub fn locate(&self, feet: Vec3, aboard: Option<BodyId>, outlook: &Outlook) -> Option<PatchId> {
        let top = aboard.and_then(|platform| self.top_of(platform));
        top.or_else(|| self.nearest(feet, CLOSE, outlook)).or_else(|| self.nearest(feet, WIDE, outlook))
    }

    /// The patch of a place that the stage names.
    pub fn patch_at(&self, stage: &Stage, place: Vec3) -> Option<PatchId> {
        self.locate(place, stage.platform_under(place), &Layout::all_open())
    }
}

impl Crossing {
    /// If a platform at either end is parked: its number, and the origins of both ends as they then are.
    pub(super) fn halted(&self, ends: [&Patch; 2], outlook: &Outlook) -> Option<(u32, [Vec3; 2])> {
        let parked =
            ends.map(|patch| match patch.deck.map(|deck| (deck.number, outlook.setting(deck.number))) {
                Some((number, Some(Setting::Parked(origin)))) => Some((number, origin.as_vec3())),
                _ => None,
            });
        let origins = [0, 1].map(|end| parked[end].map_or(self.origins[end], |(_, origin)| origin));
        Some((parked[1].or(parked[0])?.0, origins))
    }
}

impl Track {
    fn new(stage: &Stage, patch: PatchId, id: BodyId, shape: &Aabb) -> Self {
        let path = stage.path_of(id);
        let anywhere = Aabb::between(Vec3::ZERO, stage.terrain.size().as_vec2().extend(0.0)).column();
        let sweep = path.map_or(anywhere, |path| path.range_of(shape));
        let samples = path.iter().flat_map(|path| path.samples().map(|clock| (clock, path.position(clock))));
        Self { patch, id, sweep, samples: samples.collect() }
    }
}
