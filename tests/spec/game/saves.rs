//! Settings, progress and scores on disk.

use std::fs;
use std::path::Path;

use crate::content::Game;
use crate::game::{Arcade, Screen, Store};
use crate::replay::Recorder;

use super::Tester;
use crate::spec::files::write_all;

fn change_a_setting(folder: &Path) -> Tester {
    let mut tester = Tester::new(Store::at(folder));
    tester.choose("Options").choose("Screen shake").choose("Back");
    tester
}

#[test]
fn settings_are_there_the_next_time() {
    let folder = tempfile::tempdir().unwrap();
    change_a_setting(&folder.path().join("new"));
    let tester = Tester::new(Store::at(folder.path().join("new")));
    assert!(!tester.arcade.settings().shake && tester.arcade.complaints().count() == 0);
}

#[test]
fn files_saved_in_format_1_still_open() {
    let tester = Tester::new(Store::at("tests/saved/1"));
    assert_eq!(tester.arcade.complaints().count(), 0);
    assert_eq!((tester.arcade.settings().speed, tester.arcade.scores().best[0].score), (80, 41_250));
    assert!(tester.arcade.page().unwrap().rows.iter().any(|row| row.label == "Stages"));
}

#[test]
fn a_game_saved_in_format_1_loads_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/saved/1/saved.ron", folder.path().join("saved.ron")).unwrap();
    let game = Game::load(Some("examples/set-pieces".as_ref())).unwrap();
    let mut tester = Tester::of(Arcade::new(game, Store::at(folder.path()), Recorder::default()));
    let world = tester.choose("Load game").wait(60).arcade.world().unwrap();
    let (hero, stats) = (world.hero(0).unwrap(), world.players()[0].stats);
    assert_eq!(
        (&*world.kind_of(hero).name, hero.body.position.x, hero.full_health - hero.health),
        ("juno", 415.0, 12)
    );
    assert_eq!(
        (stats.lives, stats.score, stats.coins, stats.vigour, world.continues()),
        (2, 4200, 17, 10, 2)
    );
    assert!(stats.learned.contains(world.kind_of(hero).find_move("cyclone").unwrap()));
    assert_eq!(["knows_password", "visits"].map(|name| world.variable(name)), [Some(1.0), Some(4.0)]);
    assert_eq!((world.actors().len(), world.setup().difficulty), (1, Some(2)));
    assert!(ron::to_string(&world.memory()).unwrap().contains(r#""level":2,"power":1.2"#));
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=2 {
        let damaged = format!("(version: 1, data: (shake: {number}");
        fs::write(folder.path().join("settings.ron"), &damaged).unwrap();
        assert!(change_a_setting(folder.path()).arcade.notice().unwrap().contains("damaged"));
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("settings.damaged-{number}.ron"))).unwrap(),
            damaged
        );
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let newer = "(version: 2, data: (novelty: true))";
    fs::write(folder.path().join("settings.ron"), newer).unwrap();
    assert!(change_a_setting(folder.path()).arcade.notice().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(folder.path().join("settings.ron")).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_play() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut tester = change_a_setting(&file.path().join("inside a file"));
    assert!(tester.arcade.notice().unwrap().contains("Cannot save"));
    assert_eq!((tester.start().arcade.screen(), tester.arcade.settings().shake), (Screen::PLAY, false));
}

#[test]
fn two_copies_of_a_game_keep_both_scores_and_both_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = ["CRT look", "Rumble"].map(|setting| (setting, Tester::new(Store::at(folder.path()))));
    for (setting, copy) in &mut copies {
        copy.choose("Options").choose(setting).choose("Back").start().let_bot_play();
        copy.choose("Go on").choose("Leave").type_keys("Escape Enter").choose("Give up").choose("Yes");
        copy.type_keys("Enter Enter Enter");
    }
    let next_day = Tester::new(Store::at(folder.path())).arcade;
    assert_eq!(
        (next_day.scores().best.len(), next_day.settings().crt, next_day.settings().rumble),
        (2, true, false)
    );
    assert!(!copies[1].1.arcade.settings().crt);
}

#[test]
#[cfg(unix)]
fn a_link_among_the_saves_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    let (saves, private) = (folder.path().join("saves"), folder.path().join("private"));
    fs::create_dir(&saves).unwrap();
    fs::write(&private, "mine").unwrap();
    for name in ["settings.ron", "progress.ron", "last.replay", "previous.replay", ".lock"] {
        std::os::unix::fs::symlink(&private, saves.join(name)).unwrap();
    }
    assert!(change_a_setting(&saves).start().wait(70).arcade.notice().unwrap().contains("it is a link"));
    assert_eq!(fs::read_to_string(private).unwrap(), "mine");
}

#[test]
fn a_title_keeps_its_folder_of_saves_however_its_accents_are_written() {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &[("assets/game.ron", "Game(version: 1, title: \"Cafe\u{301}\")".as_bytes())]);
    let game = Game::load(Some(folder.path())).unwrap();
    assert_eq!((&*game.title, &*game.id), ("Caf\u{e9}", "Cafe\u{301}"));
}
