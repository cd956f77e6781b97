//! A game's open files, and the game as their unsaved text makes it.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::inheriting::{bases_of, merged};
use super::recovery::Recovery;
use super::stage::StageEditor;
use super::{Catalogue, Document, Draft, Edit, Form, Format, Page, SaveError, Template, ValuePath};
use crate::content::{Diagnostic, Diagnostics, Game, GameFiles, Kind, Picture, StageLoader, Watch, composed};

pub(crate) struct Workspace {
    /// The page that was asked for, and then any with recovered work.
    pub first_pages: Vec<Page>,
    /// The game's folder, or that of a stage which is in no game.
    pub(super) root: PathBuf,
    is_game: bool,
    pub(super) files: GameFiles,
    /// As it last was when enough of it loaded to be drawn.
    game: Arc<Game>,
    faults: Vec<Diagnostic>,
    pub(super) stages: BTreeMap<Page, StageEditor>,
    /// The open files that the game is loaded from.
    pub(super) assets: BTreeMap<Page, OpenAsset>,
    /// The sum of their revisions when it last was.
    loaded: u64,
    watch: (Watch, usize),
    catalogue: OnceCell<Catalogue>,
}

pub(super) struct OpenAsset {
    pub draft: Draft,
    /// The file with what it inherits.
    merged: OnceCell<Document>,
}

impl Workspace {
    /// Opens a game's folder, or one of its files, or a stage that is in no game. A stage or a kind that is not
    /// there is made.
    pub fn open(path: &Path) -> Result<Self, Diagnostics> {
        if Game::is_at(path) && !path.is_dir() {
            return Err(Diagnostic::new(
                path.display(),
                "a zip cannot be edited; unpack it, and open its folder",
            )
            .into());
        }
        let (folder, name) = match path.file_name().filter(|_| !path.is_dir()) {
            Some(name) => (path.parent().unwrap_or(path), Some(name.to_string_lossy())),
            None => (path, None),
        };
        std::fs::create_dir_all(folder).map_err(|error| unopenable(path, error))?;
        let text = crate::disk::read(path, crate::disk::NamedBy::User).unwrap_or_default();
        let text = encoding_rs::UTF_8.decode(&text).0;
        let game = Game::root_of(folder);
        let page = match (&game, name) {
            (Some((_, within)), Some(name)) => {
                Page::at(format!("{within}/{name}").trim_start_matches('/'), &text)
            }
            (Some(_), None) => Page::game(),
            (None, Some(_)) if text[crate::content::outline::root(&text)].starts_with("Kind") => {
                let help =
                    Some("make a game with `ledgebrawl new`, and put this in its `assets/kinds`".to_owned());
                return Err(Diagnostic {
                    help,
                    ..Diagnostic::new(path.display(), "this kind is in no game")
                }
                .into());
            }
            (None, Some(name)) => Page { format: Format::Stage, path: name.into_owned() },
            (None, None) => return Err(Game::load(Some(path)).err().unwrap_or(Diagnostics(Vec::new()))),
        };
        let mut workspace = match game {
            Some((root, _)) => Self::new(GameFiles::of_game(&root), root, true)?,
            None => Self::new(GameFiles::of_loose_stages(folder)?, folder.to_owned(), false)?,
        };
        workspace.open_page(&page)?;
        workspace.first_pages.push(page);
        workspace.recover();
        Ok(workspace)
    }

    fn new(mut files: GameFiles, root: PathBuf, is_game: bool) -> Result<Self, Diagnostics> {
        let (game, faults) = files.load(std::iter::empty());
        // A game that has lost its heroes must still open, for that to be mended.
        let plain = || files.load([(Page::game().path, "Game(version: 1, title: \"\")")].into_iter()).0;
        Ok(Self {
            first_pages: Vec::new(),
            game: game.or_else(plain).ok_or_else(|| Diagnostics(faults.clone()))?,
            stages: BTreeMap::new(),
            assets: BTreeMap::new(),
            loaded: 0,
            watch: (Watch::new(files.sources()), 0),
            catalogue: OnceCell::new(),
            root,
            is_game,
            files,
            faults,
        })
    }

