//! Where a kind can go, derived from the height map and its own way of moving, with nothing to author.
//!
//! The places where it can stand are cut into nearly level rectangles, the patches. Links say how to get
//! from one to another; each jump or drop among them has been made once with the real movement code.
//! A route is a table of which link to take in each patch, so everyone with one goal shares it.

mod journey;
mod leap;
mod links;
mod patches;
mod pilot;
mod routes;

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};
use std::thread;

use glam::{Vec2, Vec3, Vec3Swizzles};

pub(crate) use journey::{Berth, Journey};
use links::Link;
pub(crate) use links::facing_points;
pub(crate) use patches::{Patch, is_fixed};
pub(crate) use pilot::Pilot;
pub(crate) use routes::Routes;

use crate::content::{KindId, Stage};
use crate::locomotion::Gait;
use crate::physics::{Aabb, Index, Physique};

/// Everything about a kind that decides where it can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mobility {
    pub physique: Physique,
    pub gait: Gait,
    /// Only players go through doors between rooms.
    pub takes_doors: bool,
}

/// A patch's number in its graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PatchId(u32);

impl PatchId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where one mobility can stand, and how it gets from place to place.
#[derive(Debug)]
pub(crate) struct Graph {
    /// Tells this graph from the stage's others.
    number: usize,
    mobility: Mobility,
    patches: Vec<Patch>,
    index: Index<PatchId>,
    /// Sorted by the patch that they lead to.
    links: Vec<Link>,
    /// Where each patch's arriving links begin, and then where the last patch's end.
    arrivals: Vec<u32>,
    /// The two ends of every link, in order.
    departures: OnceLock<Vec<(PatchId, PatchId)>>,
}

impl Graph {
    fn new(number: usize, stage: &Stage, mobility: Mobility) -> Self {
        let survey = patches::Survey::new(stage, mobility);
        let patches = survey.patches();
        let mut index = Index::default();
        for (id, patch) in (0..).map(PatchId).zip(&patches) {
            index.insert(patch.area, id);
        }
        let mut graph = Self {
            number,
            mobility,
            patches,
            index,
            links: Vec::new(),
            arrivals: Vec::new(),
            departures: OnceLock::new(),
        };
        graph.links = links::find(&graph, survey);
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

    /// For each patch, whether it can be got to from `seeds`, or if not `forward` whether they can from it,
    /// by way of patches that `allowed` picks.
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
                let leaving = departures[departures.partition_point(|ends| ends.0 < id)..]
                    .iter()
                    .take_while(|ends| ends.0 == id);
                frontier.extend(leaving.map(|ends| ends.1));
            } else {
                frontier.extend(self.arriving(id).map(|link| self.links[link as usize].from));
            }
        }
        found
    }

    /// The numbers of the links that lead to a patch.
    fn arriving(&self, id: PatchId) -> std::ops::Range<u32> {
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

    fn nearest(&self, feet: Vec3, within: Vec3) -> Option<PatchId> {
        let mut best = None;
        self.search(&Aabb::between(feet, feet).grown(within), |id, patch| {
            let off = (patch.closest(feet) - feet).abs();
            let rank = ((off.x + off.y + 2.0 * off.z).to_bits(), id);
            best = Some(best.map_or(rank, |best| rank.min(best)));
        });
        best.map(|(_, id)| id)
    }
}

/// A stage's graphs, each made when it is first needed and shared by every kind that moves alike.
#[derive(Debug)]
pub(crate) struct Atlas {
    graphs: Vec<(Mobility, OnceLock<Graph>)>,
    /// For each kind, the numbers of its graphs as an enemy and as a player.
    of_kind: Vec<[usize; 2]>,
}

impl Atlas {
    pub fn new(stage: &Stage) -> Self {
        let mut graphs: Vec<(Mobility, _)> = Vec::new();
        let mut number_of = |mobility| {
            graphs.iter().position(|known| known.0 == mobility).unwrap_or_else(|| {
                graphs.push((mobility, OnceLock::new()));
                graphs.len() - 1
            })
        };
        let of_kind = stage.library.kinds().map(|(_, kind)| {
            let (physique, gait) = (kind.scaled_physique(), kind.gait.unwrap_or(Gait::STILL));
            [false, !stage.doors.is_empty()]
                .map(|takes_doors| number_of(Mobility { physique, gait, takes_doors }))
        });
        Self { of_kind: of_kind.collect(), graphs }
    }

    pub fn graph(&self, stage: &Stage, kind: KindId, is_player: bool) -> &Graph {
        self.numbered(stage, self.number_of(kind, is_player))
    }

    /// Makes the graphs of these kinds now, on every core.
    pub fn prepare(&self, stage: &Stage, travellers: impl Iterator<Item = (KindId, bool)>) {
        let wanted: BTreeSet<_> =
            travellers.map(|(kind, is_player)| self.number_of(kind, is_player)).collect();
        let threads = thread::available_parallelism().map_or(1, usize::from).min(wanted.len());
        let wanted = Mutex::new(wanted);
        let next = || wanted.lock().ok()?.pop_first();
        thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| std::iter::from_fn(next).for_each(|number| _ = self.numbered(stage, number)));
            }
        });
    }

    fn number_of(&self, kind: KindId, is_player: bool) -> usize {
        self.of_kind[kind.index()][usize::from(is_player)]
    }

    fn numbered(&self, stage: &Stage, number: usize) -> &Graph {
        let (mobility, graph) = &self.graphs[number];
        graph.get_or_init(|| Graph::new(number, stage, *mobility))
    }
}

/// The nearest point of an area's ground plan, keeping `margin` from its sides where it is big enough.
#[inline]
fn inside(area: &Aabb, point: Vec2, margin: f32) -> Vec2 {
    area.nearest_inside(point.extend(0.0), Vec3::splat(margin)).xy()
}
