//! Where one way of moving can stand, and the links from place to place.

use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::leap::Leap;
use super::patches::{Mobility, Patch};
use crate::physics::{Aabb, Index};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub from: PatchId,
    pub to: PatchId,
    pub way: Way,
    pub cost: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Way {
    /// Walk to this part of the next patch.
    Walk(Aabb),
    /// Go to the point, then leap.
    Leap(Vec2, Leap),
    /// Go to the point, then push this way in y.
    Climb(Vec2, i8),
    /// Stay on the lift.
    Ride,
    /// Go to the point, which is in a doorway.
    Door(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PatchId(pub(super) u32);

impl PatchId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where one mobility can stand, and how it gets from place to place.
#[derive(Debug)]
pub(crate) struct Graph {
    /// Tells this graph from the stage's others.
    pub(super) number: usize,
    pub(super) mobility: Mobility,
    pub(super) patches: Vec<Patch>,
    index: Index<PatchId>,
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
        number: usize,
        mobility: Mobility,
        patches: Vec<Patch>,
        find_links: impl FnOnce(&Self) -> Vec<Link>,
    ) -> Self {
        let mut index = Index::default();
        for (id, patch) in (0..).map(PatchId).zip(&patches) {
            index.insert(patch.area, id);
        }
        let (links, arrivals, departures) = Default::default();
        let mut graph = Self { number, mobility, patches, index, links, arrivals, departures };
        graph.links = find_links(&graph);
        graph.links.sort_by_key(|link| link.to);
        let first_arrival = |id| graph.links.partition_point(|link| link.to.index() < id) as u32;
        graph.arrivals = (0..=graph.patches.len()).map(first_arrival).collect();
        graph
    }

    pub fn patch(&self, id: PatchId) -> &Patch {
        &self.patches[id.index()]
    }

    pub fn patches(&self) -> impl Iterator<Item = (PatchId, &Patch)> {
        (0..).map(PatchId).zip(&self.patches)
    }

    /// Flood fill from `seeds` through the patches that `allowed` picks, along links if `forward` and
    /// otherwise against them. Returns, for each patch, whether it was reached.
    pub fn spread(
        &self,
        seeds: impl IntoIterator<Item = PatchId>,
        forward: bool,
        allowed: impl Fn(&Patch) -> bool,
    ) -> Vec<bool> {
        let (mut found, mut frontier) = (vec![false; self.patches.len()], Vec::from_iter(seeds));
        let departures = self.departures.get_or_init(|| {
            let mut ends: Vec<_> = self.links.iter().map(|link| (link.from, link.to)).collect();
            ends.sort_unstable();
            ends
        });
        while let Some(id) = frontier.pop() {
            if !allowed(self.patch(id)) || std::mem::replace(&mut found[id.index()], true) {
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

    /// Calls `visit` with each patch that reaches into `area`.
    pub fn search(&self, area: &Aabb, mut visit: impl FnMut(PatchId, &Patch)) {
        self.index.search(area, |_, id| visit(id, self.patch(id)));
    }

    /// The patch that someone standing at `feet` is on, or failing that the nearest.
    pub fn locate(&self, feet: Vec3) -> Option<PatchId> {
        const CLOSE: Vec3 = Vec3::new(2.0, 2.0, 4.0);
        const WIDE: Vec3 = Vec3::new(32.0, 32.0, f32::INFINITY);
        self.nearest(feet, CLOSE).or_else(|| self.nearest(feet, WIDE))
    }

    /// The patch at `feet` that is always there and does no harm.
    pub fn locate_safe(&self, feet: Vec3) -> Option<PatchId> {
        self.nearest(feet, Vec3::new(2.0, 2.0, 8.5)).filter(|&id| self.patch(id).is_safe())
    }

    pub(super) fn nearest(&self, feet: Vec3, within: Vec3) -> Option<PatchId> {
        let mut best = None;
        self.search(&Aabb::between(feet, feet).grown(within), |id, patch| {
            let off = (patch.closest(feet) - feet).abs();
            let rank = ((off.x + off.y + 2.0 * off.z).to_bits(), id);
            best = Some(best.map_or(rank, |best| rank.min(best)));
        });
        best.map(|(_, id)| id)
    }
}

/// The nearest point of an area's ground plan, keeping `margin` from its sides where it is big enough.
#[inline]
pub(super) fn inside(area: &Aabb, point: Vec2, margin: f32) -> Vec2 {
    area.nearest_inside(point.extend(0.0), Vec3::splat(margin)).xy()
}
