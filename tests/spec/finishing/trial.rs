//! What must hold on every generated course.

use std::collections::BTreeMap;

use glam::Vec3;

use super::courses::{course, with_weak_enemies};
use super::search::finds_a_way;
use crate::check::examine;
use crate::content::Severity;
use crate::input::{Button, Buttons, TICK_RATE};
use crate::physics::{Body, BodyId, Footing, Tread};
use crate::scenario::Scenario;
use crate::sim::{Actor, Bot, Outcome, PlayerStats, Setup, State, Team, World};
use crate::spec::ground::assert_nobody_is_inside_anything;

const BOT_TICKS: u32 = 30_000;
const ROUGH_TICKS: u32 = 6000;
/// Two sprites whose feet are this close have merged.
const MERGED: Vec3 = Vec3::new(10.0, 5.0, 8.0);

#[derive(Debug, Default)]
struct Tally {
    stages: usize,
    /// Those that the bot or the search got through, and those that the bot did.
    possible: usize,
    cleared: usize,
    /// Of the cleared stages that the search was also tried on, how many, and on how many it found a way.
    searched: (usize, usize),
    errors: usize,
    lives_lost: usize,
    /// Ticks on which two or more enemies were on their feet in view, and on which two of them had merged.
    crowded: (usize, usize),
    faults: Vec<String>,
}

impl Tally {
    fn try_course(&mut self, seed: u64) {
        let (text, players) = course(seed);
        let scene = Scenario::new(&text);
        let setup = Setup { seed, invincible: true, ..Setup::for_players(players) };
        let is_cleared = scene.with(setup.clone()).let_bot_play(BOT_TICKS) == Outcome::Cleared;
        let search = || {
            finds_a_way(
                Scenario::new(&with_weak_enemies(&text))
                    .with(Setup { invincible: true, ..Setup::default() })
                    .world(),
            )
        };
        let is_possible = is_cleared || search();
        if is_cleared && seed.is_multiple_of(10) {
            self.searched = (self.searched.0 + 1, self.searched.1 + usize::from(search()));
        }
        let verdict = examine(scene.world().stage());
        let has_error = verdict.findings.iter().any(|found| found.diagnostic.severity == Severity::Error);
        self.stages += 1;
        self.possible += usize::from(is_possible);
        self.cleared += usize::from(is_cleared);
        self.errors += usize::from(has_error);

        let mut faults = self.play_roughly(&scene, setup);
        faults.extend((is_possible && has_error).then(|| "a false error".to_owned()));
        faults.extend((!is_cleared && verdict.cleared == Some(true)).then(|| "a bare ok".to_owned()));
        if (is_possible && !is_cleared) || !faults.is_empty() {
            println!(
                "// {seed}: {players} players, cleared: {is_cleared}, {faults:?}\nStage(version: 1, {text})"
            );
        }
        self.faults.extend(faults.into_iter().map(|fault| format!("{seed}: {fault}")));
    }

    /// Mortal players take turns to play well, to stand still and to blunder on.
    fn play_roughly(&mut self, scene: &Scenario, setup: Setup) -> Vec<String> {
        let game = &scene.world().stage().game;
        let stats = Some(PlayerStats { lives: 200, ..PlayerStats::new(game, game.heroes[0]) });
        let mut world = scene.with(Setup { invincible: false, stats: [stats; 4], ..setup }).world().clone();
        let (mut bot, mut watch, mut lost_at) = (Bot::default(), Watch::default(), [None; 4]);
        while world.outcome() == Outcome::Playing && world.tick() < ROUGH_TICKS {
            let (mut inputs, lives) = (bot.inputs(&world), world.players().map(|player| player.stats.lives));
            for (seat, buttons) in (0..).zip(&mut inputs) {
                let blunder =
                    Buttons::from(Button::Right).with(Button::Jump, (world.tick() + 20 * seat) % 90 < 20);
                *buttons = match world.tick() % 2000 {
                    700..1400 => Buttons::NONE,
                    1700.. if !world.tick().is_multiple_of(40) => blunder,
                    1700.. => Buttons::NONE,
                    _ => *buttons,
                };
            }
            // A copy that has been through bytes has none of the caches, and must play on alike.
            let mut copy = world.tick().is_multiple_of(97).then(|| {
                World::with_state(
                    world.arena().clone(),
                    postcard::from_bytes(&postcard::to_stdvec(&world).unwrap()).unwrap(),
                )
            });
            world.step(inputs);
            if let Some(copy) = &mut copy {
                copy.step(inputs);
                assert_eq!(copy.checksum(), world.checksum(), "tick {}", world.tick());
            }
            assert_nobody_is_inside_anything(&world);
            for seat in (0..4).filter(|&seat| world.players()[seat].stats.lives < lives[seat]) {
                self.lives_lost += 1;
                if lost_at[seat]
                    .replace(world.tick())
                    .is_some_and(|last| world.tick() - last <= 2 * TICK_RATE)
                {
                    return vec![format!("two lives lost by tick {}", world.tick())];
                }
            }
            if let Some(enemy) = watch.idle_enemy(&world) {
                return vec![format!("{enemy:?} idle at tick {}", world.tick())];
            }
            self.count_merged(&world);
        }
        Vec::new()
    }

