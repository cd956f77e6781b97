//! Where a kind can go, derived from the height map and its own way of moving, with nothing to author.
//!
//! The places where it can stand are cut into nearly level rectangles, the patches. Links say how to get
//! from one to another; each jump or drop among them has been made once with the real movement code.
//! A route is a table of which link to take in each patch, so everyone with one goal shares it.

mod graph;
mod journey;
mod leap;
mod links;
mod patches;
mod pilot;
mod routes;

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};
use std::thread;

use graph::inside;
pub(crate) use graph::{Graph, PatchId};
pub(crate) use journey::{AT_STOP, Berth, Journey};
pub(crate) use links::facing_points;
use patches::{Mobility, Survey};
pub(crate) use patches::{Patch, is_fixed};
pub(crate) use pilot::Pilot;
pub(crate) use routes::Routes;

use crate::content::{KindId, Stage};
use crate::locomotion::Gait;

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

    /// Makes the graphs of these kinds now, on this many threads, counting the caller's.
    pub fn prepare(&self, stage: &Stage, travellers: impl Iterator<Item = (KindId, bool)>, threads: usize) {
        let wanted: BTreeSet<_> =
            travellers.map(|(kind, is_player)| self.number_of(kind, is_player)).collect();
        let threads = threads.min(wanted.len());
        let wanted = Mutex::new(wanted);
        let next = || wanted.lock().ok()?.pop_first();
        let work = || std::iter::from_fn(next).for_each(|number| _ = self.numbered(stage, number));
        thread::scope(|scope| {
            (1..threads).for_each(|_| _ = scope.spawn(work));
            work();
        });
    }

    fn number_of(&self, kind: KindId, is_player: bool) -> usize {
        self.of_kind[kind.index()][usize::from(is_player)]
    }

    fn numbered(&self, stage: &Stage, number: usize) -> &Graph {
        let (mobility, graph) = &self.graphs[number];
        graph.get_or_init(|| {
            let survey = Survey::new(stage, *mobility);
            Graph::new(number, *mobility, survey.patches(), |graph| links::find(graph, survey))
        })
    }
}
