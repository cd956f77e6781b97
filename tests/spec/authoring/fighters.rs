//! Cutting sheets, arranging animations, and trying moves.

use std::fs;

use glam::IVec2;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

use super::{Opened, game_with, path};
use crate::content::{Game, Hand, Kind, Sheet};
use crate::editor::Edit;
use crate::editor::kind::{BoxSort, Drawing, Rehearsal};
use crate::sim::Stance;

fn pip(text: &str) -> (Opened, TempDir) {
    let game = game_with(&[("assets/kinds/pip.ron", text)]);
    (Opened::at(&game.path().join("assets/kinds/pip.ron")), game)
}

fn kind(opened: &Opened) -> &Kind {
    assert_eq!(opened.workspace.faults(), []);
    opened.workspace.kind(&opened.page).unwrap()
}

fn sheet(opened: &Opened) -> &Sheet {
    kind(opened).look.sheet.as_ref().unwrap()
}

fn rehearse(opened: &Opened, name: &str, stance: Stance) -> Rehearsal {
    let (game, id) = (opened.workspace.game(), kind(opened).find_move(name).unwrap());
    Rehearsal::of(game, game.library.find_kind("pip").unwrap(), id, stance).unwrap()
}

#[test]
fn the_cells_of_every_built_in_fighter_are_found_from_its_picture_alone() {
    let (mut opened, game) = pip(r#"Kind(extends: "player")"#);
    for file in fs::read_dir("assets/fighters").unwrap().map(|entry| entry.unwrap().path()) {
        let Some(text) = fs::read_to_string(&file).ok().map(crate::editor::Document::new) else { continue };
        opened.workspace.edit(&opened.page, &[Edit::Remove(path("sheet"))]);
        opened.workspace.import_sheet(&opened.page, &file.with_extension("png")).unwrap();
        let [cell, origin] =
            ["cell", "origin"].map(|field| IVec2::from(text.read::<(i32, i32)>(&path(field)).unwrap()));
        assert_eq!(sheet(&opened).cell, cell, "{file:?}");
        assert!(
            (sheet(&opened).origin - origin).abs().max_element() <= 6,
            "{file:?}: {}",
            sheet(&opened).origin
        );
    }
    assert!(game.path().join("assets/fighters/pip_15.png").exists());
}

#[test]
fn a_folder_of_frames_becomes_animations_in_the_order_of_their_numbers() {
    let ((mut opened, _game), frames) = (pip(r#"Kind(extends: "player")"#), tempfile::tempdir().unwrap());
    fs::create_dir(frames.path().join("Low Kick")).unwrap();
    for (shade, name) in
        (1..).zip(["idle.png", "Low Kick/1.png", "walk_2.png", "Walk-9.png", "walk (10).png"])
    {
        let colour = |x, _| if x == 0 { Rgba([255, 0, 255, 255]) } else { Rgba([shade, 0, 0, 255]) };
        RgbaImage::from_fn(8, 8 + u32::from(shade), colour).save(frames.path().join(name)).unwrap();
    }
    fs::write(frames.path().join("notes.txt"), "").unwrap();
    opened.workspace.import_sheet(&opened.page, frames.path()).unwrap();
    let sheet = sheet(&opened);
    let foot = |&cell: &u16| {
        &sheet.picture.row(sheet.corner_of(cell).y + sheet.origin.y)[sheet.corner_of(cell).x as usize..]
    };
    let shades = |name| {
        sheet.animations[sheet.find(name).unwrap()]
            .cells
            .iter()
            .map(|cell| foot(cell)[1].0[0])
            .collect::<Vec<_>>()
    };
    assert_eq!(["idle", "low_kick", "walk"].map(shades), [vec![1], vec![2], vec![3, 4, 5]]);
    assert_eq!((sheet.cell, foot(&0)[0].alpha()), (IVec2::new(8, 13), 0));
}

#[test]
fn a_folder_that_is_taken_in_again_keeps_the_times_and_animations_that_were_made_of_it() {
    let ((mut opened, _game), frames) = (pip(r#"Kind(extends: "enemy")"#), tempfile::tempdir().unwrap());
    let draw = |name: &str, shade| {
        RgbaImage::from_pixel(8, 8, Rgba([shade, 0, 0, 255])).save(frames.path().join(name)).unwrap()
    };
    [("idle_1.png", 1), ("punch_1.png", 2), ("punch_2.png", 3)]
        .into_iter()
        .for_each(|(name, shade)| draw(name, shade));
    opened.workspace.import_sheet(&opened.page, frames.path()).unwrap();
    opened.workspace.set_animation(
        &opened.page,
        "punch",
        &[Drawing::of(1), Drawing { ticks: 3, ..Drawing::of(2) }],
    );
    opened.workspace.set_animation(&opened.page, "jab", &[2, 1].map(Drawing::of));
    draw("idle_2.png", 4);
    opened.workspace.import_sheet(&opened.page, frames.path()).unwrap();
    let [punch, jab] =
        ["punch", "jab"].map(|name| &sheet(&opened).animations[sheet(&opened).find(name).unwrap()]);
    assert_eq!((&*punch.cells, &*punch.ticks, &*jab.cells), (&[2, 3][..], &[8, 3][..], &[3, 2][..]));
}

#[test]
fn each_step_of_an_animation_has_its_own_time_and_hand() {
    let (mut opened, _game) = pip(r#"Kind(extends: "hero")"#);
    let mut steps = [4, 5, 6].map(Drawing::of);
    steps[1].ticks = 20;
    steps[2].hand = Some(Hand(IVec2::new(3, 30), 2));
    opened.workspace.set_animation(&opened.page, "strut", &steps);
    assert_eq!(
        opened.get("animations.strut"),
        "(cells: [4, 5, 6], times: [8, 20, 8], hands: [(3, 30, 2), (3, 30, 2), (3, 30, 2)])"
    );
    let strut = &sheet(&opened).animations[sheet(&opened).find("strut").unwrap()];
    assert_eq!([7, 8, 27, 28, 36].map(|tick| strut.step_at(tick)), [0, 1, 1, 2, 0]);
    opened.workspace.set_animation(&opened.page, "strut", &steps[1..2]);
    assert_eq!(opened.get("animations.strut"), "(cells: [5], ticks: 20)");
}

#[test]
fn a_copied_sheet_looks_as_the_built_in_one_did_and_can_be_painted_afresh() {
    let (mut opened, game) = pip(r#"Kind(extends: "juno")"#);
    let contact_sheet =
        |opened: &Opened| crate::render::Frame::contact_sheet(kind(opened), &opened.workspace.game().font);
    let before = contact_sheet(&opened);
    opened.workspace.copy_sheet(&opened.page).unwrap();
    assert!(contact_sheet(&opened) == before && sheet(&opened).portrait.is_some());
    let (size, count, painting) = (
        sheet(&opened).picture.size().as_uvec2(),
        sheet(&opened).animations.len(),
        game.path().join("new.png"),
    );
    RgbaImage::new(size.x, size.y).save(&painting).unwrap();
    opened.workspace.import_sheet(&opened.page, &painting).unwrap();
    assert!(contact_sheet(&opened) != before && sheet(&opened).animations.len() == count);
}

#[test]
fn a_new_move_strikes_where_its_picture_reaches_and_the_dummy_feels_each_change() {
    let (mut opened, _game) = pip("Kind(\n    extends: \"enemy\",\n)");
    opened.workspace.import_sheet(&opened.page, "docs/images/bolt.png".as_ref()).unwrap();
    opened.workspace.set_animation(&opened.page, "piston", &[2, 3, 4].map(Drawing::of));
    let edits = opened.workspace.form(&opened.page).unwrap().new_move("piston", "piston").unwrap();
    assert!(opened.workspace.edit(&opened.page, &edits));
    assert_eq!(opened.get("moves.piston.frames.1.hit.box"), "(x: (2, 32), z: (19, 29))");
    assert_eq!(kind(&opened).minds[0].attacks.len(), 2);
    assert_eq!(
        [Stance::Stand, Stance::Block].map(|stance| rehearse(&opened, "piston", stance).damage),
        [8, 0]
    );

    let old = kind(&opened).moves.last().unwrap().first_hit().unwrap().bounds;
    let (frame, overhead) = (path("moves.piston.frames.1"), old.shifted(glam::Vec3::Z * 40.0));
    let edits =
        opened.workspace.form(&opened.page).unwrap().reshape(&BoxSort::Hit.path_in(&frame), old, overhead);
    opened.workspace.edit(&opened.page, &edits);
    assert_eq!(rehearse(&opened, "piston", Stance::Stand).damage, 0);

    // An inherited move that the sheet has no pictures for can still be changed.
    opened.workspace.edit(&opened.page, &[Edit::Set(path("moves.kick.frames.2.hit.damage"), "3".to_owned())]);
    assert_eq!((rehearse(&opened, "kick", Stance::Stand).damage, opened.get("animations")), (3, ""));

    opened.workspace.edit(&opened.page, &[Edit::Remove(path("moves.piston"))]);
    assert_eq!(kind(&opened).minds[0].attacks.len(), 1);
}

#[test]
fn every_move_of_every_built_in_fighter_is_rehearsed_and_each_of_a_heros_blows_lands() {
    let game = Game::load(None).unwrap();
    for (id, kind) in game.library.kinds().filter(|(_, kind)| kind.is_fighter()) {
        for (move_id, known) in kind.numbered_moves() {
            let rehearsal = Rehearsal::of(&game, id, move_id, Stance::Stand).unwrap();
            assert!(
                (0..rehearsal.worlds.len()).any(|tick| rehearsal.frame_at(tick).is_some()),
                "{} {}",
                kind.name,
                known.name
            );
            let should_land = id == game.heroes[0] && known.first_hit().is_some_and(|hit| hit.damage > 0);
            assert!(!should_land || rehearsal.damage > 0, "{}", known.name);
        }
    }
}
