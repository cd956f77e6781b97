//! Placing, picking and copying a stage's things, and what is shown of its fights and rules.

use glam::{Vec2, Vec3};

use super::{Opened, path};
use crate::editor::Edit;
use crate::editor::stage::{Hold, Pointer, Sort, Tool, View, surface_at};
use crate::input::Button;
use crate::scenario::Scenario;

const WALL: &str = "terrain: [Rect(x: (0, 240), y: (0, 16), ground: Flat(96))]";
const HOIST: &str = r#"start: (20, 48), kinds: {"hoist": (extends: "lift", material: "rust")}, materials: {"rust": (extends: "dirt")},
    objects: [(kind: "hoist", name: "up", at: (200, 48), path: (to: [(200, 48, 60)], parked: true, pause: 0))],
    rules: [(when: Enter(x: (160, 176)), then: [Start("up")])]"#;

/// The pointer at a pixel of the picture.
fn pointing(editor: &Opened, pixel: [f32; 2]) -> Pointer {
    let surface = surface_at(pixel.into(), editor.stage());
    Pointer { at: surface.truncate(), z: surface.z, view: View::Picture, reach: 4.0, adds: false }
}

fn drag_in_picture(editor: &mut Opened, tool: Tool, from: [f32; 2], by: [f32; 2]) {
    let pointer = pointing(editor, from);
    editor.toolbox.tool = tool;
    editor.press(pointer);
    editor.drag(pointer.at + Vec2::from(by));
    editor.release();
}

fn take_picture(editor: &mut Opened, name: &str) {
    editor.toolbox.artwork = editor.workspace.catalogue().pictures.iter().find(|it| it.name == name).cloned();
    editor.toolbox.usual_layers = editor.workspace.usual_layers();
}

#[test]
fn a_prop_goes_on_the_floor_or_the_wall_that_is_pointed_at_and_keeps_its_frames() {
    let mut editor = Opened::stage_with(WALL);
    take_picture(&mut editor, "scenery/street/burning_drum.png");
    drag_in_picture(&mut editor, Tool::Prop, [100.0, 60.0], [0.0; 2]);
    assert_eq!(editor.get("props.0.at"), "(100, 60)");
    assert!(editor.stage().scenery.props[0].strip.frames > 1);
    drag_in_picture(&mut editor, Tool::Select, [100.0, 44.0], [5.0, -80.0]);
    assert_eq!(editor.get("props.0.at"), "(105, 16, 36)");
}

#[test]
fn things_are_picked_by_their_pixels_unless_they_are_locked_or_hidden() {
    let mut editor = Opened::stage_with(&format!(
        r#"{WALL}, props: [(picture: "scenery/street/lamp.png", at: (100, 40))], objects: [(kind: "thug", at: (180, 40))]"#
    ));
    let sort_at = |editor: &Opened, pixel| editor.thing_at(pointing(editor, pixel)).map(|thing| thing.sort);
    let lamp = editor.stage().scenery.props[0].strip.clone();
    let (size, row) = (lamp.size(), lamp.picture.row(lamp.size().y - 40));
    let pixels = (0..size.x).map(|x| [(100 - size.x / 2 + x) as f32, 0.0]);
    let expected =
        row[..size.x as usize].iter().map(|it| Some(if it.alpha() > 0 { Sort::Props } else { Sort::Ground }));
    assert!(pixels.clone().map(|pixel| sort_at(&editor, pixel)).eq(expected));
    let post = pixels.clone().find(|&pixel| sort_at(&editor, pixel) == Some(Sort::Props)).unwrap();
    assert_eq!(
        [[180.0, 10.0], [204.0, 10.0]].map(|pixel| sort_at(&editor, pixel)),
        [Sort::Objects, Sort::Ground].map(Some)
    );
    editor.locked.insert(Sort::Ground);
    editor.hidden.insert(Sort::Props);
    assert_eq!(sort_at(&editor, post), None);
}

