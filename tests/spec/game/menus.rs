//! The way through the game.

use ledgebrawl::game::{Arcade, Screen, Store};
use ledgebrawl::replay::Recorder;
use ledgebrawl::scenario::Scenario;

use super::Cabinet;

#[test]
fn the_whole_game_can_be_played_from_the_title_to_the_score_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut cabinet = Cabinet::new(Store::at(folder.path()));
    cabinet.choose("Options").choose("Difficulty").choose("Difficulty").choose("Back").start();
    let mut cleared = 0;
    while cabinet.arcade.screen() != Screen::Scores {
        match cabinet.arcade.screen() {
            Screen::Play => cabinet.let_bot_play(),
            Screen::Continue => cabinet.choose("Continue"),
            Screen::Results => {
                cleared += 1;
                cabinet.choose("Go on")
            }
            Screen::Shop(_) => cabinet.choose("Iron broth").choose("House noodles").choose("Leave"),
            Screen::Story(_) => cabinet.type_keys("Enter"),
            Screen::Initials(_) => cabinet.type_keys("ArrowUp Enter Enter ArrowDown Enter"),
            other => panic!("{other:?}"),
        };
    }
    assert_eq!((cleared, cabinet.choose("Done").arcade.screen()), (6, Screen::Title));

    let mut next_day = Cabinet::new(Store::at(folder.path()));
    let best = &next_day.arcade.scores().best[0];
    assert_eq!((best.name.as_str(), best.cleared, best.difficulty.as_str()), ("BA.", 6, "Easy"));
    next_day.choose("Stages").choose("6").type_keys("Enter Escape");
    assert_eq!(next_day.arcade.world().unwrap().stage().name, "The Last Stair");
}

#[test]
fn the_shop_takes_coins_teaches_a_move_once_and_refuses_what_cannot_be_paid_for() {
    let mut cabinet = Cabinet::new(Store::default());
    let before = cabinet.start().let_bot_play().choose("Go on").arcade.belongings(0).unwrap();
    let shop = cabinet.arcade.game().campaign.shop.clone();
    let after =
        cabinet.choose("Diving heel").choose("Diving heel").choose("Lucky cat").arcade.belongings(0).unwrap();
    let price = shop.iter().find(|ware| ware.title == "Diving heel").unwrap().price;
    assert_eq!((after.coins, after.lives), (before.coins - price, before.lives));

    cabinet.choose("Leave").type_keys("Escape").wait(30).type_keys("KeyZ").wait(4);
    cabinet.arcade.devices_mut().set(ledgebrawl::game::Control::key("ArrowDown"), true);
    let world = cabinet.type_keys("KeyC").arcade.world().unwrap();
    assert_eq!(world.hero(0).map(|hero| hero.activity(world.kind_of(hero))), Some("dive"));
}

#[test]
fn an_idle_title_gives_way_to_a_demo_and_any_key_brings_it_back() {
    let mut cabinet = Cabinet::new(Store::default());
    assert_eq!(cabinet.wait(1400).arcade.screen(), Screen::Demo);
    assert!(cabinet.arcade.world().unwrap().players()[0].belongings.score > 0);
    assert_eq!(cabinet.type_keys("KeyM").arcade.screen(), Screen::Title);
}

#[test]
fn a_game_over_offers_a_continue_for_ten_seconds() {
    let doomed = Scenario::new("size: (384, 96), start: (50, 48), timer: 1");
    let game_over = || {
        let mut cabinet =
            Cabinet::of(Arcade::for_stage(doomed.world().clone(), Store::default(), Recorder::default()));
        while cabinet.wait(1).arcade.screen() == Screen::Play {}
        cabinet
    };
    assert_eq!(game_over().wait(60).choose("Continue").arcade.world().unwrap().continues(), 2);
    assert_eq!(game_over().wait(600).arcade.page().unwrap().heading, "GAME OVER");
}

#[test]
fn giving_up_asks_first_and_a_press_too_many_says_no() {
    let mut cabinet = Cabinet::new(Store::default());
    cabinet.start().type_keys("Enter").choose("Give up").type_keys("Enter");
    assert_eq!(cabinet.arcade.screen(), Screen::Pause);
    assert_eq!(cabinet.choose("Give up").choose("Yes").arcade.screen(), Screen::Scores);
}

#[test]
fn pausing_stops_the_world_and_the_game_speed_slows_only_play() {
    let mut cabinet = Cabinet::new(Store::default());
    let tick = cabinet.start().type_keys("Enter").arcade.world().unwrap().tick();
    cabinet
        .choose("Moves")
        .choose("Back")
        .choose("Options")
        .choose("Game speed")
        .type_keys("ArrowLeft ArrowLeft ArrowLeft");
    assert_eq!((cabinet.wait(100).arcade.world().unwrap().tick(), cabinet.arcade.tick_rate()), (tick, 60));
    assert_eq!(cabinet.type_keys("Escape Escape").arcade.tick_rate(), 48);
}

#[test]
fn the_font_has_accented_letters_and_a_visible_placeholder() {
    let game = ledgebrawl::content::Game::load(None).unwrap();
    let placeholder = &game.font.glyph('階').dots;
    assert!(
        !placeholder.is_empty()
            && "éÅñßŁčőç".chars().all(|letter| game.font.glyph(letter).dots != *placeholder)
    );
}
