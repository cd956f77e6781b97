//! The maker's tools: the editor, live reload and `check`.

mod dressing;
mod editing;
mod fighters;
mod findings;
mod panels;
mod projects;
mod reloading;
mod sculpting;
#[cfg(feature = "editor")]
mod window;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use glam::Vec2;
use tempfile::TempDir;

use crate::content::Game;
use crate::editor::stage::{Pointer, StageEditor, Tool};
use crate::editor::{Page, ValuePath, Workspace};

/// A stage file in a folder of its own.
pub struct StageFile {
    pub path: PathBuf,
    _folder: TempDir,
}

impl StageFile {
    pub fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("stage.ron");
        fs::write(&path, bytes).unwrap();
        Self { path, _folder: folder }
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    /// Saves as many text editors do: to another file, which is then renamed.
    pub fn replace(&self, text: &str) {
        let draft = self.path.with_extension("tmp");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, &self.path).unwrap();
    }
}

/// A new game in a folder of its own, with some more files.
pub fn game_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    Game::create(folder.path()).unwrap();
    for (path, text) in files.iter().map(|(path, text)| (folder.path().join(path), text)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// A path such as `waves.0.enemies`.
pub fn path(steps: &str) -> ValuePath {
    steps
        .split('.')
        .fold(ValuePath::default(), |path, step| step.parse().map_or(path.field(step), |at| path.item(at)))
}

/// A file in the editor. If it is a stage, this stands for that stage's editor.
pub(crate) struct Opened {
    pub workspace: Workspace,
    pub page: Page,
    _file: Option<StageFile>,
}

impl Opened {
    pub fn at(path: &Path) -> Self {
        Self::of(Workspace::open(path).unwrap())
    }

    pub fn of(workspace: Workspace) -> Self {
        Self { page: workspace.first_pages[0].clone(), workspace, _file: None }
    }

    /// A stage of 480 by 96 px with these fields.
    pub fn stage_with(fields: &str) -> Self {
        let file = StageFile::holding(format!("Stage(version: 1, size: (480, 96), {fields})"));
        let opened = Self::at(&file.path);
        Self { _file: Some(file), ..opened }
    }

    pub fn text(&self) -> String {
        self.workspace.draft(&self.page).unwrap().document().text().to_owned()
    }

    /// What is written at a path such as `waves.0.enemies`.
    pub fn get(&self, steps: &str) -> &str {
        self.workspace.draft(&self.page).unwrap().document().get(&path(steps)).unwrap_or_default()
    }

    /// Drags through some places in the plan, or with the polygon tool clicks each.
    pub fn stroke(&mut self, tool: Tool, points: &[[f32; 2]]) {
        let pointer = |&at: &[f32; 2]| Pointer { at: at.into(), reach: 4.0, ..Pointer::default() };
        self.toolbox.tool = tool;
        self.press(pointer(&points[0]));
        for point in &points[1..] {
            if tool == Tool::Polygon { self.press(pointer(point)) } else { self.drag(Vec2::from(*point)) }
        }
        self.finish();
    }
}

impl Deref for Opened {
    type Target = StageEditor;

    fn deref(&self) -> &StageEditor {
        self.workspace.stage(&self.page).unwrap()
    }
}

impl DerefMut for Opened {
    fn deref_mut(&mut self) -> &mut StageEditor {
        self.workspace.stage_mut(&self.page).unwrap()
    }
}
