//! Which sound goes with which event. A game replaces any of them by having a file of that name.

use std::sync::Arc;

use crate::content::{Pickup, Sound};
use crate::game::Arcade;
use crate::sim::{Event, Happening, World};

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
                Happening::Sounded(sound) | Happening::Hit { sound: Some(sound), .. } => Some(sound),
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

fn name_for(what: Happening) -> Option<&'static str> {
    Some(match what {
        Happening::Jumped => "jump",
        Happening::Landed => "land",
        Happening::Thudded => "thud",
        Happening::Hit { heavy: true, .. } => "hit_heavy",
        Happening::Hit { .. } => "hit",
        Happening::Blocked => "block",
        Happening::Grabbed => "grab",
        Happening::Thrown => "throw",
        Happening::Taken => "pickup",
        Happening::Collected(Pickup { lives: 1.., .. }) => "life",
        Happening::Collected(Pickup { heal: 1.., .. }) => "heal",
        Happening::Collected(_) => "coin",
        Happening::Burnt => "burn",
        Happening::Beaten => "knockout",
        Happening::Broke => "break",
        Happening::Splashed => "splash",
        Happening::Swallowed => "fall",
        Happening::Joined => "join",
        Happening::Enraged(..) => "tell",
        Happening::WaveBeaten(_) => "go",
        Happening::Opened | Happening::ChangedRoom => "door",
        Happening::Checkpoint => "checkpoint",
        Happening::Hurry => "hurry",
        Happening::Sounded(_) | Happening::WaveStarted(_) | Happening::RuleFired(_) => return None,
    })
}
