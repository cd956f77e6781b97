//! Making, copying and renaming a game's files, and taking others in.

use std::fs;

use super::{Opened, game_with, path};
use crate::content::{Game, Stage};
use crate::editor::{Edit, Format, Page, RecentGames, Template, Travel, Workspace};

const BOLT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/bolt.png");

#[test]
fn renaming_mends_every_reference_and_nothing_else() {
    let yard = r#"Stage(version: 1, size: (384, 96), start: (20, 48), name: "goon", // goon
        kinds: {"goon": (extends: "goon", health: 5)}, objects: [(kind: "crate", at: (99, 48), drops: ["goon"])],
        rules: [(for: "goon", when: Is("count(\"goon\") == 0"), then: [Say("goon"), Run("more()"), GoTo(stage: "alley")])])"#;
    let script = "// A goon.\nfn more() { spawn(\"goon\", 40, 40); say(\"a goon\"); }\n";
    let game = game_with(&[
        ("levels/yard.ron", yard),
        ("assets/scripts/more.rhai", script),
        ("assets/kinds/big.ron", r#"Kind(extends: "goon")"#),
    ]);
    Stage::load(game.path().join("levels/yard.ron")).unwrap();
    let mut workspace = Workspace::open(game.path()).unwrap();
    for (format, old, new) in [
        (Format::Kind, "goon", "punk"),
        (Format::Kind, "rookie", "新人"),
        (Format::Stage, "alley", "back lane"),
    ] {
        workspace.rename(&Page::named(format, old), new).unwrap();
        assert!(!game.path().join(Page::named(format, old).path).exists());
    }
    let read = |path: &str| fs::read_to_string(game.path().join(path)).unwrap();
    let expected = yard.replace("goon", "punk").replace("alley", "back lane");
    assert_eq!(
        read("levels/yard.ron"),
        expected
            .replace(r#"name: "punk", // punk"#, r#"name: "goon", // goon"#)
            .replace(r#"Say("punk")"#, r#"Say("goon")"#)
    );
    assert_eq!(read("assets/scripts/more.rhai"), script.replace("\"goon\"", "\"punk\""));
    let loaded = Game::load(Some(game.path())).unwrap();
    assert_eq!(loaded.library.kind(loaded.heroes[0]).name, "新人");
    assert_eq!(
        loaded
            .own_stage_names()
            .iter()
            .map(|name| Stage::of_game(&loaded, name).unwrap().name)
            .collect::<Vec<_>>(),
        ["The Alley", "goon"]
    );
}

#[test]
fn a_new_or_copied_file_never_takes_the_place_of_another() {
    let game = game_with(&[]);
    let mut workspace = Workspace::open(game.path()).unwrap();
    for name in ["", "Goon", "thug", "../out", "a.b", "goon "] {
        assert!(workspace.create(Template::Enemy, name).is_err(), "{name}");
        assert!(workspace.rename(&Page::named(Format::Kind, "rookie"), name).is_err(), "{name}");
    }
    Template::ALL.into_iter().for_each(|it| _ = workspace.create(it, &format!("it's {it:?}")).unwrap());
    let copy = workspace.duplicate(&Page::named(Format::Stage, "alley"), "lane").unwrap();
    workspace.save().unwrap();
    assert_eq!(
        fs::read(game.path().join(copy.path)).unwrap(),
        fs::read(game.path().join("levels/alley.ron")).unwrap()
    );
    let loaded = Game::load(Some(game.path())).unwrap();
    assert_eq!(
        (loaded.heroes.len(), loaded.campaign.chapters.len(), loaded.own_stage_names().len()),
        (2, 3, 3)
    );
}

#[test]
fn an_unsaved_kind_is_seen_in_stages_and_all_unsaved_files_come_back_after_a_kill() {
    let game = game_with(&[]);
    let (mut alley, goon) =
        (Opened::at(&game.path().join("levels/alley.ron")), Page::named(Format::Kind, "goon"));
    alley.workspace.open_page(&goon).unwrap();
    alley.workspace.import_sheet(&goon, BOLT.as_ref()).unwrap();
    let sheet = alley.workspace.sheet_page(&goon).unwrap();
    alley.workspace.edit(&goon, &[Edit::Set(path("health"), "7".to_owned())]);
    alley.workspace.edit(&sheet, &[Edit::Set(path("origin"), "(1, 2)".to_owned())]);
    alley.refresh();
    let library = &alley.stage().library;
    assert_eq!(library.kind(library.find_kind("goon").unwrap()).health, 7);
    drop(alley);
    let recovered = Workspace::open(game.path()).unwrap();
    let kind = recovered.kind(&goon).unwrap();
    assert_eq!((kind.health, kind.look.sheet.as_ref().unwrap().origin.to_array()), (7, [1, 2]));
    assert!(recovered.first_pages.contains(&goon));
}

#[test]
fn a_game_with_faults_opens_and_can_be_mended() {
    let game = game_with(&[("assets/game.ron", r#"Game(version: 1, title: "x", heroes: ["nobody"])"#)]);
    let mut workspace = Workspace::open(game.path()).unwrap();
    assert!(workspace.faults()[0].message.contains("unknown kind `nobody`"));
    workspace.edit(&Page::game(), &[Edit::Set(path("heroes.0"), r#""rookie""#.to_owned())]);
    assert_eq!(workspace.faults(), []);
    workspace.draft_mut(&Page::game()).unwrap().travel(Travel::Undo);
    workspace.refresh();
    assert_eq!(workspace.faults().len(), 1);
}

#[test]
fn a_picture_that_another_program_saves_is_taken_in() {
    let game = game_with(&[("assets/kinds/pip.ron", r#"Kind(sheet: "pip.png")"#)]);
    fs::copy(BOLT, game.path().join("assets/pip.png")).unwrap();
    let mut pip = Opened::at(&game.path().join("assets/kinds/pip.ron"));
    pip.workspace.look_outside();
    image::RgbaImage::new(5, 7).save(game.path().join("assets/pip.png")).unwrap();
    pip.workspace.look_outside();
    assert_eq!(pip.workspace.kind(&pip.page).unwrap().look.sheet.as_ref().unwrap().cell.to_array(), [5, 7]);
}

#[test]
#[cfg(feature = "editor")]
fn pictures_of_each_format_and_sounds_are_copied_in_and_overwrite_nothing() {
    let (game, outside) = (game_with(&[]), tempfile::tempdir().unwrap());
    let mut alley = Opened::at(&game.path().join("levels/alley.ron"));
    let mut names = Vec::new();
    for (width, extension) in (3..).zip(["png", "GIF", "bmp", "jpg"]) {
        let source = outside.path().join(format!("my sign.{extension}"));
        image::RgbImage::new(width, 4).save(&source).unwrap();
        names.extend([(); 2].map(|()| alley.workspace.import_picture(&source, "scenery").unwrap()));
        assert_eq!(
            alley.workspace.picture(&alley.page, &names[names.len() - 1]).unwrap().size().x,
            width as i32
        );
    }
    names.dedup();
    assert_eq!(names, ["", "_2", "_3", "_4"].map(|number| format!("scenery/my sign{number}.png")));
    for (sample, name) in [("22050-2.wav", "jump_2"), ("22050-1.ogg", "jump_3")] {
        let source = outside.path().join("jump").with_extension(&sample[8..]);
        fs::copy(format!("tests/sound/{sample}"), &source).unwrap();
        assert_eq!(alley.workspace.import_sound(&source, "sounds").unwrap(), name);
        assert!(alley.workspace.game().library.find_sound("sounds", name).is_some());
    }
    fs::write(outside.path().join("bad.png"), "no").unwrap();
    assert!(alley.workspace.import_picture(&outside.path().join("bad.png"), "scenery").is_err());
    assert!(alley.workspace.import_sound(&outside.path().join("bad.png"), "sounds").is_err());
}

#[test]
fn recent_games_come_latest_first_and_go_when_their_folders_do() {
    let (games, home) = ([(); 3].map(|()| game_with(&[])), tempfile::tempdir().unwrap());
    let list = || RecentGames::at(home.path().join("data/recent.ron"));
    [0, 1, 2, 0].into_iter().for_each(|number| list().note(games[number].path()));
    fs::remove_dir_all(games[2].path().join("assets")).unwrap();
    assert_eq!(list().folders, [0, 1].map(|number| games[number].path().canonicalize().unwrap()));
}

#[test]
fn undo_after_a_rename_takes_back_earlier_work_and_keeps_the_new_name() {
    let game = game_with(&[]);
    let mut workspace = Workspace::open(game.path()).unwrap();
    workspace.edit(&Page::game(), &[Edit::Set(path("stages.0.title"), r#""Lane""#.to_owned())]);
    workspace.rename(&Page::named(Format::Stage, "alley"), "lane").unwrap();
    workspace.draft_mut(&Page::game()).unwrap().travel(Travel::Undo);
    workspace.refresh();
    let chapter = &workspace.game().campaign.chapters[0];
    assert_eq!((&*chapter.stage, &*chapter.title, workspace.faults()), ("lane", "The Alley", &[][..]));
}
