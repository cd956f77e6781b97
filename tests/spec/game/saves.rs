//! Settings, progress and scores on disk.

use std::fs;
use std::path::Path;

use ledgebrawl::game::{Screen, Store};

use super::Cabinet;

fn change_a_setting(folder: &Path) -> Cabinet {
    let mut cabinet = Cabinet::new(Store::at(folder));
    cabinet.choose("Options").choose("Screen shake").choose("Back");
    cabinet
}

#[test]
fn settings_are_there_the_next_time() {
    let folder = tempfile::tempdir().unwrap();
    change_a_setting(&folder.path().join("new"));
    let cabinet = Cabinet::new(Store::at(folder.path().join("new")));
    assert!(!cabinet.arcade.settings().shake && cabinet.arcade.complaints().count() == 0);
}

#[test]
fn files_saved_in_format_1_still_open() {
    let cabinet = Cabinet::new(Store::at("tests/saved/1"));
    assert_eq!(cabinet.arcade.complaints().count(), 0);
    assert_eq!((cabinet.arcade.settings().speed, cabinet.arcade.scores().best[0].score), (80, 41_250));
    assert!(cabinet.arcade.page().unwrap().rows.iter().any(|row| row.label == "Stages"));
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
    let mut cabinet = change_a_setting(&file.path().join("inside a file"));
    assert!(cabinet.arcade.notice().unwrap().contains("Cannot save"));
    assert_eq!((cabinet.start().arcade.screen(), cabinet.arcade.settings().shake), (Screen::Play, false));
}
