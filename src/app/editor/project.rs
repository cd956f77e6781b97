//! The open game, and what all of its pages share.

use std::path::PathBuf;

use egui::Id;

use super::textures::Textures;
use crate::app::speaker::Speaker;
use crate::audio::AudioDirector;
use crate::content::KindId;
use crate::editor::{Edit, Page, Template, ValuePath, Workspace};

pub struct Project {
    pub workspace: Workspace,
    pub textures: Textures,
    /// What the foot of the window says.
    pub status: String,
    /// What a page has asked the window to do.
    pub requests: Vec<Request>,
    /// Who plays in a playtest, and whose jumps and path are shown. With none, the game's first hero.
    pub hero: Option<String>,
    pub players: usize,
    pub typing: Option<Typing>,
    /// The value that the step of undo which is under way is changing.
    changing: Option<(Page, ValuePath)>,
    /// Opened for the first sound that is tried.
    speaker: Option<(AudioDirector, Speaker)>,
    /// The sound that was last tried, unless it was stopped.
    pub sounding: Option<String>,
}

pub enum Request {
    Open(Page),
    Name(Naming),
    Browse(Wanted),
    Play,
}

/// What a name is being asked for.
#[derive(Clone)]
pub enum Naming {
    New(Template),
    Duplicate(Page),
    Rename(Page),
    /// A game in this folder.
    Game(PathBuf),
}

/// What a file or a folder is being asked for.
#[derive(Clone, PartialEq)]
pub enum Wanted {
    Game,
    /// A folder for a new game of this name.
    HomeFor(String),
    /// A file to take into the game, as if it had been dropped on the window.
    File,
    Frames,
}

/// A field that is being typed in, its text so far, and the change that this will make.
pub struct Typing {
    pub field: Id,
    pub text: String,
    pub page: Page,
    pub edit: Edit,
}

impl Project {
    pub fn new(workspace: Workspace) -> Self {
        Self {
            workspace,
            textures: Textures::default(),
            status: String::new(),
            requests: Vec::new(),
            hero: None,
            players: 1,
            typing: None,
            changing: None,
            speaker: None,
            sounding: None,
        }
    }

    pub fn hero(&self) -> KindId {
        let game = self.workspace.game();
        let chosen = self.hero.as_ref().and_then(|name| game.library.find_kind(name));
        chosen.filter(|&hero| game.library.kind(hero).is_fighter()).unwrap_or(game.heroes[0])
    }

    /// Makes changes. Those that follow each other to one value, as in a drag, are one step of undo.
    pub fn change(&mut self, page: &Page, edits: &[Edit]) {
        let Some(first) = edits.first() else { return };
        self.finish_typing();
        let is_set = matches!(first, Edit::Set(..));
        let changing =
            Some((page.clone(), first.path().first(first.path().0.len().max(2) - 1))).filter(|_| is_set);
        if std::mem::replace(&mut self.changing, changing) != self.changing || !is_set {
            self.workspace.settle();
        }
        self.status.clear();
        self.workspace.change(page, edits);
    }

    pub fn finish_typing(&mut self) {
        if let Some(Typing { text, page, edit, .. }) = self.typing.take() {
            let why =
                if matches!(edit, Edit::Rename(..)) { "cannot be its name" } else { "is not one RON value" };
            self.status =
                if self.workspace.edit(&page, &[edit]) { String::new() } else { format!("`{text}` {why}.") };
        }
    }

    /// Plays a sound or a tune, or stops it if it is the tune that was last played.
    pub fn audition(&mut self, page: &Page, sort: &str, name: &str) {
        let (director, _) = self.speaker.get_or_insert_with(|| {
            let (director, mix) = AudioDirector::new();
            (director, Speaker::play(mix))
        });
        let (folder, stops) =
            if sort == "music" { (sort, self.sounding.as_deref() == Some(name)) } else { ("sounds", false) };
        let library = self.workspace.form(page).map_or(&self.workspace.game().library, |form| form.library);
        let sound = library.find_sound(folder, name).filter(|_| !stops).map(|id| &**library.sound(id));
        director.audition(sound);
        self.sounding = sound.filter(|_| sort == "music").map(|_| name.to_owned());
    }

    pub fn fall_silent(&mut self) {
        self.speaker = None;
        self.sounding = None;
    }
}