    /// Opens each file that a crash left unsaved work beside.
    fn recover(&mut self) {
        let folders =
            ["assets", "assets/kinds", "levels"].map(str::to_owned).into_iter().filter(|_| self.is_game);
        let of_sheets =
            self.files.paths().into_iter().filter(|(path, is_own)| *is_own && path.ends_with(".ron"));
        let of_sheets = of_sheets.filter_map(|(path, _)| Some(path.rsplit_once('/')?.0.to_owned()));
        for folder in folders.chain(of_sheets).collect::<BTreeSet<_>>() {
            for path in Recovery::waiting_in(&self.root.join(&folder)).map(|name| format!("{folder}/{name}"))
            {
                let Some(file) = self.files.layers(&path).into_iter().find(|file| file.is_own) else {
                    continue;
                };
                let page = Page::at(&path, &file.text());
                let is_recovered =
                    self.open_page(&page).is_ok() && self.draft(&page).is_some_and(Draft::is_modified);
                if is_recovered && !self.first_pages.contains(&page) {
                    self.first_pages.push(page);
                }
            }
        }
    }

    pub fn open_page(&mut self, page: &Page) -> Result<(), Diagnostics> {
        if self.draft(page).is_some() {
            return Ok(());
        }
        let (path, is_stage) = (self.root.join(&page.path), page.format == Format::Stage);
        let fresh = if is_stage { Template::Stage } else { Template::Enemy }.text(page.name());
        let draft = Draft::open(&path, &fresh).map_err(|error| unopenable(&path, error))?;
        if is_stage {
            let editor = StageEditor::new(draft, self.loader_of(page))?;
            self.stages.insert(page.clone(), editor);
        } else {
            self.assets.insert(page.clone(), OpenAsset { draft, merged: OnceCell::new() });
            if self.files.is_stale() { self.read_afresh() } else { self.load() }
        }
        Ok(())
    }

    /// The game's folder, unless this is a stage that is in no game.
    pub fn root(&self) -> Option<&Path> {
        self.is_game.then_some(&self.root)
    }

    /// The game. It can be drawn whatever its faults, but must not be played if it has any.
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn faults(&self) -> &[Diagnostic] {
        &self.faults
    }

