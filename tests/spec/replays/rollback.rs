//! Going back and playing again gives the same world.

use std::collections::VecDeque;

use proptest::prelude::any;

use crate::content::{Game, Stage};
use crate::input::{Button, Buttons};
use crate::replay::Timeline;
use crate::scenario::Scenario;
use crate::sim::{Bot, Outcome, Puppet, Setup, World};
use crate::spec::ground::stream;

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

/// As a peer does: each tick is first played on a guess at the other player's buttons, and when the real ones
/// come, up to 8 ticks late, it goes back and plays them.
#[test]
fn going_back_over_wrongly_guessed_buttons_leaves_no_trace_of_them() {
    let game = Game::load(None).unwrap();
    for (seed, name) in (0..).zip(["street", "site", "docks", "factory", "train", "temple"]) {
        let setup = Setup { invincible: true, ..Setup::for_players(2) };
        let start = || World::new(Stage::of_game(&game, name).unwrap(), setup.clone()).unwrap();
        let (mut truth, mut peer, mut bot) = (start(), start(), Bot::default());
        let (mut guesses, mut delays) = (stream(any::<[bool; 11]>(), seed), stream(1..=8, seed));
        let mut strayed = 0;
        while truth.outcome() == Outcome::Playing {
            assert!(truth.tick() < 60_000, "{name} is not cleared");
            let confirmed = peer.clone();
            let late: Vec<_> = (0..delays.next().unwrap())
                .map(|_| {
                    let inputs = bot.inputs(&truth);
                    let guess =
                        Button::ALL.into_iter().zip(guesses.next().unwrap()).filter(|(_, held)| *held);
                    let guess = guess.map(|(button, _)| button).collect();
                    truth.step(inputs);
                    peer.step([inputs[0], guess, guess, Buttons::NONE]);
                    inputs
                })
                .collect();
            strayed += u32::from(peer.position_hash() != truth.position_hash());
            peer.restore(&confirmed);
            late.into_iter().for_each(|inputs| _ = peer.step(inputs));
            assert_eq!(peer.checksum(), truth.checksum(), "{name}, tick {}", truth.tick());
        }
        assert!(strayed > 500, "{name}: only {strayed} guesses moved anyone");
    }
}

#[test]
fn rewinding_reaches_any_tick_of_the_last_minute_and_no_further() {
    let mut world = Scenario::load("street").world().clone();
    let (mut timeline, mut bot, mut checksums) =
        (Timeline::new(&world, true), Bot::default(), vec![world.checksum()]);
    for _ in 0..5000 {
        let inputs = bot.inputs(&world);
        timeline.step(&mut world, inputs);
        checksums.push(world.checksum());
    }
    for (ticks, arrival) in [(0, 5000), (1, 4999), (17, 4983), (3600, 1400), (9000, 1400)] {
        let mut world = world.clone();
        timeline.clone().rewind(&mut world, ticks);
        assert_eq!(world.checksum(), checksums[arrival], "{ticks} ticks back");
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
    let mut world = World::new(Stage::from_text(&game, text).unwrap(), Setup::default()).unwrap();
    let mut timeline = Timeline::new(&world, true);
    for _ in 0..2 {
        let heights: Vec<_> = (0..100)
            .map(|_| {
                timeline.step(&mut world, Default::default());
                world.actors()[0].body.position.z
            })
            .collect();
        assert_eq!(heights.chunk_by(|a, b| (*a > 0.0) == (*b > 0.0)).filter(|run| run[0] > 0.0).count(), 2);
        timeline.rewind(&mut world, 100);
    }
}
