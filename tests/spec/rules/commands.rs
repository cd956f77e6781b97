//! What commands do.

use glam::Vec3;

use super::{DUMMY, yard};
use crate::content::Colour;
use crate::input::Button;
use crate::scenario::Scenario;
use crate::sim::{EventKind, Outcome, Setup, Team};

/// A stage that begins with some commands. It has a dummy named `bob` at (200, 48), and a variable `n`.
fn doing(commands: &str) -> Scenario {
    yard(&format!(
        r#"vars: {{"n": 0}}, kinds: {{{DUMMY}}}, objects: [(kind: "dummy", name: "bob", at: (200, 48))],
        rules: [(when: Begin, then: [{commands}])]"#
    ))
}

fn bob(scene: &Scenario) -> Vec3 {
    scene.the("dummy").body.position
}

#[test]
fn lists_branch_repeat_and_run_side_by_side() {
    let mut scene = doing(
        r#"Meanwhile([Until("n == 6"), Say("six")]),
        Repeat(times: 2, then: [Repeat(times: "1 + 2", then: [Set("n", "n + 1"), Wait(2)])]),
        Repeat(while: "n < 8", then: [Set("n", "n + 1"), If(is: "n == 7", then: [Say("${if n % 2 == 1 { `odd` } else { `even` }}")], else: [Say("${n / 3.0}")])])"#,
    );
    assert_eq!(scene.listen(99), ["six", "odd", "2.67"]);
}

#[test]
fn a_hidden_body_is_not_drawn_or_hit_and_comes_back_as_it_was() {
    let mut scene = doing(r#"Teleport(who: "bob", to: (120, 48)), Hide("bob"), Wait(60), Show("bob")"#);
    scene.play("1 punch; 40 wait");
    assert_eq!(scene.picture().rgba(), yard("").play("1 punch; 40 wait").picture().rgba());
    assert_eq!(scene.wait(30).the("dummy").health, 100);
    assert_eq!(scene.play("1 punch; 20 wait").the("dummy").health, 96);
}

#[test]
fn a_floor_that_is_hidden_drops_its_rider_and_one_that_comes_back_traps_nobody() {
    let mut scene = yard(
        r#"objects: [(kind: "bridge", name: "slab", at: (100, 48, 20))],
        rules: [(when: Tick(9), then: [Hide("slab"), Wait(60), Show("slab")])]"#,
    );
    assert_eq!([5, 55].map(|ticks| scene.wait(ticks).hero().body.position.z), [26.0, 0.0]);
    scene.wait(60);
    assert!(!scene.the("bridge").is_hidden());
    assert!(!scene.the("bridge").body.bounds().intersects(&scene.hero().body.bounds()));
}

#[test]
fn move_slides_and_walk_finds_a_way_and_both_are_waited_for() {
    let mut slide = doing(r#"Move(who: "bob", to: (260, 48, 80), speed: 2), Set("n", "tick")"#);
    assert!(slide.wait_until(99, |it| it.var("n") > 0.0));
    assert!(
        bob(&slide).distance(Vec3::new(260.0, 48.0, 80.0)) < 0.5 && (50.0..54.0).contains(&slide.var("n"))
    );

    let mut walk = yard(
        r#"terrain: [Rect(x: (160, 180), y: (0, 70), ground: Wall), Rect(x: (250, 384), y: (0, 96), ground: Flat(30))],
        rules: [(when: Begin, then: [Walk(who: "players", to: (300, 20)), Turn(who: "players", way: Left), Clear])]"#,
    );
    assert!(walk.hold_until(Button::Left, 999, |it| it.world().outcome() == Outcome::Cleared));
    assert!(walk.hero().body.position.distance(Vec3::new(300.0, 20.0, 30.0)) <= 2.0);
    assert_eq!(walk.hero().facing.sign(), -1.0);
}

#[test]
fn a_walk_that_cannot_be_finished_is_given_up() {
    let mut scene = yard(
        r#"terrain: [Rect(x: (160, 180), y: (0, 96), ground: Wall)],
        rules: [(when: Begin, then: [Walk(who: "players", to: (300, 20)), Clear])]"#,
    );
    assert!(scene.wait_until(400, |it| it.world().outcome() == Outcome::Cleared));
}

#[test]
fn a_solid_that_a_rule_moves_carries_its_rider() {
    let mut scene = yard(
        r#"objects: [(kind: "bridge", name: "raft", at: (100, 48))], rules: [(when: Begin, then: [Move(who: "raft", to: (200, 48, 40))])]"#,
    );
    assert!(scene.wait(200).hero().body.position.distance(Vec3::new(200.0, 48.0, 46.0)) < 1.0);
}

#[test]
fn spawn_gives_the_new_body_its_own_list_and_remove_takes_a_group() {
    let mut scene = doing(
        r#"Repeat(times: 3, then: [Spawn(kind: "dummy", at: ("20 + n * 10", 20), then: [Hurt(damage: "me.x")]), Set("n", "n + 1")]),
        Wait(5), Remove("dummy")"#,
    );
    assert_eq!(scene.wait(2).all("dummy").iter().map(|it| it.health).collect::<Vec<_>>(), [100, 80, 70, 60]);
    assert!(scene.wait(9).all("dummy").is_empty());
}

#[test]
fn hurt_heal_and_protect_keep_within_a_fighters_health() {
    let mut scene = doing(
        r#"Hurt(who: "bob", damage: 30), Wait(5), Heal(who: "bob", health: 999), Protect(who: "bob", ticks: 60),
        Teleport(who: "bob", to: (120, 48)), Wait(80), Hurt(who: "bob", damage: 1, launch: (1, 4))"#,
    );
    assert_eq!(scene.wait(3).the("dummy").health, 70);
    assert_eq!(scene.play("9 wait; 1 punch; 30 wait").the("dummy").health, 100);
    assert!(scene.wait_until(200, |it| it.activity(it.the("dummy")) == "down"));
}

#[test]
fn wind_pushes_those_in_its_area_and_walls_stop_them() {
    let mut scene = doing(
        r#"Wind(area: (x: (150, 384)), speed: (2, 0), ticks: 20), Wait(9), Wind(speed: (0, -3), ticks: 99)"#,
    );
    assert_eq!([bob(scene.wait(25)).x, scene.hero().body.position.x], [240.0, 100.0]);
    assert_eq!([bob(scene.wait(150)).y, scene.hero().body.position.y], [3.0, 3.0]);
}

#[test]
fn held_buttons_do_nothing_until_they_are_freed() {
    let mut scene = doing(r#"Hold(who: "players", buttons: "up+jump"), Wait(30), Free("players")"#);
    let place = scene.play("1 wait; 25 up+right+jump").hero().body.position;
    assert!(place.x > 120.0 && (place.y, place.z) == (48.0, 0.0));
    assert!(scene.play("20 up").hero().body.position.y < 48.0);
}

#[test]
fn fighters_act_shoot_join_become_and_are_given_things() {
    let mut scene = doing(
        r#"Teleport(who: "bob", to: (124, 48)), Act(who: "players", move: "kick"), Set("n", "bob.health"),
        Shoot(who: "players", kind: "dart", at: (0, 30, 20), speed: (1, 0)), Give(who: "bob", kind: "pipe"),
        Join(who: "bob", team: "players"), Become(who: "players", kind: "moss"), Wait(30), Disarm("bob")"#,
    );
    assert!(scene.wait_until(60, |it| it.var("n") > 0.0));
    assert_eq!((scene.var("n"), scene.the("dummy").team), (93.0, Team::Players));
    assert_eq!((scene.the("dummy").grip(), scene.the("moss").seat()), (Some(scene.the("pipe").id), Some(0)));
    assert_eq!(scene.wait(35).the("dummy").grip(), None);
    assert!(scene.the("dart").body.position.x > 130.0);
}

#[test]
fn a_stage_is_cleared_or_lost_by_a_rule_and_a_wave_waits_for_one() {
    assert_eq!(
        ["Clear", "Fail"].map(|it| doing(it).wait(2).world().outcome()),
        [Outcome::Cleared, Outcome::GameOver]
    );
    let mut scene = yard(
        r#"waves: [(by_rule: true, enemies: [(kind: "thug")])], rules: [(when: Tick(99), then: [StartWave(1)])]"#,
    );
    assert_eq!([98, 60].map(|ticks| scene.wait(ticks).all("thug").len()), [0, 1]);
}

#[test]
fn the_view_pans_scrolls_and_comes_back() {
    let mut scene = Scenario::new(
        r#"size: (2000, 96), start: (100, 48), rules: [(when: Begin, then: [
            Look(at: (992, 48), speed: 8), Wait(20), Follow, Wait(20), Scroll(1), Wait(200), Follow])]"#,
    );
    let lefts = [51, 60, 120, 300].map(|ticks| scene.wait(ticks).world().camera().corner().x);
    assert!(lefts[0] > 390 && lefts[0] < 420 && lefts[1..3] == [800, 0] && lefts[3] < 200, "{lefts:?}");
    assert!(scene.hero().body.position.x > 200.0);
}