#[test]
fn a_layer_joins_those_of_the_game_and_is_moved_by_its_pixels() {
    let mut editor = Opened::stage_with("");
    let usual = editor.stage().scenery.layers.len();
    take_picture(&mut editor, "scenery/site/far.png");
    drag_in_picture(&mut editor, Tool::Layer, [100.0, -40.0], [0.0, -10.0]);
    let (layer, layers) = (editor.selection[0].clone(), &editor.stage().scenery.layers);
    assert!(layers.len() == usual + 1 && layers.is_sorted_by_key(|layer| layer.parallax.x));
    let (index, before) = (layer.index().unwrap(), layers[layer.index().unwrap()].at);
    let is_on_it = |pixel: &[f32; 2]| {
        editor.thing_at(pointing(&editor, *pixel)).is_some_and(|thing| thing.path == layer)
    };
    let pixel = (1..100u8).map(|up| [100.0, -f32::from(up)]).find(is_on_it).unwrap();
    drag_in_picture(&mut editor, Tool::Select, pixel, [7.0, -3.0]);
    assert_eq!(editor.stage().scenery.layers[index].at - before, Vec2::new(7.0, -3.0));
}

#[test]
fn several_things_are_selected_nudged_and_deleted_together() {
    let mut editor = Opened::stage_with(
        r#"objects: [(kind: "coin", at: (40, 40), speed: (1, 0)), (kind: "coin", at: (80, 40)), (kind: "coin", at: (200, 40))]"#,
    );
    editor.stroke(Tool::Select, &[[10.0, 10.0], [120.0, 80.0]]);
    editor.nudge(Vec2::X);
    editor.press(Pointer { at: Vec2::new(81.0, 40.0), reach: 4.0, adds: true, ..Pointer::default() });
    editor.release();
    editor.nudge(Vec2::Y);
    assert_eq!(
        ["0.at", "0.speed", "1.at", "2.at"].map(|it| editor.get(&format!("objects.{it}")).to_owned()),
        ["(41, 41)", "(1, 0)", "(81, 40)", "(200, 40)"]
    );
    editor.select_all();
    editor.delete();
    assert!(!editor.text().contains("objects"));
}

