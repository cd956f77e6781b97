//! How practice is arranged.

use serde::{Deserialize, Serialize};

use crate::content::KindId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stance {
    #[default]
    Stand,
    Block,
    Jump,
    Fight,
}

impl Stance {
    pub const ALL: [Self; 4] = [Self::Stand, Self::Block, Self::Jump, Self::Fight];
}

/// How practice is arranged. While there is one, players' health comes back and they lose no lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub dummy: Option<KindId>,
    pub stance: Stance,
}
