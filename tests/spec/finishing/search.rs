//! Looks for a way through a stage by pressing buttons. It knows nothing of routes, rules or the bot.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use glam::{I8Vec2, Vec3};

use crate::input::{Button, Buttons, Inputs};
use crate::physics::{Footing, sign};
use crate::sim::{Actor, Outcome, State, Team, World};

/// The most ticks that are played in all, and in one fight.
const MOST_TICKS: u32 = 1_200_000;
const LONGEST_FIGHT: u32 = 1500;

/// Whether some sequence of walks, jumps, waits and kicks clears the stage with no fall. One player is invincible.
pub fn finds_a_way(start: &World) -> bool {
    let headings = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Buttons::toward(I8Vec2::new(x, y))));
    let manners = [Buttons::NONE, Button::Jump.into(), Button::Run | Button::Jump];
    let mut presses: Vec<_> = headings.flat_map(|way| manners.map(|how| way | how)).collect();
    presses.extend([Buttons::from(Button::Kick), Button::Punch.into()]);

    let (mut seen, mut crowding) = (BTreeSet::new(), BTreeMap::new());
    let (mut worlds, mut frontier) = (vec![Some(start.clone())], BinaryHeap::from([(0, Reverse(0))]));
    let mut ticks = 0;
    while ticks < MOST_TICKS {
        let Some(from) = frontier.pop().and_then(|(_, Reverse(number))| worlds[number].take()) else { break };
        for world in presses.iter().filter_map(|&buttons| after(&from, buttons, &mut ticks)) {
            if world.outcome() == Outcome::Cleared {
                return true;
            }
            let (feet, done) = (world.hero(0).unwrap().body.position, done(&world));
            if seen.insert((cell(feet, 14.0), done, moment(&world, feet))) {
                // It presses on to the right, but tires of any one place.
                let visits =
                    crowding.entry((cell(feet, 42.0), done)).and_modify(|count| *count += 1).or_insert(0);
                frontier.push((300 * done + feet.x as i32 - 6 * *visits, Reverse(worlds.len())));
                worlds.push(Some(world));
            }
        }
    }
    false
}

fn cell(place: Vec3, side: f32) -> [i32; 3] {
    (place / side).floor().as_ivec3().to_array()
}

/// How much has happened that cannot be undone.
fn done(world: &World) -> i32 {
    let fired = (0..world.stage().rules.len()).filter(|&rule| world.is_spent(rule)).count();
    let is_dented = |actor: &&Actor| actor.is_solid() && actor.health < actor.full_health;
    let gone =
        world.stage().objects.iter().zip(1..).filter(|&(object, id)| {
            object.name.is_some() && world.actor(crate::physics::BodyId(id)).is_none()
        });
    (world.waves_beaten() + fired + 2 * gone.count() + world.actors().iter().filter(is_dented).count()) as i32
}

/// Where the nearest lift is and which way it is going, or with none near, the time while a rule waits for it.
fn moment(world: &World, feet: Vec3) -> ([i32; 3], [i8; 3], u32) {
    let lifts = world.actors().iter().filter(|actor| actor.is_platform());
    let lift = lifts.min_by_key(|lift| (lift.body.position.x - feet.x).abs() as u32);
    let lift = lift.filter(|lift| (lift.body.position.x - feet.x).abs() < 800.0).map(|lift| lift.body);
    let is_paused = lift.is_none_or(|lift| lift.speed == Vec3::ZERO);
    let time = if is_paused { world.tick().min(2600) / 12 + world.tick() / 12 % 16 } else { 0 };
    lift.map_or(([0; 3], [0; 3], time), |lift| {
        (cell(lift.position, 5.0), lift.speed.map(sign).as_i8vec3().to_array(), time)
    })
}

/// The world once these buttons have been held until the hero is on a floor, and any fight is over.
fn after(from: &World, buttons: Buttons, ticks: &mut u32) -> Option<World> {
    let mut world = from.clone();
    for tick in 0..LONGEST_FIGHT {
        *ticks += 1;
        let hero = *world.hero(0)?;
        let is_settled = tick >= 12 && hero.body.footing != Footing::Air && hero.state == State::Free;
        let mut inputs = Inputs::default();
        inputs[0] = match (tick, world.wave()) {
            _ if world.outcome() == Outcome::Cleared => return Some(world),
            // Jump is let go for a tick, so that it is a fresh press.
            (0, _) => buttons & Buttons::DIRECTIONS,
            (_, None) if is_settled => return Some(world),
            (12.., Some(_)) if hero.body.grounded() => brawl(&world, &hero),
            _ => buttons,
        };
        world.step(inputs);
    }
    None
}

/// Stands still, turns to the nearest enemy and punches.
fn brawl(world: &World, hero: &Actor) -> Buttons {
    let enemies = world.actors().iter().filter(|actor| actor.team == Team::Enemies && actor.health > 0);
    let gap =
        enemies.map(|enemy| enemy.body.position - hero.body.position).min_by_key(|gap| gap.length() as u32);
    match gap.filter(|_| world.tick().is_multiple_of(8)) {
        Some(gap) if gap.length() < 44.0 => Buttons::toward(I8Vec2::X * sign(gap.x) as i8) | Button::Punch,
        _ => Buttons::NONE,
    }
}
