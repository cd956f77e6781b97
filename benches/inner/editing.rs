//! Strokes in the editor, and live reload.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use crate::clock::{median, time};
use crate::editor::{Editor, Pointer, Tool};
use crate::generated::{SHIPPED, made, name_of};
use crate::render::{Frame, Options, Renderer};
use crate::scenario::Scenario;
use crate::sim::{Setup, World};

/// One move of the pointer, with all that the editor's window then works out before it paints.
fn stroke(path: &Path, tool: Tool) -> Duration {
    let (mut editor, mut renderer, mut frame) =
        (Editor::open(path).unwrap(), Renderer::default(), Frame::default());
    let mut at = Vec2::new(60.0, 40.0);
    editor.toolbox.tool = tool;
    editor.selectables();
    editor.press(Pointer { at, reach: 4.0 });
    median(15, || {
        at += Vec2::new(16.0, 4.0);
        time(|| {
            editor.drag(at);
            let world = World::new(editor.stage().clone(), Setup::default()).unwrap();
            renderer.draw(&world, Options::default(), &mut frame);
            editor.selectables().len()
        })
    })
}

pub fn editing() {
    let folder = tempfile::tempdir().unwrap();
    for path in made(folder.path()) {
        let [brush, rect] = [Tool::Brush, Tool::Rect].map(|tool| stroke(&path, tool));
        println!(
            "{:>18}: stroke to picture {brush:.1?} with the brush, {rect:.1?} with a rectangle",
            name_of(&path)
        );
    }
    for name in SHIPPED {
        let world = Scenario::load(format!("levels/{name}.ron")).world().clone();
        let reload = median(5, || {
            time(|| world.reloaded(crate::sim::Arena::new(Arc::new(world.stage().reload().unwrap()))))
        });
        println!("{name:>8}: reload {reload:.1?}");
    }
}
