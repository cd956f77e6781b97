//! What `game.ron` decides.

use ledgebrawl::game::{Arcade, Control, Screen, Store};
use ledgebrawl::replay::Recorder;

use crate::Desk;

fn arcade(desk: &Desk) -> Arcade {
    Arcade::new(desk.game(), Store::default(), Recorder::default())
}

fn tap(arcade: &mut Arcade, key: &str) {
    for down in [true, false] {
        arcade.devices_mut().set(Control::key(key), down);
        arcade.step();
    }
}

/// Waits out stages and confirms everything else, up to a screen.
#[track_caller]
fn go_on_to(arcade: &mut Arcade, screen: Screen) {
    for _ in 0..2000 {
        match arcade.screen() {
            now if now == screen => return,
            Screen::Play => arcade.step(),
            _ => tap(arcade, "Enter"),
        }
    }
    panic!("{screen:?} never came");
}

fn labels(arcade: &Arcade) -> Vec<String> {
    arcade.page().unwrap().rows.iter().map(|row| row.label.clone()).collect()
}

#[test]
fn the_view_is_the_size_of_the_picture() {
    let desk = Desk::new();
    desk.set_game("view: (256, 240)");
    assert_eq!(desk.shot().dimensions(), (256, 240));
    desk.set_game("view: (16, 240)");
    desk.run("check game").fails_with("160");
}

#[test]
fn gravity_is_the_games_unless_a_stage_has_its_own() {
    let desk = Desk::new();
    desk.set_game("gravity: 0.125");
    for (own, speed) in [("", -1.0), ("gravity: 0.5,", -4.0)] {
        let stage = format!(
            r#"Stage(version: 1, size: (99, 99), {own} objects: [(kind: "marker", at: (9, 9, 500))])"#
        );
        desk.write("game/levels/drop.ron", stage);
        assert_eq!(desk.run("run game/levels/drop.ron --ticks 8").state()["bodies"][0]["speed"][2], speed);
    }
}

#[test]
fn text_replaces_phrases_and_the_names_of_moves() {
    let desk = Desk::new();
    desk.set_game(
        r#"stages: [(stage: "alley")], text: {"Start": "开始", "CONTINUE? {}": "{}秒", "sweep": "扫腿"}"#,
    );
    assert_eq!(labels(&arcade(&desk))[0], "开始");
    let phrases = &desk.game().phrases;
    assert_eq!([phrases.fill("CONTINUE? {}", &[&9]), phrases.name_move("sweep")], ["9秒", "扫腿"]);
    desk.set_game(r#"text: {"Resmue": "继续"}"#);
    desk.run("check game").fails_with("did you mean `Resume`?");
}

#[test]
fn players_choose_a_branch_and_an_empty_next_ends_the_game() {
    let desk = Desk::new();
    for name in ["fork", "high", "low", "last"] {
        let stage = format!(
            "Stage(version: 1, name: {name:?}, size: (384, 96), start: (40, 40), exit: (x: (0, 384)))"
        );
        desk.write(&format!("game/levels/{name}.ron"), stage);
    }
    desk.set_game(
        r#"stages: [
            (stage: "fork", next: ["high", "low"]),
            (stage: "high", title: "High road", next: []),
            (stage: "low", title: "Low road"),
            (stage: "last"),
        ]"#,
    );
    for (presses_down, stages) in [(0, &["high"][..]), (1, &["low", "last"])] {
        let arcade = &mut arcade(&desk);
        go_on_to(arcade, Screen::Fork);
        assert_eq!(labels(arcade), ["High road", "Low road"]);
        (0..presses_down).for_each(|_| tap(arcade, "ArrowDown"));
        for stage in stages {
            go_on_to(arcade, Screen::Play);
            assert_eq!(arcade.world().unwrap().stage().name, *stage);
            go_on_to(arcade, Screen::Results);
        }
        while arcade.screen() == Screen::Results {
            tap(arcade, "Enter");
        }
        assert!(matches!(arcade.screen(), Screen::Initials(_) | Screen::Scores), "{:?}", arcade.screen());
    }
    desk.set_game(r#"stages: [(stage: "fork", next: ["low"])]"#);
    desk.run("check game").fails_with("stage in this list");
}

#[test]
fn a_kind_can_amend_the_built_in_one_of_its_name_and_so_those_that_extend_it() {
    let desk = Desk::new();
    desk.write("game/assets/kinds/brawler.ron", r#"Kind(extends: "brawler", health: 7)"#);
    let game = desk.game();
    let (_, thug) = game.library.kinds().find(|(_, kind)| kind.name == "thug").unwrap();
    assert!(thug.health == 7 && thug.find_move("jab").is_some());
}
