//! Dialogue, shops and cutscenes.

use glam::Vec3;

use super::yard;
use crate::input::{Button, Buttons};
use crate::scenario::Scenario;
use crate::sim::Setup;

#[test]
fn play_stops_for_a_page_and_the_press_that_ends_it_is_not_a_jump() {
    let mut scene = yard(
        r#"timer: 2, objects: [(kind: "marker", at: (9, 9), speed: (1, 0, 0))],
        rules: [(when: Tick(5), then: [Talk(who: "thug", text: "Hello, ${player}."), Say("After")])]"#,
    );
    scene.play("400 right");
    assert_eq!((scene.page(), scene.the("marker").body.position.x), (Some("Hello, KIT."), 14.0));
    assert_eq!(scene.play("1 jump").world().said().collect::<Vec<_>>(), ["After"]);
    assert!((0..20).all(|_| scene.play("1 jump").hero().body.grounded()));
    assert_eq!(scene.world().players()[0].stats.lives, 3);
}

#[test]
fn a_shop_sells_what_can_be_paid_for_until_it_is_left() {
    let mut scene = yard(
        r#"vars: {"pies": 0}, rules: [(when: Begin, then: [Set("player.coins", 7), Shop(text: "Yes?", wares: [
            (text: "Pie", price: "3 + pies", then: [Set("pies", "pies + 1")]),
            (text: "Sauce", if: "pies > 0", price: 9, then: [Clear]),
        ]), Say("Bye")])]"#,
    );
    assert_eq!(scene.wait(1).choices(), ["Pie", "Leave"]);
    scene.answer("Pie").answer("Sauce").answer("Pie").answer("Pie");
    assert_eq!((scene.var("pies"), scene.world().players()[0].stats.coins), (2.0, 0));
    assert_eq!(scene.answer("Leave").page(), None);
}

#[test]
fn only_the_player_who_is_asked_can_choose_and_only_they_pay() {
    let mut scene = yard(
        r#"rules: [(when: Begin, then: [Set("players.coins", 5)]),
        (when: Press(button: Block), then: [Talk(text: "Well?", choices: [(text: "Pay", price: 2)])])]"#,
    )
    .with(Setup::for_players(2));
    let press = |scene: &mut Scenario, seat: usize, button: Button| {
        scene.wait(60).step(std::array::from_fn(|at| Buttons::NONE.with(button, at == seat))).page().is_some()
    };
    let is_open =
        [(1, Button::Block), (0, Button::Jump), (1, Button::Jump)].map(|it| press(&mut scene, it.0, it.1));
    assert_eq!(is_open, [true, true, false]);
    assert_eq!(scene.world().players().map(|player| player.stats.coins), [5, 3, 0, 0]);
}

#[test]
fn pages_that_are_asked_for_at_once_come_in_turn() {
    let mut scene = yard(
        r#"rules: [(when: Begin, then: [Talk(text: "One")]), (when: Begin, then: [Talk(text: "Two")])]"#,
    );
    assert_eq!(scene.wait(1).page(), Some("One"));
    assert_eq!(scene.answer("").page(), Some("Two"));
}

const SCENE: &str = r#"vars: {"n": 0, "picked": 0}, objects: [(kind: "thug", at: (130, 48))],
    rules: [(when: Begin, then: [Cutscene([
        Repeat(times: 5, then: [Wait(100), Set("n", "n + random(1, 99)"), Say("Unheard")]),
        Talk(text: "Long"), Walk(who: "players", to: (300, 20)),
        Talk(text: "Which?", choices: [(text: "A"), (text: "B", then: [Set("picked", 2)])]),
    ])])]"#;

#[test]
fn in_a_cutscene_nobody_moves_and_no_blow_lands_on_a_player() {
    let mut scene = yard(SCENE);
    scene.play("1 wait; 200 left; 1 punch; 250 jump");
    assert_eq!((scene.hero().body.position, scene.hero().health), (Vec3::new(100.0, 48.0, 0.0), 100));
    assert_eq!(scene.the("thug").body.position.x, 130.0);
}

#[test]
fn a_cutscene_that_is_skipped_stops_at_a_choice_and_leaves_what_watching_does() {
    let (mut watched, mut skipped) = (yard(SCENE), yard(SCENE));
    assert!(watched.wait_until(999, |it| it.page().is_some()));
    assert!(watched.answer("").wait_until(999, |it| it.page().is_some()));
    assert_eq!(skipped.play("40 wait; 1 kick").listen(20), [""; 0]);
    assert_eq!(skipped.page(), Some("Which?"));
    let state = |scene: &mut Scenario| {
        (scene.answer("B").var("n"), scene.var("picked"), scene.world().clock(), scene.hero().body.position)
    };
    assert_eq!(state(&mut skipped), state(&mut watched));
}
