//! The shipped stages can be finished, and are as hard as they are meant to be.

use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::{Bot, Outcome, PlayerStats, Setup, Team, World};

const STAGES: [&str; 6] = ["street", "site", "docks", "factory", "train", "temple"];
const TICKS: u32 = 30_000;

#[test]
fn the_bot_clears_every_shipped_stage_with_one_player_and_with_two() {
    for (stage, players) in STAGES.iter().chain(&["tour"]).flat_map(|stage| [(stage, 1), (stage, 2)]) {
        assert_eq!(
            Scenario::load(stage).with(Setup::for_players(players)).let_bot_play(TICKS),
            Outcome::Cleared,
            "{stage}, {players}"
        );
    }
}

#[test]
fn the_bot_clears_a_stage_of_waves_and_a_boss_with_four_players() {
    let mut scene = Scenario::load("site").with(Setup::for_players(4));
    assert_eq!(scene.let_bot_play(TICKS), Outcome::Cleared);
    assert!(
        scene.world().waves_beaten() > 3 && scene.world().players().iter().all(|player| player.knockouts > 0)
    );
}

/// Gets about as the bot does, but in a fight only walks at the nearest enemy and mashes punch.
fn mash(world: &mut World) {
    let mut bot = Bot::default();
    while world.outcome() == Outcome::Playing && world.tick() < TICKS {
        let mut inputs = bot.inputs(world);
        let gap_to = |foe: &crate::sim::Actor| Some(foe.body.position - world.hero(0)?.body.position);
        let foes = world
            .actors()
            .iter()
            .filter(|foe| foe.team == Team::Enemies && foe.health > 0)
            .filter_map(gap_to);
        if let Some(gap) =
            foes.filter(|gap| gap.z.abs() < 24.0 && gap.length() < 60.0).min_by_key(|gap| gap.length() as u32)
        {
            let faces_it = world.hero(0).is_some_and(|hero| hero.facing.sign() * gap.x > 0.0);
            let way =
                |distance: f32, slack: f32| if distance.abs() > slack { distance.signum() as i8 } else { 0 };
            let heading = (way(gap.x, if faces_it { 28.0 } else { 0.0 }), way(gap.y, 6.0));
            inputs[0] = Buttons::toward(heading.into()).with(Button::Punch, world.tick().is_multiple_of(8));
        }
        world.step(inputs);
    }
}

/// For each stage: the mean health lost, and the share of runs that clear it with the starting lives.
fn measure(difficulty: usize, seeds: u64, play: fn(&mut World)) -> [(u32, f32); 6] {
    STAGES.map(|stage| {
        let scene = Scenario::load(stage);
        let game = &scene.world().stage().game;
        let runs = (0..seeds).map(|seed| {
            let hero = PlayerStats::new(game, game.heroes[seed as usize % game.heroes.len()]);
            let mut world = scene
                .with(Setup {
                    seed,
                    difficulty: Some(difficulty),
                    stats: [Some(hero); 4],
                    ..Setup::default()
                })
                .world()
                .clone();
            play(&mut world);
            assert_ne!(
                world.outcome(),
                Outcome::Playing,
                "{stage} stalls with seed {seed} on difficulty {difficulty}"
            );
            (world.players()[0].damage_taken, world.outcome() == Outcome::Cleared)
        });
        let (lost, cleared) =
            runs.fold((0, 0), |(lost, cleared), run| (lost + run.0, cleared + u8::from(run.1)));
        (lost / seeds as u32, f32::from(cleared) / seeds as f32)
    })
}

#[test]
#[ignore = "slow"]
fn normal_rises_steadily_between_easy_and_hard_and_mashing_does_not_clear_it() {
    fn well(world: &mut World) {
        let mut bot = Bot::default();
        while world.outcome() == Outcome::Playing && world.tick() < TICKS {
            world.step(bot.inputs(world));
        }
    }
    // With fewer, chance outweighs the step from one stage to the next.
    let seeds = 30;
    let ([easy, normal, hard], mashing) =
        ([0, 1, 2].map(|difficulty| measure(difficulty, seeds, well)), measure(1, seeds, mash));
    println!("easy {easy:.2?}\nnormal {normal:.2?}\nhard {hard:.2?}\nmashing {mashing:.2?}");
    assert!(normal.is_sorted_by(|a, b| a.0 < b.0) && normal.iter().all(|stage| stage.1 >= 0.8));
    assert!((0..6).all(|stage| easy[stage].0 < normal[stage].0 && normal[stage].0 < hard[stage].0));
    assert!(mashing.iter().map(|stage| stage.1).product::<f32>() < 0.05);
}
