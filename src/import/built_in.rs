//! What the built-in game has. An imported stage uses nothing else, so it needs no game of its own.

use std::sync::{Arc, LazyLock};

use glam::{IVec2, Vec3Swizzles};

use crate::content::{Diagnostics, Game, Kind, closest};

/// The ground that any fighter or item has room on.
pub const FOOTPRINT: IVec2 = IVec2::new(16, 8);

pub static GAME: LazyLock<Result<Arc<Game>, Diagnostics>> = LazyLock::new(|| Game::load(None));

pub fn view() -> IVec2 {
    GAME.as_ref().map_or(IVec2::ONE, |game| game.view)
}

/// The kinds that an object may be: those that can be seen, other than heroes and shots.
pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    let others = |game: &'static Arc<Game>| game.library.kinds().filter(|(id, _)| !game.heroes.contains(id));
    let is_shot = |kind: &Kind| kind.gait.is_none() && kind.missile.is_some() && kind.carry.is_none();
    let kinds = GAME.iter().flat_map(others).map(|(_, kind)| kind);
    kinds.filter(move |kind| (kind.solid || kind.look.sheet.is_some()) && !is_shot(kind))
}

pub fn materials() -> impl Iterator<Item = &'static str> + Clone {
    GAME.iter().flat_map(|game| &game.library.materials()[1..]).map(|material| &*material.name)
}

/// The width and depth of a kind that is a solid.
pub fn solid_size(name: &str) -> Option<IVec2> {
    let kind = kinds().find(|kind| kind.solid && kind.name == name)?;
    Some(kind.scaled_physique().size.xy().as_ivec2())
}

/// Whether a kind is a solid that stays at the height where it is put.
pub fn hangs(name: &str) -> bool {
    kinds().any(|kind| kind.solid && kind.physique.weight == 0.0 && kind.name == name)
}

/// Finds a name in any letter case.
pub fn find(name: &str, mut known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    known.find(|known| known.eq_ignore_ascii_case(name))
}

/// The end of a message about an unknown name: a guess at what was meant, if there is a good one.
pub fn guess(name: &str, known: impl Iterator<Item = &'static str>) -> String {
    closest(name, known).map(|known| format!("; did you mean `{known}`?")).unwrap_or_default()
}
