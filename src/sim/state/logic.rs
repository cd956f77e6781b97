//! What a stage's rules remember from tick to tick.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Actor, Anchor};
use crate::content::logic::{Incident, Subject, Value, VarId};
use crate::content::{Colour, Diagnostic, KindId, MoveId, Stage};
use crate::input::Buttons;
use crate::nav::Pilot;
use crate::physics::{BodyId, unsigned_zeros};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Logic {
    /// Ticks of play. Unlike the world's tick it stops for dialogue, and races through a cutscene that is skipped.
    pub clock: u32,
    /// Those that have been set, by whose they are. The stage's and the game's are nobody's.
    pub variables: BTreeMap<(Option<Subject>, VarId), Value>,
    /// One for each of the stage's rules.
    pub latches: Vec<Latch>,
    pub notes: BTreeMap<BodyId, Notes>,
    /// The lists of commands that are waiting, oldest first.
    pub jobs: Vec<Job>,
    /// What has happened since the rules were last looked at.
    pub incidents: Vec<(Incident, Roles)>,
    /// Bodies that have left the world while a job has them in a role, as they last were.
    pub departed: Vec<Actor>,
    /// Whether anyone has been on another team than the usual one. Until then only players can be an enemy's foes.
    pub has_sides: bool,
    /// Whether a rule or a script has failed. Play goes no further.
    pub is_halted: bool,
    /// Why. It names files, which differ from one computer to another.
    #[serde(skip)]
    pub fault: Option<Arc<Diagnostic>>,
}

impl Logic {
    pub fn new(stage: &Stage) -> Self {
        Self { latches: vec![Latch::default(); stage.rules.len()], ..Self::default() }
    }

    pub fn forget_variables_of(&mut self, id: BodyId) {
        let holder = Some(Subject::Body(id));
        self.variables.extract_if((holder, VarId::FIRST)..=(holder, VarId::LAST), |_, _| true).for_each(drop);
    }
}

/// Where a list of commands is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// The stage's rule of this number.
    Stage(u16),
    /// A kind's rule.
    Kind(KindId, u16),
    Frame(KindId, MoveId, u8),
    /// The script of a kind's mind, in one phase.
    Mind(KindId, u8),
}

/// How one rule stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Latch {
    /// Whether its trigger held on the last tick: a bit for each seat if it is about players, and otherwise one.
    pub held: u8,
    /// Whether it has acted, and does not repeat.
    pub is_spent: bool,
}

/// Who takes part in one acting of a rule.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Roles {
    pub me: Subject,
    pub other: Subject,
    /// The seat that set it off or last made a choice, if any did.
    pub seat: Option<u8>,
    pub damage: u16,
}

impl Roles {
    pub fn new(me: Subject, other: Subject) -> Self {
        let seat = [me, other]
            .into_iter()
            .find_map(|it| if let Subject::Seat(seat) = it { Some(seat) } else { None });
        Self { me, other, seat, damage: 0 }
    }
}

/// A list of commands that is under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub source: Source,
    /// The position of its next op, and the clock at which it goes on to that.
    pub next: usize,
    pub wakes_at: u32,
    pub roles: Roles,
    /// It ends when this body is gone.
    pub owner: Option<BodyId>,
    /// The rounds that are left of each count that it is in, the innermost last.
    pub counts: Vec<u32>,
    /// How many cutscenes it is inside.
    pub cutscenes: u8,
    /// Whether the dialogue that is open is its own.
    pub is_asking: bool,
    /// The line that was last chosen in the shop that it is in.
    pub cursor: Option<usize>,
}

impl Job {
    pub fn new(source: Source, roles: Roles, owner: Option<BodyId>) -> Self {
        let counts = Vec::new();
        Self {
            source,
            next: 0,
            wakes_at: 0,
            roles,
            owner,
            counts,
            cutscenes: 0,
            is_asking: false,
            cursor: None,
        }
    }
}

/// What rules have to do with one body.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    /// The clock on the tick before its rules were first looked at.
    pub born_at: Option<u32>,
    pub latches: Vec<(Source, Latch)>,
    pub errand: Option<Errand>,
    /// The buttons that are taken from it.
    pub held: Buttons,
    /// The number of an animation to show in place of standing still, and its age when that began.
    pub animation: Option<(usize, u32)>,
    pub tint: Option<Colour>,
}

/// Where a body has been sent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Errand {
    pub to: Anchor,
    pub manner: Manner,
    pub pilot: Pilot,
    /// Where it was when it was last seen to be getting somewhere, and how many ticks ago.
    #[serde(serialize_with = "unsigned_zeros")]
    pub last_at: Vec3,
    pub stalled: u16,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Manner {
    Walk,
    Run,
    /// In a straight line, at this speed.
    Slide(f32),
}