#[test]
fn what_is_pasted_into_another_stage_brings_its_kinds_and_in_the_same_one_has_its_own_names() {
    let (mut from, mut to) = (Opened::stage_with(HOIST), Opened::stage_with(""));
    from.selection = vec![path("objects.0"), path("rules.0")];
    assert!(to.paste(&from.copy().unwrap(), Some(Vec2::new(320.0, 48.0))) && !to.paste("hello", None));
    assert_eq!(to.faults(), []);
    assert_eq!(
        ["objects.0.at", "objects.0.path.to.0", "rules.0.when.x"].map(|it| to.get(it)),
        ["(360, 48)", "(360, 48, 60)", "(320, 336)"]
    );
    from.duplicate();
    assert_eq!(
        ["objects.1.name", "rules.1.then", "rules.0.then"].map(|it| from.get(it)),
        [r#""up_2""#, r#"[Start("up_2")]"#, r#"[Start("up")]"#]
    );
}

#[test]
fn a_pasted_rule_follows_a_wave_that_came_with_it_and_keeps_to_one_that_did_not() {
    let mut editor = Opened::stage_with(
        r#"waves: [(enemies: [(kind: "thug")]), (enemies: [(kind: "knifer")])],
        rules: [(when: WaveBeaten(1), then: [Say("One")]), (when: WaveBeaten(2), then: [Say("Two")])]"#,
    );
    editor.selection = vec![path("waves.1"), path("rules.0"), path("rules.1")];
    editor.duplicate();
    assert_eq!(editor.faults(), []);
    assert_eq!(
        [0, 1, 2, 3].map(|index| editor.get(&format!("rules.{index}.when")).to_owned()),
        ["WaveBeaten(1)", "WaveBeaten(2)", "WaveBeaten(1)", "WaveBeaten(3)"]
    );
}

#[test]
fn a_wave_shows_the_screen_that_play_locks_and_its_entrances_can_be_dragged() {
    let fields = r#"start: (20, 48), waves: [(trigger: (x: (260, 300)), enemies: [(kind: "thug")])]"#;
    let (mut editor, mut scene) =
        (Opened::stage_with(fields), Scenario::new(&format!("size: (480, 96), {fields}")));
    assert!(scene.hold_until(Button::Right, 600, |scene| scene.world().wave().is_some()));
    editor.selection = vec![path("waves.0")];
    let handle = |editor: &Opened, is_screen| {
        let is_it =
            |hold: &Hold| if is_screen { *hold == Hold::Screen } else { matches!(hold, Hold::Entrance(..)) };
        View::Picture.flatten(editor.handles().find(|grip| is_it(&grip.hold)).unwrap().at)
    };
    assert!(handle(&editor, true).distance(scene.world().camera().corner().as_vec2()) <= 2.0);
    for (to, from) in
        [([200.0, -140.0], "Above"), ([200.0, 60.0], "Door(at: (200, 60))"), ([0.0, 40.0], "Left")]
    {
        let at = handle(&editor, false);
        drag_in_picture(&mut editor, Tool::Select, at.into(), (Vec2::from(to) - at).into());
        assert_eq!(editor.get("waves.0.enemies.0.from"), from);
    }
}

#[test]
fn a_lift_stops_short_of_a_ledge_rises_to_it_and_moves_with_the_time() {
    let mut editor = Opened::stage_with("terrain: [Rect(x: (240, 480), y: (0, 96), ground: Flat(72))]");
    editor.stroke(Tool::Lift, &[[160.0, 48.0], [280.0, 48.0]]);
    assert_eq!(
        editor.get("objects.0"),
        r#"(kind: "lift", at: (200, 48), size: (80, 96, 6), path: (to: [(200, 48, 66)]))"#
    );
    editor.time = 60 + 33;
    assert_eq!(editor.still(editor.stage().game.heroes[0], true).actors()[0].body.position.z, 33.0);
}

#[test]
fn a_door_is_one_drag_and_takes_a_player_through() {
    let mut editor = Opened::stage_with("terrain: [Rect(x: (240, 480), y: (0, 96), ground: Flat(32))]");
    drag_in_picture(&mut editor, Tool::Door, [80.0, 48.0], [320.0, -56.0]);
    assert_eq!(editor.get("doors.0.to"), "(400, 24)");
    let mut scene =
        Scenario::new(&format!("size: (480, 96), start: (20, 48), doors: {}", editor.get("doors")));
    assert!(scene.hold_until(Button::Right, 120, |scene| scene.hero().body.position.x >= 400.0));
}

#[test]
fn a_rule_has_arrows_to_what_it_names_and_follows_a_change_of_name() {
    let mut editor = Opened::stage_with(HOIST);
    assert!(
        editor
            .workspace
            .edit(&editor.page.clone(), &[Edit::Set(path("objects.0.name"), r#""cage""#.to_owned())])
    );
    assert_eq!(editor.get("rules.0.then"), r#"[Start("cage")]"#);
    let rule = editor.selectables().iter().find(|thing| thing.sort == Sort::Rules).unwrap();
    assert_eq!(editor.arrows(rule), [[Vec3::new(168.0, 48.0, 0.0), Vec3::new(200.0, 48.0, 0.0)]]);
}

#[test]
fn a_rule_keeps_its_wave_when_others_are_moved_or_deleted() {
    let wave = r#"(enemies: [(kind: "thug")])"#;
    let mut editor = Opened::stage_with(&format!(
        "waves: [{wave}, {wave}, {wave}], rules: [(when: WaveBeaten(3), then: [StartWave(2)])]"
    ));
    let numbers = |editor: &Opened| {
        ["rules.0.when.0", "rules.0.then.0.0"].map(|it| editor.get(it).parse::<u8>().unwrap())
    };
    editor.selection = vec![path("waves.2")];
    editor.reorder(-1);
    assert_eq!(numbers(&editor), [2, 3]);
    editor.selection = vec![path("waves.0")];
    editor.delete();
    assert_eq!((numbers(&editor), editor.faults().len()), ([1, 2], 0));
    editor.selection = vec![path("waves.0")];
    editor.delete();
    assert_eq!(editor.faults().len(), 1);
}

#[test]
fn setting_a_variable_declares_it_and_renaming_it_reaches_into_what_is_said() {
    let mut editor = Opened::stage_with("rules: [(when: Begin, then: [])]");
    let (page, then) = (editor.page.clone(), path("rules.0.then"));
    let set = editor.workspace.form(&page).and_then(|form| {
        form.slot(&then.item(0))
            .variants()
            .find(|(word, _)| *word == "Set")
            .and_then(|(word, it)| form.variant_example(word, it))
    });
    let edits = [
        Edit::Push(then.clone(), set.unwrap()),
        Edit::Set(then.item(0).item(0), r#""gems""#.to_owned()),
        Edit::Push(then.clone(), r#"Say("${gems} gems")"#.to_owned()),
        Edit::Rename(path("vars.gems"), r#""pearls""#.to_owned()),
    ];
    for edit in edits {
        assert!(editor.workspace.edit(&page, &[edit]) && editor.faults().is_empty(), "{}", editor.text());
    }
    assert_eq!(editor.get("rules.0.then"), r#"[Set("pearls", 1), Say("${pearls} gems")]"#);
    assert_eq!(editor.document().count(&path("vars")), 1);
}
