//! Stages can be finished, whatever moves in them, and `check` knows when one cannot.

mod courses;
mod falls;
mod obstacles;
mod paths;
mod riding;
mod routes;
mod search;
mod trial;
mod verdicts;
mod waves;

use glam::Vec3;

use crate::scenario::Scenario;
use crate::sim::{EventKind, Setup};

/// A pit from x = 140 to the end of the stage.
const SEA: &str = "terrain: [Rect(x: (140, 9000), y: (0, 96), ground: Pit)]";

fn untouchable(fields: &str, players: usize) -> Scenario {
    Scenario::new(fields).with(Setup { invincible: true, ..Setup::for_players(players) })
}

fn lives(scene: &Scenario) -> [u8; 4] {
    scene.world().players().map(|player| player.stats.lives)
}

/// Where the first player is from the middle of the first lift's underside.
fn aboard(scene: &Scenario) -> Vec3 {
    scene.hero().body.position - scene.the("lift").body.position
}

/// Whether the first player has just been hit or grabbed.
fn is_struck(scene: &Scenario) -> bool {
    let hero = scene.world().hero(0).map(|hero| hero.id);
    scene
        .world()
        .events()
        .iter()
        .any(|event| matches!(event.what, EventKind::Hit { .. } | EventKind::Grabbed) && event.who == hero)
}
