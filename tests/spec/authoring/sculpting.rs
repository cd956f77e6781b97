//! The editor's tools for height.

use glam::Vec2;

use super::Opened;
use crate::check::Trail;
use crate::editor::stage::{Brush, Leaps, Tool};
use crate::scenario::Scenario;

const LEDGE: &str = "start: (40, 48), terrain: [Rect(x: (240, 480), y: (0, 96), ground: Flat(40))]";

fn heights(editor: &Opened, xs: impl IntoIterator<Item = i32>) -> Vec<f32> {
    xs.into_iter().map(|x| editor.stage().terrain.height(x as f32, 44.0).z()).collect()
}

/// Whether a hero who only walks gets from the start on to the ledge.
fn can_be_walked_up(editor: &Opened) -> bool {
    let mut scene =
        Scenario::new(editor.text().trim_start_matches("Stage(version: 1,").strip_suffix(')').unwrap());
    scene.play("240 right").hero().body.position.x > 260.0
}

#[test]
fn ramps_and_stairs_take_the_heights_of_what_they_join_whichever_way_they_are_dragged() {
    for (tool, ends) in
        [Tool::Ramp, Tool::Stairs].into_iter().flat_map(|it| [(it, [160.0, 240.0]), (it, [240.0, 160.0])])
    {
        let mut editor = Opened::stage_with(LEDGE);
        assert!(!can_be_walked_up(&editor));
        editor.stroke(tool, &ends.map(|x| [x, 48.0]));
        assert_eq!(heights(&editor, [159, 239]), [0.0, 40.0], "{}", editor.text());
        assert!(can_be_walked_up(&editor), "{}", editor.text());
    }
}

#[test]
fn a_ramp_on_open_ground_rises_to_the_chosen_height() {
    let mut editor = Opened::stage_with("");
    editor.stroke(Tool::Ramp, &[[160.0, 16.0], [80.0, 48.0]]);
    assert_eq!(editor.get("terrain.0.ground"), "SlopeX(32, 0)");
}

#[test]
fn the_slope_brush_joins_the_ends_of_its_stroke_and_leaves_no_stale_letters() {
    let mut editor = Opened::stage_with(LEDGE);
    editor.toolbox.brush = Brush::Slope;
    editor.toolbox.brush_width = 3;
    editor.stroke(Tool::Brush, &[164.0, 200.0, 244.0].map(|x| [x, 44.0]));
    let slope = heights(&editor, 150..260);
    assert!(slope.windows(2).all(|pair| (0.0..=1.0).contains(&(pair[1] - pair[0]))), "{slope:?}");
    assert_eq!([slope[0], slope[109]], [0.0, 40.0]);
    let legend = editor.document().children(&super::path("terrain.1.legend"));
    assert!(
        legend.iter().all(|(key, _)| editor.get("terrain.1.rows").contains(key.unwrap().trim_matches('\'')))
    );
}

#[test]
fn the_smooth_brush_turns_a_cliff_into_steps() {
    let mut editor = Opened::stage_with(LEDGE);
    editor.toolbox.brush = Brush::Smooth;
    editor.toolbox.brush_width = 9;
    (0..6).for_each(|_| editor.stroke(Tool::Brush, &[[220.0, 44.0], [260.0, 44.0]]));
    assert!(can_be_walked_up(&editor), "{:?}", heights(&editor, (200..280).step_by(8)));
    assert_eq!(heights(&editor, [150, 330]), [0.0, 40.0]);
}

#[test]
fn the_profile_drags_a_shapes_height_and_sculpts_bare_ground() {
    let mut editor = Opened::stage_with(LEDGE);
    editor.stroke(Tool::Profile, &[[100.0, 44.0], [400.0, 45.0]]);
    editor.press_profile(200.0, 40.0);
    editor.drag_profile(200.0, 63.0);
    editor.release();
    assert_eq!(editor.get("terrain.0.ground"), "Flat(64)");
    editor.press_profile(0.0, 10.0);
    editor.drag_profile(80.0, 30.0);
    editor.release();
    assert_eq!(heights(&editor, [90, 140, 180, 200]), [0.0, 20.0, 30.0, 0.0]);
}

#[test]
fn the_jumps_that_are_shown_reach_what_a_player_can_and_no_more() {
    for (height, is_reached) in [(40, true), (64, false)] {
        let editor = Opened::stage_with(&LEDGE.replace("Flat(40)", &format!("Flat({height})")));
        let hero = editor.stage().game.heroes[0];
        let leaps = Leaps::from(&editor.still(hero, true), hero, Vec2::new(210.0, 48.0), 0.0).unwrap();
        assert_eq!(leaps.landings.iter().any(|(at, _)| at.z > 0.0), is_reached);

        let mut scene = Scenario::new("size: (480, 96), start: (300, 48)");
        let from = scene.play("20 left").hero().body.position.x;
        assert!(scene.play("1 left+jump").hold_until(
            crate::input::Button::Left | crate::input::Button::Jump,
            99,
            |it| it.hero().body.grounded()
        ));
        let walked = leaps.landings.iter().filter(|(_, is_running)| !is_running).map(|(at, _)| 210.0 - at.x);
        assert_eq!(walked.fold(0.0, f32::max), from - scene.hero().body.position.x);
    }
}

#[test]
fn the_bots_trail_goes_from_the_start_to_the_exit_and_shows_where_it_was_hurt() {
    let editor = Opened::stage_with(
        r#"start: (40, 48), exit: (x: (440, 480)), rules: [(when: Enter(x: (200, 220)), then: [Hurt(who: "players", damage: 9)])]"#,
    );
    let Trail { stretches, wounds } = Trail::of(editor.stage(), editor.stage().game.heroes[0]);
    let way = stretches.concat();
    assert!(way[0].x < 48.0 && way[way.len() - 1].x > 430.0);
    assert!(matches!(wounds[..], [(at, 9)] if (195.0..220.0).contains(&at.x)), "{wounds:?}");
}
