//! What may be hiding the fighters of one frame.

use glam::IVec2;

use crate::physics::BodyId;

#[derive(Default)]
pub(super) struct Cover {
    /// The decks that are drawn after the bodies, in order of id, and how opaque each is.
    pub faded: Vec<(BodyId, u8)>,
    /// The fighters that have been drawn.
    pub fighters: Vec<Drawn>,
    /// The frame's depths without the faded decks.
    pub depths: Vec<u16>,
}

pub(super) struct Drawn {
    pub index: usize,
    pub feet: IVec2,
    /// Whether some of it may be hidden.
    pub is_suspect: bool,
}

impl Cover {
    pub fn is_faded(&self, id: BodyId) -> bool {
        self.faded.binary_search_by_key(&id, |deck| deck.0).is_ok()
    }

    pub fn note_fighter(&mut self, index: usize, feet: IVec2, is_suspect: bool) {
        self.fighters.push(Drawn { index, feet, is_suspect });
    }

    /// Notes that something is about to be drawn over the fighters that `is_behind` picks, and says if there are any.
    pub fn suspect_all(&mut self, is_behind: impl Fn(IVec2) -> bool) -> bool {
        let behind = self.fighters.iter_mut().filter(|fighter| is_behind(fighter.feet));
        behind.map(|fighter| fighter.is_suspect = true).count() > 0
    }
}
