//! Rules that nobody wrote: every trigger with every command, on a stage that has a bit of everything.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::sample::select;

use crate::content::{Game, Stage};
use crate::input::{Button, Buttons};
use crate::render::{Options, Renderer};
use crate::sim::{Bot, Setup, World};
use crate::spec::ground::{seeded, stream};

static BUILT_IN: LazyLock<Arc<Game>> = LazyLock::new(|| Game::load(None).unwrap());

const STAGE: &str = r#"version: 1, size: (700, 96), start: (100, 48), exit: (x: (680, 700)), vars: {"n": 0},
    teams: {"wild": (fights: ["wild", "players"])}, gauges: [(var: "n", max: 9), (var: "power")],
    terrain: [Rect(x: (200, 260), y: (0, 40), ground: Flat(30)), Rect(x: (300, 340), y: (50, 96), ground: Pit)],
    ladders: [(at: (230, 40))],
    kinds: {
        "pony": (extends: "hero", carry: Mount, size: (30, 10, 50), mind: (attacks: [(move: "dash")])),
        "trap": (size: (30, 20, 9), hazard: (hit: (damage: 3, launch: (1, 2)), hurts: "everyone", off: 50)),
    },
    objects: [
        (kind: "crate", name: "box", at: (140, 48)), (kind: "pipe", at: (110, 50)), (kind: "pony", at: (60, 30)),
        (kind: "trap", at: (170, 80)), (kind: "bridge", name: "slab", at: (320, 70)), (kind: "wrestler", at: (180, 60)),
        (kind: "lift", name: "hoist", at: (120, 16), path: (to: [(160, 16, 60)], pause: 9)),
    ],
    waves: [(enemies: [(kind: "thug", holding: "pony"), (kind: "knifer", from: Left)]), (by_rule: true, enemies: [(kind: "thug")])]"#;

const WHO: [&str; 12] = [
    "me",
    "other",
    "player",
    "players",
    "enemies",
    "fighters",
    "everyone",
    "box",
    "slab",
    "hoist",
    "pony",
    "me.holding",
];
const KINDS: [&str; 9] = ["thug", "pony", "crate", "pipe", "coin", "bridge", "trap", "dart", "moss"];
const NUMBERS: [&str; 12] =
    ["0", "1", "3", "20", "50", "130", "310", "-4", "0.3", "1e9", r#""it.x""#, r#""random(-40, 400)""#];
const TRIGGERS: [&str; 14] = [
    "Begin",
    "Every(7)",
    "Every(90)",
    "Tick(40)",
    "Enter(x: (110, 200))",
    "Leave(z: (0, 9))",
    "Press(button: Punch)",
    "Hit",
    "Hits",
    "Lands",
    "Beaten",
    "Taken",
    r#"Is("tick % 50 < 9")"#,
    r#"Touch("everyone")"#,
];
/// `@` stands for bodies, `&` for a kind and `#` for a number.
const COMMANDS: [&str; 40] = [
    "Show(@)",
    "Hide(@)",
    "Remove(@)",
    "Open(@)",
    "Free(@)",
    "Disarm(@)",
    "Wait(#)",
    "Wait(20)",
    "Follow",
    "Shake(#)",
    "Scroll(#)",
    "StartWave(1)",
    "StartWave(2)",
    "Save",
    "Teleport(who: @, to: (#, #))",
    "Teleport(who: @, to: (#, #, #))",
    "Move(who: @, to: (#, #, #), speed: #)",
    "Walk(who: @, to: (#, #))",
    "Face(who: @, toward: \"other\")",
    "Act(who: @, move: \"throw\")",
    "Act(who: @, move: \"dash\")",
    "Hurt(who: @, damage: #)",
    "Heal(who: @, health: #)",
    "Hurt(who: @, damage: 1, launch: (#, #))",
    "Launch(who: @, speed: (#, #, #))",
    "Hold(who: @, buttons: \"left\")",
    "Wind(who: @, speed: (#, #, #), ticks: 9)",
    "Shoot(who: @, kind: &, at: (#, #, #), speed: (#, #, #))",
    "Join(who: @, team: \"wild\")",
    "Join(who: @, team: \"players\")",
    "Become(who: @, kind: &)",
    "Give(who: @, kind: &)",
    "Spawn(kind: &, at: (#, #, #))",
    "Look(at: (#, #, #), speed: #)",
    "Fade(to: #, ticks: #)",
    "Talk(who: @, text: \"${me}\")",
    "Cutscene([Wait(30)])",
    "Set(\"me.health\", #)",
    "Set(\"fighters.full_health\", #)",
    "Set(\"fighters.pace\", #)",
];

fn command() -> impl Strategy<Value = String> {
    let numbers = prop::collection::vec(select(&NUMBERS[..]), 6);
    (select(&COMMANDS[..]), select(&WHO[..]), select(&KINDS[..]), numbers).prop_map(
        |(form, who, kind, numbers)| {
            let named = form.replace('@', &format!("{who:?}")).replace('&', &format!("{kind:?}"));
            numbers.into_iter().fold(named, |text, number| text.replacen('#', number, 1))
        },
    )
}

fn rule() -> impl Strategy<Value = String> {
    (select(&WHO[3..11]), select(&TRIGGERS[..]), prop::collection::vec(command(), 1..4)).prop_map(
        |(owner, when, then)| {
            format!(
                "(for: {owner:?}, when: {when}, if: \"everyone.len < 60\", repeat: true, then: [{}])",
                then.join(", ")
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(crate::spec::fuzz_cases(150)))]

    /// No body is ever inside a solid or the ground, and a world plays alike after it is cloned or reloaded.
    #[test]
    fn any_rules_keep_the_world_sound(rules in prop::collection::vec(rule(), 1..5), seed: u64) {
        let text = format!("Stage({STAGE}, rules: [{}])", rules.join(",\n"));
        let stage = Stage::from_text(&BUILT_IN, &text).unwrap();
        let mut world = World::new(stage, Setup { seed, ..Setup::for_players(2) }).unwrap();
        let (mut bot, mut renderer) = (Bot::default(), Renderer::default());
        for press in stream(0..14_usize, seed).take(400) {
            let mut inputs = bot.inputs(&world);
            inputs[1] = inputs[1] | Button::ALL.get(press).map_or(Buttons::NONE, |&button| button.into());
            let mut twin = world.clone();
            world.step(inputs);
            twin.step(inputs);
            renderer.observe(&world);
            prop_assert_eq!(twin.checksum(), world.checksum());
            for actor in world.actors().iter().filter(|actor| actor.is_present() && actor.state != crate::sim::State::Opening) {
                let fits = actor.body.position.is_finite() && world.space().without(&[actor.id]).fits(&actor.body);
                prop_assert!(fits, "tick {}: {} at {}", world.tick(), world.kind_of(actor).name, actor.body.position);
            }
            if world.tick().is_multiple_of(130) {
                renderer.picture(&world, Options { overlay: true, ..Options::default() });
                world = world.reloaded(world.arena().clone()).unwrap();
            }
        }
    }
}
