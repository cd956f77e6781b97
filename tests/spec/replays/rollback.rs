//! Going back and playing again gives the same world.

use std::collections::VecDeque;

use ledgebrawl::content::{Game, Stage};
use ledgebrawl::replay::Timeline;
use ledgebrawl::scenario::Scenario;
use ledgebrawl::sim::{Bot, Outcome, Puppet, Setup, World};

const ROLLBACK: usize = 4;

#[test]
fn every_tick_of_every_shipped_stage_can_be_rolled_back_and_played_again() {
    let game = Game::load(None).unwrap();
    for name in ["street", "site", "docks", "factory", "train", "temple"] {
        let setup = Setup { invincible: true, ..Setup::for_players(2) };
        let mut world = World::new(Stage::of_game(&game, name).unwrap(), setup).unwrap();
        let (mut bot, mut past) = (Bot::default(), VecDeque::new());
        while world.outcome() == Outcome::Playing {
            assert!(world.tick() < 60_000, "{name} is not cleared");
            let inputs = bot.inputs(&world);
            past.push_back((world.clone(), inputs));
            past.drain(..past.len().saturating_sub(ROLLBACK));
            world.step(inputs);

            let mut again = past[0].0.clone();
            past.iter().for_each(|&(_, inputs)| _ = again.step(inputs));
            assert_eq!(again.checksum(), world.checksum(), "{name}, tick {}", world.tick());
        }
    }
}

#[test]
fn rewinding_reaches_any_tick_of_the_last_minute_and_no_further() {
    let mut timeline = Timeline::new(Scenario::load("street").world().clone());
    let (mut bot, mut checksums) = (Bot::default(), vec![timeline.world().checksum()]);
    for _ in 0..5000 {
        timeline.step(bot.inputs(timeline.world()));
        checksums.push(timeline.world().checksum());
    }
    for (ticks, arrival) in [(0, 5000), (1, 4999), (17, 4983), (3600, 1400), (9000, 1400)] {
        let mut timeline = timeline.clone();
        timeline.rewind(ticks);
        assert_eq!(timeline.world().checksum(), checksums[arrival], "{ticks} ticks back");
    }
}

#[test]
fn a_behaviour_of_a_games_own_moves_its_body_and_is_rewound_with_the_world() {
    fn hop_twice(puppet: &mut Puppet) {
        if puppet.actor.body.grounded() && puppet.memory[0] < 2 {
            (puppet.memory[0], puppet.speed.z) = (puppet.memory[0] + 1, 3.0);
        }
    }
    let text =
        r#"Stage(version: 1, size: (99, 99), objects: [(kind: "marker", at: (9, 9), mover: Custom("hop"))])"#;
    let game = Game::load(None).unwrap().with_behaviour("hop", hop_twice);
    let mut timeline =
        Timeline::new(World::new(Stage::from_text(&game, text).unwrap(), Setup::default()).unwrap());
    for _ in 0..2 {
        let heights: Vec<_> = (0..100)
            .map(|_| {
                timeline.step(Default::default());
                timeline.world().actors()[0].body.position.z
            })
            .collect();
        assert_eq!(heights.chunk_by(|a, b| (*a > 0.0) == (*b > 0.0)).filter(|run| run[0] > 0.0).count(), 2);
        timeline.rewind(100);
    }
}
