//! Routes, kept so that everyone with the same goal shares one. Keeping them never changes a result.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use super::forecast::Sandbox;
use super::graph::{Graph, Link};
use super::journey::Journey;
use super::layout::{Outlook, OutlookKey, Setting};
use super::patches::PatchId;

/// Routes are kept until they have this many steps in all, which is 8 MB.
const MOST_STEPS: usize = 1 << 20;
/// At least this many routes are kept, however large.
const FEWEST_KEPT: usize = 16;
/// At most this many routes are kept, however small.
const MOST_KEPT: usize = 256;
/// Enough capacity for the search's open set on all but a huge stage.
const USUAL_FRONTIER: usize = 1024;
/// Enough solids for all but a crowded forecast.
const USUAL_SOLIDS: usize = 64;

#[derive(Clone, Copy)]
struct Step {
    /// The cost of the whole way to the goal.
    cost: u32,
    link: u32,
}

const NO_WAY: Step = Step { cost: u32::MAX, link: u32::MAX };

/// The way to one patch from every other.
#[derive(Clone, Copy)]
pub(crate) struct Route<'a> {
    steps: &'a [Step],
}

impl Route<'_> {
    /// How far the goal is from a patch, if it can be reached.
    pub fn cost_from(&self, patch: PatchId) -> Option<u32> {
        Some(self.steps[patch.index()].cost).filter(|&cost| cost != NO_WAY.cost)
    }

    pub(super) fn link_from<'a>(&self, patch: PatchId, graph: &'a Graph) -> Option<&'a Link> {
        graph.links.get(self.steps[patch.index()].link as usize)
    }

    /// The links from a patch to the goal, in order.
    fn links(self, from: PatchId, graph: &Graph) -> impl Iterator<Item = &Link> {
        std::iter::successors(self.link_from(from, graph), move |link| self.link_from(link.to, graph))
    }

    /// The fixtures that bar the way from a patch under another outlook, in the order that they are met, each with
    /// the patch before it. A goal on a lift that is parked is barred by that.
    pub fn bars(
        self,
        from: PatchId,
        graph: &Graph,
        outlook: Outlook,
    ) -> impl Iterator<Item = (u32, PatchId)> {
        let last = self.links(from, graph).last().map_or(from, |link| link.to);
        let is_parked = |&deck: &u32| matches!(outlook.setting(deck), Some(Setting::Parked(_)));
        let parked = graph.patch(last).deck.map(|deck| deck.number).filter(is_parked);
        self.links(from, graph)
            .filter_map(move |link| Some((graph.bar_to(link, &outlook)?, link.from)))
            .chain(parked.map(|deck| (deck, last)))
    }

    /// The nearest point of the first patch along the way that is well apart from the traveller, if any is.
    pub fn landmark(&self, from: PatchId, journey: &Journey) -> Option<Vec3> {
        const APART: Vec3 = Vec3::new(100.0, 48.0, 56.0);
        let patches = self.links(from, journey.graph).map(|link| journey.graph.patch(link.to));
        let mut places =
            patches.filter(|patch| !patch.travels()).map(|patch| patch.closest(journey.body.position));
        places.find(|place| (place - journey.body.position).abs().cmpge(APART).any())
    }
}

/// A route's goal, its graph and its outlook.
type Key = (PatchId, usize, OutlookKey);

/// The routes that were used lately, on one stage. When there are enough, they are all forgotten.
#[derive(Default)]
pub(crate) struct Routes {
    /// In order, each with where its steps begin.
    kept: Vec<(Key, usize)>,
    steps: Vec<Step>,
    frontier: BinaryHeap<Reverse<(u32, PatchId)>>,
    pub(super) sandbox: Sandbox,
}

impl Routes {
    /// Allocates up front all the memory that it is likely to need.
    pub fn roomy() -> Self {
        let mut sandbox = Sandbox::default();
        sandbox.reserve(USUAL_SOLIDS);
        Self {
            kept: Vec::with_capacity(MOST_KEPT),
            steps: Vec::with_capacity(MOST_STEPS),
            frontier: BinaryHeap::with_capacity(USUAL_FRONTIER),
            sandbox,
        }
    }

    #[inline]
    pub fn to(&mut self, graph: &Graph, outlook: &Outlook, goal: PatchId) -> Route<'_> {
        self.with_sandbox(graph, outlook, goal).0
    }

    #[inline]
    pub(super) fn with_sandbox(
        &mut self,
        graph: &Graph,
        outlook: &Outlook,
        goal: PatchId,
    ) -> (Route<'_>, &mut Sandbox) {
        let key = (goal, graph.number, outlook.key());
        let start = match self.kept.binary_search_by(|kept| kept.0.cmp(&key)) {
            Ok(at) => self.kept[at].1,
            Err(_) => self.plan(graph, outlook, key),
        };
        (Route { steps: &self.steps[start..start + graph.patches.len()] }, &mut self.sandbox)
    }

    /// Adds a route by Dijkstra's search, backward from the goal, and says where its steps begin.
    #[cold]
    fn plan(&mut self, graph: &Graph, outlook: &Outlook, key: Key) -> usize {
        let is_large = self.kept.len() >= FEWEST_KEPT && self.steps.len() + graph.patches.len() > MOST_STEPS;
        if is_large || self.kept.len() == MOST_KEPT {
            self.kept.clear();
            self.steps.clear();
        }
        let (goal, start) = (key.0, self.steps.len());
        self.kept.insert(self.kept.partition_point(|other| other.0 < key), (key, start));
        self.steps.resize(start + graph.patches.len(), NO_WAY);
        let steps = &mut self.steps[start..];
        steps[goal.index()].cost = 0;
        self.frontier.push(Reverse((0, goal)));
        while let Some(Reverse((so_far, patch))) = self.frontier.pop() {
            if so_far > steps[patch.index()].cost {
                continue;
            }
            for number in graph.arriving(patch) {
                let link = &graph.links[number as usize];
                let cost = so_far.saturating_add(link.cost);
                if cost < steps[link.from.index()].cost
                    && outlook.spans(link.x)
                    && !outlook.avoids(link.from, link.to)
                    && graph.bar_to(link, outlook).is_none()
                {
                    steps[link.from.index()] = Step { cost, link: number };
                    self.frontier.push(Reverse((cost, link.from)));
                }
            }
        }
        start
    }
}
