//! The names that the built-in game knows. An imported stage uses no others, so it needs no game of its own.

use glam::IVec2;

use crate::content::closest;

pub const ENEMIES: [&str; 7] = ["thug", "bruiser", "wrestler", "knifer", "acrobat", "guard", "charger"];
pub const BOSSES: [&str; 6] = ["knuckles", "foreman", "captain", "welder", "marshal", "master"];

/// The ground that any fighter or item has room on.
pub const FOOTPRINT: IVec2 = IVec2::new(16, 8);

const ITEMS: &str = "pipe bat wrench knife apple noodles roast coin purse life marker";
const SOLIDS: [(&str, IVec2); 5] = [
    ("crate", IVec2::new(24, 14)),
    ("barrel", IVec2::new(18, 12)),
    ("bridge", IVec2::new(96, 32)),
    ("lift", IVec2::new(48, 32)),
    ("door", IVec2::new(12, 96)),
];
const MATERIALS: &str = "concrete asphalt road_line pavement brick brick_dark roof plaster wood grate steel \
    girder dirt grass plywood block quay container_red container_teal container_gold hull deck sea water ice \
    conveyor_right conveyor_left embers molten plate machine factory_wall carriage boxcar flatcar engine coal \
    stone temple_wall temple_roof snow shutter lift air";

/// The kinds that an object may be.
pub fn kinds() -> impl Iterator<Item = &'static str> + Clone {
    ENEMIES.into_iter().chain(BOSSES).chain(ITEMS.split(' ')).chain(SOLIDS.map(|(name, _)| name))
}

pub fn materials() -> impl Iterator<Item = &'static str> + Clone {
    MATERIALS.split(' ')
}

/// The width and depth of a kind that is a solid.
pub fn solid_size(kind: &str) -> Option<IVec2> {
    SOLIDS.iter().find(|(name, _)| *name == kind).map(|&(_, size)| size)
}

/// Finds a name in any letter case.
pub fn find(name: &str, mut known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    known.find(|known| known.eq_ignore_ascii_case(name))
}

/// The end of a message about an unknown name: a guess at what was meant, if there is a good one.
pub fn guess(name: &str, known: impl Iterator<Item = &'static str>) -> String {
    closest(name, known).map(|known| format!("; did you mean `{known}`?")).unwrap_or_default()
}
