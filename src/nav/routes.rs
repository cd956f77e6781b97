//! Routes, kept so that everyone with the same goal shares one. Keeping them never changes a result.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use super::links::Link;
use super::{Graph, Journey, PatchId};

/// Routes are kept until they have this many steps in all, which is 8 MB.
const MOST_STEPS: usize = 1 << 20;
/// However large they are, and however small, the number kept is within these.
const KEPT: (usize, usize) = (16, 256);

#[derive(Clone, Copy)]
struct Step {
    /// Of the whole way to the goal.
    cost: u32,
    link: u32,
}

const NO_WAY: Step = Step { cost: u32::MAX, link: u32::MAX };

/// The way to one patch from every other.
#[derive(Default)]
pub struct Route {
    /// The graph's number and the goal.
    key: (usize, u32),
    last_used: u64,
    steps: Vec<Step>,
}

impl Route {
    /// How far the goal is from a patch, if it can be reached.
    pub fn cost_from(&self, patch: PatchId) -> Option<u32> {
        Some(self.steps[patch.index()].cost).filter(|&cost| cost != NO_WAY.cost)
    }

    pub(super) fn link_from<'a>(&self, patch: PatchId, graph: &'a Graph) -> Option<&'a Link> {
        graph.links.get(self.steps[patch.index()].link as usize)
    }

    /// The nearest point of the first patch along the way that is well apart from the traveller, if any is.
    pub fn landmark(&self, from: PatchId, journey: &Journey) -> Option<Vec3> {
        const APART: Vec3 = Vec3::new(100.0, 48.0, 56.0);
        let patches = std::iter::successors(Some(from), |&patch| {
            self.link_from(patch, journey.graph).map(|link| link.to)
        });
        let mut places =
            patches.skip(1).map(|patch| journey.graph.patch(patch).closest(journey.body.position));
        places.find(|place| (place - journey.body.position).abs().cmpge(APART).any())
    }

    /// Dijkstra's search, backward from the goal.
    fn plan(&mut self, graph: &Graph, goal: PatchId, frontier: &mut BinaryHeap<Reverse<(u32, PatchId)>>) {
        self.steps.clear();
        self.steps.resize(graph.patches.len(), NO_WAY);
        self.steps[goal.index()].cost = 0;
        frontier.push(Reverse((0, goal)));
        while let Some(Reverse((so_far, patch))) = frontier.pop() {
            if so_far > self.steps[patch.index()].cost {
                continue;
            }
            for link in graph.arriving(patch) {
                let Link { from, cost, .. } = graph.links[link as usize];
                let cost = so_far.saturating_add(cost);
                if cost < self.steps[from.index()].cost {
                    self.steps[from.index()] = Step { cost, link };
                    frontier.push(Reverse((cost, from)));
                }
            }
        }
    }
}

/// The routes that were used lately, on one stage.
#[derive(Default)]
pub(crate) struct Routes {
    /// Sorted by key.
    kept: Vec<Route>,
    frontier: BinaryHeap<Reverse<(u32, PatchId)>>,
    uses: u64,
}

impl Routes {
    pub fn to(&mut self, graph: &Graph, goal: PatchId) -> &Route {
        let key = (graph.number, goal.0);
        let at = self.kept.binary_search_by_key(&key, |route| route.key).unwrap_or_else(|_| {
            let mut route = Route { key, ..self.make_room(graph) };
            route.plan(graph, goal, &mut self.frontier);
            let at = self.kept.partition_point(|other| other.key < key);
            self.kept.insert(at, route);
            at
        });
        self.uses += 1;
        self.kept[at].last_used = self.uses;
        &self.kept[at]
    }

    /// A new route, or when enough are kept the stalest one, for its memory.
    fn make_room(&mut self, graph: &Graph) -> Route {
        let full = self.kept.len() >= (MOST_STEPS / graph.patches.len()).clamp(KEPT.0, KEPT.1);
        let stalest = (0..self.kept.len()).filter(|_| full).min_by_key(|&at| self.kept[at].last_used);
        stalest.map(|at| self.kept.remove(at)).unwrap_or_default()
    }
}