#[test]
fn fades_tints_and_animations_are_seen_and_sounds_and_shakes_are_reported() {
    let mut scene =
        doing(r##"Sound("coin"), Shake(9), Music("boss"), Fade(to: 1, ticks: 20, colour: "#ff0000")"##);
    assert_eq!(scene.wait(25).picture().pixel((9, 9).into()), Some(Colour::hex(0xff0000)));
    let events: Vec<_> = scene.events().iter().map(|event| event.what).collect();
    assert!(
        events.iter().any(|it| matches!(it, EventKind::Sounded(_))) && events.contains(&EventKind::Shook(9))
    );
    assert_eq!(scene.world().staging().music.as_deref(), Some("boss"));

    let seen = |commands: String| doing(&commands).wait(5).picture().rgba().to_vec();
    for (on, off) in [
        (r##"Tint(who: "bob", colour: "#00ff00")"##, r#"Tint(who: "bob")"#),
        (r#"Animate(who: "bob", animation: "win")"#, r#"Animate(who: "bob")"#),
    ] {
        assert!(
            seen(on.to_owned()) != seen(String::new()) && seen(format!("{on}, {off}")) == seen(String::new())
        );
    }
}

#[test]
fn it_is_each_player_in_turn_and_each_has_their_own_stats() {
    let mut scene = doing(r#"Set("players.coins", "it.seat * 10"), Set("players.power", "it.seat")"#)
        .with(Setup::for_players(2));
    assert_eq!(scene.wait(1).world().players().map(|player| player.stats.coins), [10, 20, 0, 0]);
    assert_eq!([0, 1].map(|seat| scene.var_of(scene.world().hero(seat).unwrap(), "power")), [1.0, 2.0]);
}

#[test]
fn power_defence_and_pace_scale_what_they_say() {
    let punched = |set: &str| {
        doing(&format!(r#"Teleport(who: "bob", to: (120, 48)), {set}"#))
            .play("2 wait; 1 punch; 20 wait")
            .the("dummy")
            .health
    };
    assert_eq!(["", r#"Set("power", 3)"#, r#"Set("bob.defence", 2)"#].map(punched), [96, 88, 98]);
    let walked = |set| doing(set).play("60 up").hero().body.position.y;
    assert!(walked(r#"Set("pace", 0.25)"#) > 30.0 && walked("") == 3.0);
}
