//! Which sound goes with which event. A game replaces any of them by having a file of that name.

use std::sync::Arc;

use crate::content::{Cue, Pickup, Sound};
use crate::game::Arcade;
use crate::sim::{Event, EventKind, World};

/// Things farther than this outside the view, in px, are not heard.
const EARSHOT: f32 = 48.0;

/// The sounds of the last tick, each once however often it was asked for.
pub fn of(arcade: &Arcade) -> Vec<&Arc<Sound>> {
    let library = arcade.library();
    let mut ids: Vec<_> = arcade.cues().iter().filter_map(|&cue| library.cue(cue)).collect();
    if let Some(world) = arcade.stepped_world() {
        let heard = world.events().iter().filter(|event| is_heard(event, world));
        ids.extend(heard.filter_map(|event| match event.what {
            EventKind::Sounded(sound) | EventKind::Hit { sound: Some(sound), .. } => Some(sound),
            what => library.cue(cue_for(what)?),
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

fn cue_for(what: EventKind) -> Option<Cue> {
    Some(match what {
        EventKind::Jumped => Cue::Jump,
        EventKind::Landed => Cue::Land,
        EventKind::Thudded => Cue::Thud,
        EventKind::Hit { heavy: true, .. } => Cue::HitHeavy,
        EventKind::Hit { .. } => Cue::Hit,
        EventKind::Blocked => Cue::Block,
        EventKind::Grabbed => Cue::Grab,
        EventKind::Thrown => Cue::Throw,
        EventKind::Taken => Cue::Pickup,
        EventKind::Collected(Pickup { lives: 1.., .. }) => Cue::Life,
        EventKind::Collected(Pickup { heal: 1.., .. }) => Cue::Heal,
        EventKind::Collected(_) => Cue::Coin,
        EventKind::Burnt => Cue::Burn,
        EventKind::Beaten => Cue::Knockout,
        EventKind::Broke | EventKind::GuardBroken => Cue::Break,
        EventKind::Splashed => Cue::Splash,
        EventKind::Swallowed => Cue::Fall,
        EventKind::Joined => Cue::Join,
        EventKind::Enraged(..) => Cue::Tell,
        EventKind::WaveBeaten(_) => Cue::Go,
        EventKind::Opened | EventKind::ChangedRoom => Cue::Door,
        EventKind::Checkpoint | EventKind::Saved => Cue::Checkpoint,
        EventKind::Hurry => Cue::Hurry,
        EventKind::Sounded(_)
        | EventKind::WaveStarted(_)
        | EventKind::RuleFired(_)
        | EventKind::Said(_)
        | EventKind::Hurt
        | EventKind::Shook(_) => {
            return None;
        }
    })
}
