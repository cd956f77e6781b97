//! Which sound goes with which event. A game replaces any of them by having a file of that name.

use std::sync::Arc;

use crate::content::{Pickup, Sound};
use crate::game::Arcade;
use crate::sim::{Event, EventKind, World};

/// Things farther than this outside the view, in px, are not heard.
const EARSHOT: f32 = 48.0;

/// The sounds of the last tick, each once however often it was asked for.
pub fn of(arcade: &Arcade) -> Vec<&Arc<Sound>> {
    let library = arcade.world().map_or(&arcade.game().library, |world| &world.stage().library);
    let mut ids: Vec<_> =
        arcade.blips().iter().filter_map(|name| library.find_sound("sounds", name)).collect();
    if let Some(world) = arcade.stepped_world() {
        ids.extend(world.events().iter().filter(|event| is_heard(event, world)).filter_map(|event| {
            match event.what {
                EventKind::Sounded(sound) | EventKind::Hit { sound: Some(sound), .. } => Some(sound),
                what => library.find_sound("sounds", name_for(what)?),
            }
        }));
    }
    ids.sort();
    ids.dedup();
    ids.into_iter().map(|id| library.sound(id)).collect()
}

fn is_heard(event: &Event, world: &World) -> bool {
    let from_left = event.at.x - world.camera().corner().x as f32;
    event.who.is_none() || (-EARSHOT..world.stage().game.view.x as f32 + EARSHOT).contains(&from_left)
}

fn name_for(what: EventKind) -> Option<&'static str> {
    Some(match what {
        EventKind::Jumped => "jump",
        EventKind::Landed => "land",
        EventKind::Thudded => "thud",
        EventKind::Hit { heavy: true, .. } => "hit_heavy",
        EventKind::Hit { .. } => "hit",
        EventKind::Blocked => "block",
        EventKind::Grabbed => "grab",
        EventKind::Thrown => "throw",
        EventKind::Taken => "pickup",
        EventKind::Collected(Pickup { lives: 1.., .. }) => "life",
        EventKind::Collected(Pickup { heal: 1.., .. }) => "heal",
        EventKind::Collected(_) => "coin",
        EventKind::Burnt => "burn",
        EventKind::Beaten => "knockout",
        EventKind::Broke => "break",
        EventKind::Splashed => "splash",
        EventKind::Swallowed => "fall",
        EventKind::Joined => "join",
        EventKind::Enraged(..) => "tell",
        EventKind::WaveBeaten(_) => "go",
        EventKind::Opened | EventKind::ChangedRoom => "door",
        EventKind::Checkpoint => "checkpoint",
        EventKind::Hurry => "hurry",
        EventKind::Sounded(_) | EventKind::WaveStarted(_) | EventKind::RuleFired(_) => return None,
    })
}