    fn count_merged(&mut self, world: &World) {
        let standing = enemies(world)
            .filter(|enemy| enemy.state.is_upright() && world.camera().shows(enemy.body.position));
        let places: Vec<_> = standing.map(|enemy| enemy.body.position).collect();
        let has_merged =
            (0..places.len()).any(|a| places[..a].iter().any(|b| (places[a] - *b).abs().cmplt(MERGED).all()));
        self.crowded =
            (self.crowded.0 + usize::from(places.len() > 1), self.crowded.1 + usize::from(has_merged));
    }
}

fn enemies(world: &World) -> impl Iterator<Item = &Actor> {
    world.actors().iter().filter(|actor| actor.team == Team::Enemies && actor.health > 0)
}

/// For each enemy who is beside a player, where it has been standing on its floor, and since when.
#[derive(Default)]
struct Watch(BTreeMap<BodyId, (Vec3, u32)>);

impl Watch {
    fn idle_enemy(&mut self, world: &World) -> Option<BodyId> {
        enemies(world).map(|enemy| (enemy, enemy.id)).find_map(|(enemy, id)| {
            let floor = if let Footing::Solid(id) = enemy.body.footing { world.actor(id) } else { None };
            let place = enemy.body.position - floor.map_or(Vec3::ZERO, |floor| floor.body.position);
            let can_walk_to = |hero: &Actor| {
                let (mut body, gap): (Body, _) = (enemy.body, hero.body.position - enemy.body.position);
                let mut walk = || world.space().sweep(&mut body, gap.with_z(0.0), Tread::Wary);
                gap.length() < 150.0 && !walk().wall.any() && body.position.distance(hero.body.position) < 8.0
            };
            let (stood, since) = self.0.entry(id).or_insert((place, world.tick()));
            let is_idle = enemy.state == State::Free && stood.distance(place) < 6.0;
            if !is_idle || !(0..4).filter_map(|seat| world.hero(seat)).any(can_walk_to) {
                (*stood, *since) = (place, world.tick());
            }
            (world.tick() - *since >= 10 * TICK_RATE).then_some(id)
        })
    }
}

fn trial(seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    seeds.for_each(|seed| tally.try_course(seed));
    println!("{tally:?}");
    assert_eq!(tally.faults, [""; 0]);
    assert!(tally.crowded.1 * 50 <= tally.crowded.0, "enemies merge more than 2% of the time");
    // The search must be able to succeed, or its failures mean nothing.
    assert!(tally.searched.1 * 2 >= tally.searched.0 && tally.lives_lost > 0 && tally.errors > 0);
    tally
}

#[test]
fn the_bot_clears_every_one_of_40_courses_that_can_be_and_check_agrees() {
    let tally = trial(0..40);
    assert!(tally.possible >= 25 && tally.cleared == tally.possible);
}

#[test]
#[ignore = "slow"]
fn the_bot_clears_995_in_1000_of_the_courses_that_can_be_and_check_agrees() {
    let first = std::env::var("FIRST_COURSE").map_or(1000, |seed| seed.parse().unwrap());
    let tally = trial(first..first + crate::spec::trial_size(1200) as u64);
    assert!(tally.cleared * 1000 >= tally.possible * 995);
}
