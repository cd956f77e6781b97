//! Four players press buttons at random, among every sort of enemy, thing and floor.

use std::collections::BTreeMap;

use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::{Setup, State, Team, World};

use crate::spec::ground::{self, assert_nobody_is_inside_anything, presses, shapes, stream};

const FLOORS: &[&str] = &["concrete", "concrete", "ice", "water", "conveyor_left", "embers"];
const CAST: &str = r#"start: (14, 48), ladders: [(at: (14, 2), bottom: 0, top: 70)],
    objects: [
        (kind: "crate", at: (14, 14), drops: ["bat", "apple"]), (kind: "barrel", at: (14, 84)), (kind: "pipe", at: (14, 60)),
        (kind: "crate", at: (319, 10, 90), speed: (-3, 1, 0)), (kind: "knife", at: (319, 80)),
        (kind: "lift", at: (319, 48, 0), size: (24, 30, 6), path: (to: [(300, 48, 80), (20, 48, 75), (14, 34, 0)], pause: 30)),
    ],
    waves: [(at_once: 3, enemies: [
        (kind: "thug", holding: "wrench"), (kind: "wrestler"), (kind: "knifer", from: Above), (kind: "acrobat"), (kind: "guard"),
        (kind: "charger"), (kind: "bruiser", holding: "barrel"), (kind: "knuckles"), (kind: "foreman"), (kind: "captain"),
        (kind: "welder"), (kind: "marshal"), (kind: "master"), (kind: "wrestler", count: 999),
    ])]"#;
const TICKS_A_STAGE: usize = 5000;

/// Nobody stays in a state that they did not choose for longer than this.
const LONGEST_HELPLESS: u32 = 900;

fn soak(stages: usize, seed: u64) {
    for (number, shapes) in stream(shapes(FLOORS), seed).take(stages).enumerate() {
        let text = format!("{} {CAST}", ground::terrain(&shapes, false));
        let setup = Setup {
            seed: number as u64,
            friendly_fire: number % 2 == 0,
            continues: Some(255),
            ..Setup::for_players(4)
        };
        let mut world = Scenario::new(&text).with(setup).world().clone();
        let mut hands = [0, 1, 2, 3].map(|seat| {
            let stretches =
                stream(presses(&Button::ALL, 16), seed * 1_000_000 + number as u64 * 4 + seat).flatten();
            stretches.flat_map(|(ticks, buttons)| std::iter::repeat_n(buttons, ticks as usize / 2))
        });
        let mut last_free = BTreeMap::new();
        for _ in 0..TICKS_A_STAGE {
            world.step(hands.each_mut().map(|hand| hand.next().unwrap()));
            assert_nobody_is_inside_anything(&world);
            assert_grips_are_mutual(&world);
            for actor in world.actors().iter().filter(|actor| actor.team != Team::Neutral) {
                let since = last_free.entry(actor.id).or_insert(world.tick());
                if matches!(actor.state, State::Free | State::Blocking(0)) {
                    *since = world.tick();
                }
                assert!(world.tick() - *since < LONGEST_HELPLESS, "stage {number}: {actor:?} is stuck");
            }
        }
    }
}

fn assert_grips_are_mutual(world: &World) {
    for actor in world.actors() {
        if let State::Held(holder) = actor.state {
            assert_eq!(
                world.actor(holder).and_then(|holder| holder.grip()),
                Some(actor.id),
                "tick {}: {actor:?}",
                world.tick()
            );
        }
        assert!(
            actor
                .grip()
                .is_none_or(|held| world.actor(held).is_some_and(|held| held.state == State::Held(actor.id)))
        );
    }
}

#[test]
fn random_play_leaves_nobody_unsound_inside_anything_or_stuck() {
    soak(8, 1);
}

#[test]
#[ignore = "slow"]
fn a_million_ticks_of_random_play_leave_nobody_unsound_inside_anything_or_stuck() {
    soak(crate::spec::trial_size(1_000_000 / TICKS_A_STAGE), 2);
}
