//! Play that is under way asks for no memory.

use ledgebrawl::content::Stage;
use ledgebrawl::sim::{Bot, Outcome, Setup, World};

#[test]
fn no_tick_of_a_shipped_stage_allocates() {
    for name in ["street", "site", "docks", "factory", "train", "temple"] {
        let setup = Setup { invincible: true, ..Setup::for_players(4) };
        let (mut world, mut bot) = (World::new(Stage::load(name).unwrap(), setup).unwrap(), Bot::default());
        world.prepare_routes();
        while world.outcome() == Outcome::Playing && world.tick() < 30_000 {
            let inputs = bot.inputs(&world);
            let allocations = allocation_counter::measure(|| _ = world.step(inputs)).count_total;
            assert_eq!(allocations, 0, "{name}, tick {}", world.tick());
        }
        assert_eq!(world.outcome(), Outcome::Cleared, "{name}");
    }
}
