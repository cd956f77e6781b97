//! The stages of `examples/set-pieces`.

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::any;

use crate::content::logic::Function;
use crate::input::{Button, Buttons};
use crate::physics::Footing;
use crate::scenario::Scenario;
use crate::sim::{Actor, Bot, Ending, EventKind, Outcome, PlayerStats, Setup, Team};
use crate::spec::ground::stream;

const LEVELS: &str = "examples/set-pieces/levels";

fn names() -> BTreeSet<String> {
    let files = fs::read_dir(LEVELS).unwrap().map(|entry| entry.unwrap().path());
    files.map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

fn piece(name: &str) -> Scenario {
    Scenario::load(format!("{LEVELS}/{name}.ron"))
}

fn piece_at(name: &str, x: f32, y: f32) -> Scenario {
    piece(name).with(Setup { at: Some((x, y).into()), ..Setup::default() })
}

fn unhurt(name: &str) -> Scenario {
    piece(name).with(Setup { invincible: true, ..Setup::default() })
}

fn has_happened(scene: &Scenario, what: EventKind) -> bool {
    scene.events().iter().any(|event| event.what == what)
}

fn next_stage(scene: &Scenario) -> Option<&str> {
    if let Ending::GoTo(name, _) = scene.world().staging().ending.as_ref()? { Some(name) } else { None }
}

#[test]
fn the_menu_leads_to_every_piece() {
    let menu = piece("menu");
    let listed = menu
        .world()
        .stage()
        .survey
        .calls_to(Function::GoTo)
        .map(|call| call.name.as_deref().unwrap().to_owned());
    assert_eq!(listed.chain(["menu".to_owned()]).collect::<BTreeSet<_>>(), names());
    assert_eq!(names().len(), 30);
    assert_eq!(next_stage(piece("menu").wait(1).answer("Fights").answer("Versus")), Some("versus"));
}

/// On each tick a second world first plays other buttons, and is then put back.
#[test]
fn the_bot_clears_each_piece_and_each_rolls_back_to_the_same_checksums() {
    for (seed, name) in (0..).zip(names()) {
        for players in [1, 2] {
            let mut truth = piece(&name).with(Setup::for_players(players)).world().clone();
            let (mut peer, mut bot, mut guesses) =
                (truth.clone(), Bot::default(), stream(any::<[bool; 9]>(), seed));
            while truth.outcome() == Outcome::Playing {
                assert!(
                    truth.tick() < 20_000 && truth.fault().is_none(),
                    "{name} is not cleared by {players}"
                );
                let (inputs, confirmed) = (bot.inputs(&truth), peer.clone());
                for guess in guesses.by_ref().take(2) {
                    peer.step(
                        [Button::ALL.into_iter().zip(guess).filter(|it| it.1).map(|it| it.0).collect(); 4],
                    );
                }
                peer.restore(&confirmed);
                truth.step(inputs);
                peer.step(inputs);
                assert_eq!(peer.checksum(), truth.checksum(), "{name}, tick {}", truth.tick());
            }
            assert_eq!(truth.outcome(), Outcome::Cleared, "{name}, with {players}");
        }
    }
}

#[test]
fn the_hatch_sucks_out_whoever_does_not_walk_away() {
    let lives = |buttons: Buttons| {
        let mut scene = piece_at("hatch", 250.0, 30.0);
        assert!(scene.hold_until(Button::Block, 600, |it| it.var("is_open") == 1.0));
        scene.hold(buttons, 250).world().players()[0].stats.lives
    };
    assert_eq!([Buttons::NONE, Button::Left | Button::Down].map(lives), [2, 3]);
}

#[test]
fn a_plank_drops_whoever_stays_on_it_and_comes_back() {
    let mut scene = piece_at("planks", 180.0, 40.0);
    assert_eq!(scene.wait(200).hero().body.position.z, 0.0);
    assert!(scene.wait(40).the("plank").is_hidden() && scene.hero().body.position.z < 0.0);
    assert!(!scene.all("plank")[1].is_hidden() && !scene.wait(70).the("plank").is_hidden());
}

#[test]
fn the_gears_wait_for_their_lever_and_then_carry_a_rider_up() {
    let mut scene = piece("gears");
    let start = scene.the("step").body.position;
    assert_eq!(scene.wait(200).the("step").body.position, start);
    assert!(scene.bot_until(
        |it| matches!(it.hero().body.footing, Footing::Solid(_)) && it.hero().body.position.z > 70.0
    ));
}

#[test]
fn spikes_hurt_only_when_they_are_up() {
    let mut scene = piece_at("spikes", 390.0, 44.0);
    assert_eq!([108, 6].map(|ticks| scene.wait(ticks).hero().health), [100, 88]);
}

#[test]
fn on_the_girder_up_and_down_do_nothing() {
    let mut scene = piece("lane");
    assert_eq!(scene.play("140 right; 60 up").hero().body.position.y, 40.0);
    assert!(scene.play("60 left; 20 up").hero().body.position.y < 30.0);
}

#[test]
fn the_fight_in_the_lift_is_fought_on_the_way_down() {
    let mut scene = piece("falling_lift");
    assert_eq!(scene.let_bot_play(9999), Outcome::Cleared);
    let beaten = scene.events().iter().filter(|event| event.what == EventKind::Beaten);
    let heights: Vec<_> = beaten.map(|event| event.at.z).collect();
    assert!(heights.len() == 3 && heights.iter().all(|z| (100.0..2300.0).contains(z)), "{heights:?}");
    assert!(has_happened(&scene, EventKind::Hurt));
}

#[test]
fn enemies_climb_out_of_manholes_and_leap_from_windows() {
    let mut scene = unhurt("ambush");
    scene.play("60 right");
    assert!(scene.wait_until(99, |it| !it.all("thug").is_empty()));
    assert_eq!((scene.activity(scene.the("thug")), scene.the("thug").body.position.x), ("climb_out", 200.0));
    assert!(scene.wait_until(99, |it| it.all("thug").len() == 2));
    assert!(
        scene.activity(scene.all("thug")[1]) == "leap_out" && scene.all("thug")[1].body.position.z >= 64.0
    );
    let is_broken =
        |window: &&Actor| scene.world().notes_of(window.id).is_some_and(|it| it.animation.is_some());
    assert_eq!(scene.all("window").iter().map(is_broken).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn the_chase_rolls_on_with_no_buttons_and_everyone_is_on_a_board() {
    let mut scene = unhurt("skateboards");
    assert!(scene.wait(130).hero().body.position.x > 430.0);
    assert_eq!(scene.all("skateboard").iter().filter(|it| it.rider().is_some()).count(), 2);
}

#[test]
fn the_bonus_stage_ends_with_the_clock_and_pays_for_time_to_spare() {
    let (mut idle, mut quick) = (piece("bonus"), piece("bonus"));
    assert!(idle.wait_until(2000, |it| it.world().outcome() == Outcome::Cleared));
    assert_eq!((idle.world().tick(), idle.world().players()[0].stats.score), (1920, 0));
    quick.let_bot_play(2000);
    assert!(
        quick.var("time") > 0.0
            && f64::from(quick.world().players()[0].stats.score) >= 1000.0 + quick.var("time") * 100.0
    );
}

#[test]
fn the_cutscene_brings_the_rival_on_whether_it_is_watched_or_skipped() {
    let (mut watched, mut skipped) = (piece("cutscene"), piece("cutscene"));
    let is_on = |it: &Scenario| it.world().staging().cutscene.is_some();
    assert!(
        watched.bot_until(is_on) && watched.the("knuckles").is_hidden() && watched.bot_until(|it| !is_on(it))
    );
    assert!(skipped.bot_until(is_on) && skipped.play("40 wait; 1 kick").wait_until(20, |it| !is_on(it)));
    for scene in [watched, skipped] {
        assert!(
            (scene.hero().body.position.x - 440.0).abs() < 8.0
                && scene.the("knuckles").body.position.x < 560.0
        );
    }
}

#[test]
fn the_street_can_be_fled_either_way() {
    for (way, stage) in [(Button::Left, "gangs"), (Button::Right, "shop")] {
        let mut scene = unhurt("streets");
        assert!(scene.hold_until(way | Button::Run, 900, |it| next_stage(it) == Some(stage)));
        assert!(scene.all("thug").iter().any(|thug| thug.health > 0));
    }
}

#[test]
fn gangs_fight_each_other_and_come_back() {
    let mut scene = unhurt("gangs");
    assert!(scene.wait_until(3000, |it| it.all("thug").iter().any(|thug| thug.health < thug.full_health)));
    assert!(scene.bot_until(|it| it.var("routs") == 1.0));
    assert!(scene.wait_until(400, |it| it.all("thug").iter().any(|thug| thug.health > 0)));
}

#[test]
fn the_shop_is_walked_into_and_takes_coins() {
    let mut scene = piece("shop");
    assert!(scene.bot_until(|it| it.page().is_some()) && scene.hero().body.position.x > 616.0);
    scene.answer("Hot broth").answer("Rolling pin").answer("Leave");
    assert_eq!((scene.world().players()[0].stats.coins, scene.var_of(scene.hero(), "power")), (0, 1.25));
    assert_eq!(scene.hero().grip(), Some(scene.the("bat").id));
}

#[test]
fn practice_raises_stats_that_go_on_to_the_next_stage() {
    let mut scene = piece("stats");
    assert!(scene.bot_until(|it| it.var_of(it.hero(), "level") == 2.0));
    let next = piece("bonus").with(Setup { memory: scene.world().memory().into(), ..Setup::default() });
    assert_eq!((scene.hero().full_health, next.var_of(next.hero(), "power")), (110, 1.2));
}

#[test]
fn the_password_is_offered_only_once_it_has_been_heard_and_rudeness_starts_a_fight() {
    let mut rude = piece_at("dialogue", 340.0, 40.0);
    assert_eq!(rude.play("2 wait; 1 punch").choices(), ["Would this do?", "Out of my way.", "Never mind."]);
    assert_eq!(rude.answer("Out of my way.").answer("").the("guard").team, Team::Enemies);
    let mut told = piece("dialogue");
    assert!(told.bot_until(|it| it.choices().contains(&"Swordfish.")));
    assert!(told.answer("Swordfish.").answer("").wait_until(200, |it| it.all("door").is_empty()));
}

#[test]
fn the_beaten_have_last_words() {
    let mut scene = piece("last_words");
    assert!(scene.bot_until(|it| it.world().said().any(|line| line.starts_with("THUG: "))));
    assert!(scene.bot_until(|it| it.page().is_some()));
    assert_eq!((scene.the("knuckles").health, scene.activity(scene.the("knuckles"))), (0, "swoon"));
}

#[test]
fn the_lantern_saves_only_when_it_is_asked_to() {
    for (choice, saves) in [("No", false), ("Yes", true)] {
        let mut scene = piece("save_point");
        assert!(scene.bot_until(|it| it.page().is_some()));
        assert_eq!(has_happened(scene.answer(choice).wait(99), EventKind::Saved), saves);
    }
}

#[test]
fn the_conjuror_vanishes_and_comes_back_behind_the_player() {
    let mut scene = unhurt("teleporter");
    assert!(scene.wait_until(3000, |it| it.all("conjuror").iter().any(|boss| boss.is_hidden())));
    assert!(scene.wait_until(99, |it| !it.the("conjuror").is_hidden()));
    let ahead =
        (scene.the("conjuror").body.position.x - scene.hero().body.position.x) * scene.hero().facing.sign();
    assert!(ahead < 0.0 && scene.activity(scene.the("conjuror")) == "kick", "{ahead}");
}

#[test]
fn the_shadow_is_of_the_hero_who_was_picked() {
    let stage = piece("shadow");
    let game = &stage.world().stage().game;
    for &hero in &game.heroes {
        let mut scene =
            stage.with(Setup { stats: [Some(PlayerStats::new(game, hero)); 4], ..Setup::default() });
        let fighters = scene.wait(130).world().actors().iter().map(|actor| (actor.kind, actor.team));
        assert_eq!(fighters.collect::<Vec<_>>(), [(hero, Team::Players), (hero, Team::Enemies)]);
        assert!(scene.wait_until(900, |it| it.hero().health < it.hero().full_health));
    }
}

#[test]
fn the_partner_follows_and_fights_by_herself() {
    let mut scene = unhurt("partner");
    assert!(scene.play("120 right").the("juno").body.position.x > 150.0);
    assert!(scene.wait_until(3000, |it| has_happened(it, EventKind::Beaten) && it.the("juno").health > 0));
}

#[test]
fn the_team_attack_needs_a_friend_beside_the_player() {
    let mut scene = piece("team_attack");
    assert_eq!(scene.clone().play("25 right+down+run; 1 block").var("uses"), 0.0);
    assert_eq!(scene.play("2 wait; 1 block; 1 wait").var("uses"), 1.0);
    assert_eq!([scene.doing(), scene.activity(scene.the("moss"))], ["special"; 2]);
}

#[test]
fn in_versus_players_knock_each_other_out_until_one_has_won_twice() {
    let mut scene = piece("versus").with(Setup::for_players(2));
    assert_eq!(scene.let_bot_play(20_000), Outcome::Cleared);
    let memory = ron::to_string(&scene.world().memory()).unwrap();
    assert!(memory.contains(r#""wins":2"#) && scene.all("rival").is_empty(), "{memory}");
    assert_eq!(scene.world().players().map(|player| player.stats.lives)[..2], [3, 3]);
}

#[test]
fn versus_is_lost_to_the_computer_by_a_player_who_does_nothing() {
    let mut scene = piece("versus");
    assert!(scene.wait_until(20_000, |it| it.world().outcome() == Outcome::GameOver));
    assert_eq!(scene.var("losses"), 2.0);
}

#[test]
fn the_boar_is_taken_from_its_rider_and_lends_its_moves() {
    let mut scene = unhurt("mount");
    assert!(scene.bot_until(|it| it.all("boar").iter().any(|boar| boar.team == Team::Enemies)));
    assert!(scene.bot_until(|it| it.hero().rider().is_some()));
    scene.play("30 wait; 1 punch");
    assert_eq!(scene.doing(), "gore");
    scene.play("60 wait; 1 block+jump; 9 wait");
    assert_eq!((scene.hero().rider(), scene.the("boar").team), (None, Team::Neutral));
}

#[test]
fn fire_burns_on_poison_slows_and_a_full_meter_buys_a_super() {
    assert_eq!(piece_at("ailments", 150.0, 30.0).play("1 wait; 59 left").hero().health, 94);
    let mut poisoned = piece_at("ailments", 260.0, 62.0);
    assert_eq!((poisoned.wait(3).hero().health, poisoned.var_of(poisoned.hero(), "pace")), (99, 0.6));
    let mut scene = unhurt("ailments");
    assert!(scene.bot_until(|it| it.var_of(it.hero(), "meter") == 100.0));
    assert!((0..99).any(|_| scene.play("1 wait; 1 special").doing() == "super"));
    assert!(scene.var_of(scene.hero(), "meter") < 100.0);
}

#[test]
fn the_boulder_flattens_whoever_waits_for_it() {
    let mut scene = piece("boulder");
    assert_eq!(scene.play("60 right; 200 wait").hero().health, 75);
}

#[test]
fn the_striker_scores_against_a_player_who_does_nothing() {
    let mut scene = piece_at("football", 120.0, 90.0);
    assert!(scene.wait_until(6000, |it| it.var("theirs") == 1.0));
}

#[test]
fn the_gate_stays_shut_without_the_key_that_the_spring_leads_to() {
    assert_eq!(piece("springs").play("400 right").all("door").len(), 1);
    let mut scene = piece_at("springs", 200.0, 16.0);
    assert_eq!(scene.play("14 right; 90 wait").var("keys"), 1.0);
}

#[test]
fn the_escort_is_lost_with_the_witness() {
    let mut scene = unhurt("escort");
    assert!(scene.play("150 right").the("townsfolk").body.position.x > 150.0);
    assert!(scene.wait_until(9000, |it| it.world().outcome() == Outcome::GameOver));
}

#[test]
fn sentries_see_only_what_is_ahead_of_them() {
    let is_seen = |x, y| piece_at("stealth", x, y).wait(30).var("is_alarmed");
    assert_eq!([is_seen(380.0, 70.0), is_seen(280.0, 70.0), is_seen(380.0, 14.0)], [1.0, 0.0, 0.0]);
}
