//! An enemy's temperament.

use std::sync::Arc;

use crate::content::MoveId;
use crate::content::logic::Program;

/// How an enemy fights, in one phase of its health.
#[derive(Clone, Debug)]
pub(crate) struct Mind {
    pub below: f32,
    pub say: Option<String>,
    pub distance: f32,
    pub wait: (u16, u16),
    pub attacks: Vec<Attack>,
    pub combo: f32,
    pub block: f32,
    pub counter: f32,
    pub retreat: u16,
    pub pace: f32,
    pub runs: bool,
    pub weapons: bool,
    pub spread: u16,
    pub retreat_distance: f32,
    pub patience: u16,
    pub guard_ticks: u16,
    pub maul_ticks: u16,
    pub throw_range: [f32; 2],
    pub wake: f32,
    pub script: Option<Arc<Program>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    pub id: MoveId,
    pub weight: u16,
    pub range: Option<[f32; 2]>,
}

impl Default for Mind {
    fn default() -> Self {
        Self {
            below: 1.0,
            say: None,
            distance: 56.0,
            wait: (30, 90),
            attacks: Vec::new(),
            combo: 0.0,
            block: 0.0,
            counter: 0.0,
            retreat: 0,
            pace: 1.0,
            runs: false,
            weapons: false,
            spread: 64,
            retreat_distance: 1.6,
            patience: 180,
            guard_ticks: 28,
            maul_ticks: 24,
            throw_range: [24.0, 96.0],
            wake: 0.5,
            script: None,
        }
    }
}
