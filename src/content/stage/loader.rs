//! Loading a stage, loading it again, and carrying its files in a replay.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::{Stage, file};
use crate::content::files::{Address, File, FileStore, Files, Mount, Role, STOCK, Store, is_stock};
use crate::content::text::{Report, SourcePath, composed};
use crate::content::{Diagnostic, Diagnostics, Game, GameFiles, suggestion};

/// The files that a stage needs in order to play as it does now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub stage: Address,
    /// An empty file stands for art that is built in, or for a sound.
    pub files: BTreeMap<Address, Bytes>,
}

/// The address of a stage's file, and the game that it belongs to. The file need not exist.
#[derive(Clone, Debug)]
pub(crate) struct StageLoader {
    game: Arc<Game>,
    address: Address,
}

impl StageLoader {
    /// A file in a game's folder belongs to that game, and any other to the built-in game.
    pub fn at(path: &Path) -> Result<Self, Diagnostics> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (store, address) = match path.parent().and_then(Game::root_of) {
            Some((root, folder)) => {
                let address = Address::new(Mount::Game, &folder).join(&name);
                (FileStore::new(Some(Store::Disk(root)), None), address)
            }
            None => {
                let folder = Store::Disk(path.parent().unwrap_or(path).to_owned());
                (FileStore::new(Game::packed()?, Some(folder)), Address::new(Mount::Loose, &name))
            }
        };
        Ok(Self { game: Game::from_store(store.into())?, address })
    }

    /// The stage at a path among some files, as part of the game that was loaded from them.
    pub fn among(files: &GameFiles, game: Arc<Game>, path: &str) -> Self {
        Self { game, address: files.address(path) }
    }

    /// As much of a stage as can be made from some text, and what is wrong with the rest. A stage that
    /// comes with faults can be drawn, but must not be played.
    pub fn draft(&self, text: &str) -> (Option<Stage>, Vec<Diagnostic>) {
        let (stage, report) = self.build(Bytes::copy_from_slice(text.as_bytes()));
        (stage, report.into_faults())
    }

    fn build(&self, text: Bytes) -> (Option<Stage>, Report) {
        let Self { game, address } = self;
        let file = File { name: game.store.name_of(address), address: address.clone(), bytes: text };
        let report = Report::new(game.store.is_restored);
        let files = Files::new(&game.store, "assets").beside(&file);
        files.note(&file, Role::Rules);
        let parsed = file.parse(&report);
        let stage = parsed.and_then(|(written, at)| file::resolve(written, &file, game, &files, &at));
        (stage, report)
    }

    fn load(&self) -> Result<Stage, Diagnostics> {
        let file = Files::new(&self.game.store, "levels").open(self.address.clone(), Role::Rules)?;
        let (stage, report) = self.build(file.bytes);
        report.conclude(stage)
    }
}

impl Stage {
    /// Loads a stage file, or else the built-in stage of this bare name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        let path = path.as_ref();
        let error = match path.metadata() {
            Ok(_) if Game::is_at(path) => {
                let help = Some("name one of the files in its `levels` folder".to_owned());
                let fault = Diagnostic::new(path.display(), "this is a whole game, not a stage");
                return Err(Diagnostic { help, ..fault }.into());
            }
            Ok(found) if !found.is_dir() => return StageLoader::at(path)?.load(),
            Ok(_) => std::io::ErrorKind::IsADirectory.into(),
            Err(error) => error,
        };
        let (game, name) = (Game::load(None)?, path.to_string_lossy());
        let built_in = game.stage_names();
        if built_in.iter().any(|known| *known == composed(&name)) {
            return Self::of_game(&game, &name);
        }
        let help = suggestion(&name, built_in.iter().map(String::as_str))
            .map(|help| format!("for a built-in stage, {help}"));
        Err(Diagnostic { help, ..Diagnostic::new(name, format_args!("cannot read this stage: {error}")) }
            .into())
    }

    /// Loads one of a game's stages by name.
    pub fn of_game(game: &Arc<Game>, name: &str) -> Result<Self, Diagnostics> {
        let levels = Files::new(&game.store, "levels");
        let address = match levels.list("", &["ron"]).into_iter().find(|(stem, _)| *stem == composed(name)) {
            Some((_, address)) => address,
            None => levels.read(&format!("{name}.ron"), Role::Rules)?.address,
        };
        StageLoader { game: game.clone(), address }.load()
    }

    /// Loads a stage from RON text. Its pictures are looked for among the game's assets.
    pub fn from_text(game: &Arc<Game>, text: &str) -> Result<Self, Diagnostics> {
        let loader = StageLoader { game: game.clone(), address: Address::new(Mount::Loose, "(text)") };
        let (stage, report) = loader.build(Bytes::copy_from_slice(text.as_bytes()));
        report.conclude(stage)
    }

    /// Loads the stage and its game again, from their files as they are now.
    pub fn reload(&self) -> Result<Self, Diagnostics> {
        StageLoader { game: self.game.reload()?, address: self.file.address.clone() }.load()
    }

    /// The name of its file, as diagnostics give it.
    pub fn file_name(&self) -> &str {
        &self.file.name
    }

    /// The path of its file's root value, for locating diagnostics.
    pub(crate) fn place_in_file(&self) -> SourcePath {
        SourcePath::in_valid_file(&self.file.name, &self.file.bytes)
    }

    /// Every file and folder on disk that it and its game were loaded from.
    pub fn sources(&self) -> Vec<PathBuf> {
        self.game.sources()
    }

    /// The files of its game's own that it uses, its own file among them.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = (String, Bytes)> {
        let own =
            self.game.ledger.iter().chain(&self.ledger).filter(|(address, _)| address.mount == Mount::Game);
        own.map(|(address, (_, bytes))| (address.path.clone(), bytes.clone()))
    }

    /// Equal for two stages whose files, and whose games' files, are the same but for their sounds and line ends.
    pub fn content_hash(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        for (address, (role, bytes)) in self.game.ledger.iter().chain(&self.ledger) {
            if *role != Role::Sound && [".ron", ".rhai"].iter().any(|text| address.path.ends_with(text)) {
                hasher.update(encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").as_bytes());
            } else if *role != Role::Sound {
                hasher.update(bytes);
            }
        }
        hasher.digest()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let keep = |(address, (role, bytes)): (&Address, &(Role, Bytes))| {
            let needed = *role == Role::Rules || (*role == Role::Art && !is_stock(address, bytes));
            (address.clone(), if needed { bytes.clone() } else { Bytes::new() })
        };
        Snapshot {
            stage: self.file.address.clone(),
            files: self.game.ledger.iter().chain(&self.ledger).map(keep).collect(),
        }
    }

    pub(crate) fn restore(snapshot: &Snapshot) -> Result<Self, Diagnostics> {
        let fill = |(address, bytes): (&Address, &Bytes)| {
            (address.clone(), STOCK.get(&address.path).filter(|_| bytes.is_empty()).unwrap_or(bytes).clone())
        };
        let game = Game::from_store(FileStore::restored(snapshot.files.iter().map(fill)).into())?;
        StageLoader { game, address: snapshot.stage.clone() }.load()
    }
}
