//! Where one hero can get to in a stage, and the issues that are found from that.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};
use serde::Serialize;

use super::bound;
use crate::content::{Kind, KindId, Severity, Stage};
use crate::nav::{Atlas, Graph, Layout, PatchId};
use crate::physics::Aabb;

/// Of each sort of finding, this many are reported.
pub const MOST_OF_A_SORT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sort {
    UnreachableExit,
    UnreachableTrigger,
    /// A stage of a game's campaign has no start, or no way to end.
    Endless,
    /// The bot did not clear it.
    BotStopped,
    SeparatedWave,
    /// A place can be entered, but neither left nor died in.
    Hollow,
    UnreachablePickup,
    NarrowPit,
    HiddenGround,
}

/// One playable kind's view of a stage.
pub(crate) struct Walker<'a> {
    pub stage: &'a Stage,
    pub atlas: &'a Atlas,
    pub kind: &'a Kind,
    pub start: Vec3,
    pub graph: &'a Graph,
    /// The patches that there is a route to from the start, with every gate open and every lift running.
    pub reached: BTreeSet<PatchId>,
    pub bound: std::cell::OnceCell<Option<bound::Bound>>,
}

/// A finding before it is given its place in the file.
pub(crate) struct Issue {
    pub sort: Sort,
    pub severity: Severity,
    pub at: Vec3,
    pub subject: Subject,
    pub message: String,
    pub why: Option<String>,
}

/// What in the file a finding is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Stage,
    Exit,
    /// A field of the wave of this number.
    Wave(usize, &'static str),
    Object(usize),
    Rule(usize),
    /// Whichever shape made the ground here.
    Ground(Vec2),
}

impl<'a> Walker<'a> {
    pub fn new(stage: &'a Stage, atlas: &'a Atlas, hero: KindId) -> Option<Self> {
        let (start, kind) = (stage.start?, stage.library.kind(hero));
        kind.gait?;
        let graph = atlas.graph(stage, hero, true);
        let reached = graph.spread(graph.patch_at(stage, start), true, |_| true);
        Some(Self { stage, atlas, kind, start, graph, reached, bound: Default::default() })
    }

    /// The patches that are in an area, or pass through it.
    pub fn patches_in(&self, area: &Aabb) -> Vec<PatchId> {
        let mut found = Vec::new();
        self.graph.spots_in(area, self.start, &Layout::all_open(), |spot, _| found.push(spot.patch));
        found.sort();
        found
    }

    pub fn reaches(&self, area: &Aabb) -> bool {
        self.patches_in(area).iter().any(|id| self.reached.contains(id))
    }
}

/// A place as messages give it.
pub fn coordinates(at: Vec3) -> String {
    format!("({:.0}, {:.0})", at.x.floor(), at.y.floor())
}
