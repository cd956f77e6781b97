//! Strokes in the editor, and live reload.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use crate::clock::{median, time};
use crate::editor::kind::Rehearsal;
use crate::editor::stage::{Leaps, Pointer, Tool};
use crate::editor::{Edit, Format, Page, ValuePath, Workspace};
use crate::generated::{SHIPPED, made, name_of};
use crate::render::{Frame, Options, Renderer};
use crate::scenario::Scenario;
use crate::sim::Stance;

/// One move of the pointer, with all that the editor's window then works out before it paints. With no tool, the
/// jumps from the pointer are shown.
fn stroke(path: &Path, tool: Option<Tool>) -> Duration {
    let (mut workspace, mut renderer, mut frame) =
        (Workspace::open(path).unwrap(), Renderer::default(), Frame::default());
    let (page, hero) = (workspace.first_pages[0].clone(), workspace.game().heroes[0]);
    let (editor, mut at) = (workspace.stage_mut(&page).unwrap(), Vec2::new(60.0, 40.0));
    editor.selectables();
    if let Some(tool) = tool {
        editor.toolbox.tool = tool;
        editor.press(Pointer { at, reach: 4.0, ..Pointer::default() });
    }
    median(15, || {
        at += Vec2::new(16.0, 4.0);
        time(|| {
            editor.drag(at);
            let world = editor.still(hero, true);
            let leaps = tool.is_none().then(|| Leaps::from(&world, hero, at, 0.0));
            renderer.draw(&world, Options::default(), &mut frame);
            (editor.selectables().len(), leaps.is_some())
        })
    })
}

/// One move of the pointer on a hit box: the game is loaded again, and the move is rehearsed and drawn.
fn box_drag(root: &Path) -> Duration {
    crate::content::Game::create(root).unwrap();
    let (mut workspace, page) = (Workspace::open(root).unwrap(), Page::named(Format::Kind, "rookie"));
    let range =
        ValuePath::to("moves").field("sweep").field("frames").item(1).field("hit").field("box").field("x");
    let (mut renderer, mut frame, mut reach) = (Renderer::default(), Frame::default(), 30);
    workspace.open_page(&page).unwrap();
    median(15, || {
        reach += 1;
        time(|| {
            workspace.change(&page, &[Edit::Set(range.item(1), reach.to_string())]);
            let (game, sweep) =
                (workspace.game(), workspace.kind(&page).unwrap().find_move("sweep").unwrap());
            let rehearsal = Rehearsal::of(game, game.heroes[0], sweep, Stance::Stand).unwrap();
            renderer.draw(&rehearsal.worlds[0], Options::default(), &mut frame);
            workspace.form(&page).is_some()
        })
    })
}

pub fn editing() {
    let folder = tempfile::tempdir().unwrap();
    for path in made(folder.path()) {
        let [brush, rect, jumps] =
            [Some(Tool::Brush), Some(Tool::Rect), None].map(|tool| stroke(&path, tool));
        let name = name_of(&path);
        println!(
            "{name:>18}: stroke to picture {brush:.1?} with the brush, {rect:.1?} with a rectangle; jumps {jumps:.1?}"
        );
    }
    println!("a hit box's drag to picture {:.1?}", box_drag(&folder.path().join("game")));
    for name in SHIPPED {
        let world = Scenario::load(format!("levels/{name}.ron")).world().clone();
        let reload = median(5, || {
            time(|| world.reloaded(crate::sim::Arena::new(Arc::new(world.stage().reload().unwrap()))))
        });
        println!("{name:>8}: reload {reload:.1?}");
    }
}
