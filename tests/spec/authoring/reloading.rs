//! Saving a file while its stage is played.

use crate::content::Stage;
use crate::game::{Arcade, Store};
use crate::replay::Recorder;
use crate::sim::{Setup, World};
use glam::Vec3;

use super::StageFile;

fn plain_at(height: &str) -> String {
    let terrain = format!("terrain: [Rect(x: (0, 320), y: (0, 96), ground: Flat({height}))]");
    format!("Stage(version: 1, size: (320, 96), start: (80, 48), {terrain})")
}

fn hero_after_a_moment(arcade: &mut Arcade) -> Vec3 {
    (0..5).for_each(|_| arcade.step());
    while arcade.is_reloading() {
        arcade.step();
    }
    arcade.world().unwrap().hero(0).unwrap().body.position
}

#[test]
fn a_save_lifts_the_player_where_they_are_and_a_broken_one_changes_nothing() {
    let file = StageFile::holding(plain_at("0"));
    let setup = Setup { at: Some((200.0, 30.0).into()), ..Setup::default() };
    let world = World::new(Stage::load(&file.path).unwrap(), setup).unwrap();
    let mut arcade = Arcade::for_stage(world, Store::default(), Recorder::default());

    file.replace(&plain_at("40"));
    assert_eq!(hero_after_a_moment(&mut arcade), Vec3::new(200.0, 30.0, 40.0));

    file.replace(&plain_at("tall"));
    assert_eq!(hero_after_a_moment(&mut arcade).z, 40.0);
    assert!(arcade.aids().faults.as_ref().unwrap().to_string().contains("stage.ron:1:"));

    std::fs::write(&file.path, plain_at("100")).unwrap();
    assert_eq!(hero_after_a_moment(&mut arcade).z, 100.0);
    assert!(arcade.aids().faults.is_none());
}

#[test]
fn a_changed_stage_takes_over_only_once_its_routes_are_ready() {
    let file = StageFile::holding(plain_at("0"));
    let world = World::new(Stage::load(&file.path).unwrap(), Setup::default()).unwrap();
    let mut arcade = Arcade::for_stage(world, Store::default(), Recorder::default());
    file.replace(&plain_at("40"));
    assert_eq!(hero_after_a_moment(&mut arcade).z, 40.0);
    assert_eq!(arcade.world().unwrap().arena().atlas.graphs_made(), 3);
}
