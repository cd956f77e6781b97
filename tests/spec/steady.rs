//! Play that is under way asks for no memory.

use crate::content::Stage;
use crate::sim::{Bot, Outcome, Setup, World};

#[test]
fn no_tick_of_a_shipped_stage_allocates() {
    for name in ["street", "site", "docks", "factory", "train", "temple"] {
        let setup = Setup { invincible: true, ..Setup::for_players(4) };
        let (mut world, mut bot) = (World::new(Stage::load(name).unwrap(), setup).unwrap(), Bot::default());
        world.prepare_routes(1);
        while world.outcome() == Outcome::Playing && world.tick() < 30_000 {
            let inputs = bot.inputs(&world);
            let allocations = allocation_counter::measure(|| _ = world.step(inputs)).count_total;
            assert_eq!(allocations, 0, "{name}, tick {}", world.tick());
        }
        assert_eq!(world.outcome(), Outcome::Cleared, "{name}");
    }
}

#[test]
fn a_restored_world_keeps_its_routes_and_a_clone_does_not() {
    let (mut world, mut bot) =
        (World::new(Stage::load("site").unwrap(), Setup::default()).unwrap(), Bot::default());
    while world.wave().is_none() {
        world.step(bot.inputs(&world));
    }
    let saved = world.clone();
    let bytes_to_play = |world: &mut World| {
        allocation_counter::measure(|| (0..300).for_each(|_| _ = world.step(Default::default()))).bytes_total
    };
    bytes_to_play(&mut world);
    world.restore(&saved);
    let (restored, cloned) = (bytes_to_play(&mut world), bytes_to_play(&mut saved.clone()));
    assert!(restored < cloned, "{restored} bytes after restoring, {cloned} after cloning");
}
