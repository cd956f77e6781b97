//! One enemy in the middle of a decision.

use super::targets::Targets;
use crate::content::{Kind, Mind};
use crate::nav::Routes;
use crate::sim::{Actor, Brain, Random, World};

/// It reads the world, and changes only its own brain and the random generator.
pub(crate) struct Thinker<'a> {
    pub world: &'a World,
    pub actor: &'a Actor,
    pub kind: &'a Kind,
    pub mind: &'a Mind,
    pub targets: &'a Targets,
    pub brain: &'a mut Brain,
    pub random: &'a mut Random,
    pub routes: &'a mut Routes,
}
