//! The way through the game.

use crate::game::{Arcade, Screen, Store};
use crate::replay::Recorder;
use crate::scenario::Scenario;

use super::Tester;
use crate::run::Phase;

#[test]
fn the_whole_game_can_be_played_from_the_title_to_the_score_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::new(Store::at(folder.path()));
    tester.choose("Options").choose("Difficulty").choose("Difficulty").choose("Back").start();
    let mut cleared = 0;
    while tester.arcade.screen() != Screen::Scores {
        match tester.arcade.screen() {
            Screen::PLAY => tester.let_bot_play(),
            Screen::Run(Phase::Continue) => tester.choose("Continue"),
            Screen::Run(Phase::Results) => {
                cleared += 1;
                tester.choose("Go on")
            }
            Screen::Run(Phase::Shop(_)) => {
                tester.choose("Iron broth").choose("House noodles").choose("Leave")
            }
            Screen::Run(Phase::Story(_)) => tester.type_keys("Enter"),
            Screen::Initials(_) => tester.type_keys("ArrowUp Enter Enter ArrowDown Enter"),
            other => panic!("{other:?}"),
        };
    }
    assert_eq!((cleared, tester.choose("Done").arcade.screen()), (6, Screen::Title));

    let mut next_day = Tester::new(Store::at(folder.path()));
    let best = &next_day.arcade.scores().best[0];
    assert_eq!((best.name.as_str(), best.cleared, best.difficulty.as_str()), ("BA.", 6, "Easy"));
    next_day.choose("Stages").choose("6").type_keys("Enter Escape");
    assert_eq!(next_day.arcade.world().unwrap().stage().name, "The Last Stair");
}

#[test]
fn the_shop_takes_coins_teaches_a_move_once_and_refuses_what_cannot_be_paid_for() {
    let mut tester = Tester::new(Store::default());
    let before = tester.start().let_bot_play().choose("Go on").arcade.stats(0).unwrap();
    let shop = tester.arcade.game().campaign.shop.clone();
    let after =
        tester.choose("Diving heel").choose("Diving heel").choose("Lucky cat").arcade.stats(0).unwrap();
    let price = shop.iter().find(|ware| ware.title == "Diving heel").unwrap().price;
    assert_eq!((after.coins, after.lives), (before.coins - price, before.lives));

    tester.choose("Leave").type_keys("Escape").wait(30).type_keys("KeyZ").wait(4);
    tester.arcade.devices_mut().set(crate::game::Control::key("ArrowDown"), true);
    let world = tester.type_keys("KeyC").arcade.world().unwrap();
    assert_eq!(world.hero(0).map(|hero| hero.activity(world.kind_of(hero))), Some("dive"));
}

#[test]
fn an_idle_title_gives_way_to_a_demo_and_any_key_brings_it_back() {
    let mut tester = Tester::new(Store::default());
    assert_eq!(tester.wait(1400).arcade.screen(), Screen::Demo);
    assert!(tester.arcade.world().unwrap().players()[0].stats.score > 0);
    assert_eq!(tester.type_keys("KeyM").arcade.screen(), Screen::Title);
}

#[test]
fn a_game_over_offers_a_continue_for_ten_seconds() {
    let doomed = Scenario::new("size: (384, 96), start: (50, 48), timer: 1");
    let game_over = || {
        let mut tester =
            Tester::of(Arcade::for_stage(doomed.world().clone(), Store::default(), Recorder::default()));
        while tester.wait(1).arcade.screen() == Screen::PLAY {}
        tester
    };
    assert_eq!(game_over().wait(60).choose("Continue").arcade.world().unwrap().continues(), 2);
    assert_eq!(game_over().wait(600).arcade.page().unwrap().heading, "GAME OVER");
}

#[test]
fn giving_up_asks_first_and_a_press_too_many_says_no() {
    let mut tester = Tester::new(Store::default());
    tester.start().type_keys("Enter").choose("Give up").type_keys("Enter");
    assert_eq!(tester.arcade.screen(), Screen::Pause);
    assert_eq!(tester.choose("Give up").choose("Yes").arcade.screen(), Screen::Scores);
}

#[test]
fn pausing_stops_the_world_and_the_game_speed_slows_only_play() {
    let mut tester = Tester::new(Store::default());
    let tick = tester.start().type_keys("Enter").arcade.world().unwrap().tick();
    tester
        .choose("Moves")
        .choose("Back")
        .choose("Options")
        .choose("Game speed")
        .type_keys("ArrowLeft ArrowLeft ArrowLeft");
    assert_eq!((tester.wait(100).arcade.world().unwrap().tick(), tester.arcade.tick_rate()), (tick, 60));
    assert_eq!(tester.type_keys("Escape Escape").arcade.tick_rate(), 48);
}

#[test]
fn the_font_has_accented_letters_and_a_visible_placeholder() {
    let game = crate::content::Game::load(None).unwrap();
    let placeholder = &game.font.glyph('階').dots;
    assert!(
        !placeholder.is_empty()
            && "éÅñßŁčőç".chars().all(|letter| game.font.glyph(letter).dots != *placeholder)
    );
}