    pub fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| Catalogue::of(&self.files))
    }

    /// The picture that a name in a file stands for.
    pub fn picture(&self, page: &Page, name: &str) -> Option<Arc<Picture>> {
        self.files.picture(&page.path, name)
    }

    pub fn stage(&self, page: &Page) -> Option<&StageEditor> {
        self.stages.get(page)
    }

    /// A stage's editor, brought up to date.
    pub fn stage_mut(&mut self, page: &Page) -> Option<&mut StageEditor> {
        let editor = self.stages.get_mut(page)?;
        editor.refresh();
        Some(editor)
    }

    /// The kind that a file describes.
    pub fn kind(&self, page: &Page) -> Option<&Kind> {
        let library = &self.game.library;
        library
            .find_kind(&composed(page.name()))
            .filter(|_| page.format == Format::Kind)
            .map(|id| library.kind(id))
    }

    pub fn draft(&self, page: &Page) -> Option<&Draft> {
        self.stages.get(page).map(|editor| &editor.draft).or_else(|| Some(&self.assets.get(page)?.draft))
    }

    pub fn drafts(&self) -> impl Iterator<Item = (&Page, &Draft)> {
        let stages = self.stages.iter().map(|(page, editor)| (page, &editor.draft));
        stages.chain(self.assets.iter().map(|(page, asset)| (page, &asset.draft)))
    }

    pub fn drafts_mut(&mut self) -> impl Iterator<Item = (&Page, &mut Draft)> {
        let stages = self.stages.iter_mut().map(|(page, editor)| (page, &mut editor.draft));
        stages.chain(self.assets.iter_mut().map(|(page, asset)| (page, &mut asset.draft)))
    }

    pub fn draft_mut(&mut self, page: &Page) -> Option<&mut Draft> {
        self.drafts_mut().find(|(known, _)| *known == page).map(|(_, draft)| draft)
    }

    pub fn form(&self, page: &Page) -> Option<Form<'_>> {
        let own = self.draft(page)?.document();
        let with_bases = |asset: &OpenAsset| {
            let bases = bases_of(&self.files, page, asset.draft.document());
            merged(page.format, &[asset.draft.document()].into_iter().chain(&bases).collect::<Vec<_>>())
        };
        Some(Form {
            format: page.format,
            document: self
                .assets
                .get(page)
                .map_or(own, |asset| asset.merged.get_or_init(|| with_bases(asset))),
            own,
            library: self.stages.get(page).map_or(&self.game.library, |editor| &editor.stage().library),
            catalogue: self.catalogue(),
            kind: self.kind(page),
        })
    }

    /// Makes changes to a file, as part of a step of undo that goes on until it is settled. It says whether they
    /// could be made.
    pub fn change(&mut self, page: &Page, edits: &[Edit]) -> bool {
        self.refresh();
        self.stage_mut(page);
        let Some(mut changed) = self.form(page).and_then(|form| form.edited(edits)) else { return false };
        edits.iter().for_each(|edit| self.supply_animations(page, edit.path(), &mut changed));
        if let Some(draft) = self.draft_mut(page) {
            draft.change_to(changed);
        }
        self.refresh();
        self.stage_mut(page);
        true
    }

    /// Makes changes to a file as one step of undo.
    pub fn edit(&mut self, page: &Page, edits: &[Edit]) -> bool {
        self.settle();
        let is_done = self.change(page, edits);
        self.settle();
        is_done
    }

    /// Ends the steps of undo that are under way, but for a stroke in a stage.
    pub fn settle(&mut self) {
        self.assets.values_mut().for_each(|asset| asset.draft.settle());
        self.stages.values_mut().filter(|editor| !editor.is_busy()).for_each(|editor| editor.draft.settle());
    }

    /// Saves every file that has changed. If any cannot be saved, it gives the first such, and why.
    pub fn save(&mut self) -> Result<(), (Page, SaveError)> {
        self.stages.values_mut().for_each(StageEditor::finish);
        let modified = self.drafts_mut().filter(|(_, draft)| draft.is_modified());
        let results: Vec<_> =
            modified.map(|(page, draft)| draft.save().map_err(|why| (page.clone(), why))).collect();
        results.into_iter().collect()
    }

    /// Loads the game again if the text of any of its open files has changed.
    pub fn refresh(&mut self) {
        if self.loaded != self.revision() {
            self.load();
        }
    }

    /// Takes in changes that other programs have made to any of the game's files.
    pub fn look_outside(&mut self) {
        self.stages
            .values_mut()
            .filter(|editor| !editor.is_busy())
            .for_each(|editor| editor.draft.look_outside());
        self.assets.values_mut().for_each(|asset| asset.draft.look_outside());
        // Saving changes a folder, but only a change to something else calls for reading everything again.
        if self.watch.0.has_changed() && self.files.is_stale() {
            self.read_afresh();
        }
        self.refresh();
        let sources = self.files.sources();
        if sources.len() != self.watch.1 {
            self.watch = (Watch::new(sources.clone()), sources.len());
        }
    }

    pub(super) fn read_afresh(&mut self) {
        self.files.reopen();
        self.catalogue.take();
        self.load();
    }

    fn revision(&self) -> u64 {
        self.assets.values().map(|asset| asset.draft.revision()).sum()
    }

    fn load(&mut self) {
        let drafts =
            self.assets.iter().map(|(page, asset)| (page.path.clone(), asset.draft.document().text()));
        let (game, faults) = self.files.load(drafts);
        self.game = game.unwrap_or_else(|| self.game.clone());
        self.faults = faults;
        self.loaded = self.revision();
        self.assets.values_mut().for_each(|asset| _ = asset.merged.take());
        let loaders: Vec<_> = self.stages.keys().map(|page| self.loader_of(page)).collect();
        self.stages.values_mut().zip(loaders).for_each(|(editor, loader)| editor.set_loader(loader));
    }

    fn loader_of(&self, page: &Page) -> StageLoader {
        StageLoader::among(&self.files, self.game.clone(), &page.path)
    }

    /// The `layers` of stages that give none, as RON.
    pub fn usual_layers(&self) -> Option<String> {
        let games = self.files.layers(&Page::game().path);
        games.iter().find_map(|game| Document::new(game.text()).copy(&ValuePath::to("layers")))
    }
}

fn unopenable(path: &Path, error: std::io::Error) -> Diagnostic {
    Diagnostic::new(path.display(), format_args!("cannot open this file: {error}"))
}
