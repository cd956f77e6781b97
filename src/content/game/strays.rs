//! Finds files that nearly count: their maker meant them to be used, and the name is not quite right.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::inventory::files_on;
use crate::content::files::{Address, FileStore, STOCK};
use crate::content::text::composed;
use crate::content::{Diagnostic, Game, Sound};

const MOST_WARNINGS: usize = 20;
/// The folders whose files count by being there, and the extensions that they take.
const LISTED_FOLDERS: [(&str, &[&str]); 5] = [
    ("assets/kinds", &["ron"]),
    ("assets/music", &Sound::EXTENSIONS),
    ("assets/scripts", &["rhai"]),
    ("assets/sounds", &Sound::EXTENSIONS),
    ("levels", &["ron"]),
];
/// Sounds that could be converted.
const OTHER_SOUNDS: [&str; 12] =
    ["aac", "aif", "aiff", "flac", "it", "m4a", "mid", "mod", "mp3", "oga", "opus", "xm"];

impl Game {
    /// Warnings of the files that nearly count, in the game that a path is or lies in.
    pub(crate) fn stray_files(path: &Path) -> Vec<Diagnostic> {
        let folder = if path.is_dir() { Some(path) } else { path.parent().filter(|_| path.exists()) };
        let root = match folder.and_then(Self::root_of) {
            Some((root, _)) if !Self::is_at(path) => root,
            _ if Self::is_at(path) => path.to_owned(),
            _ => return Vec::new(),
        };
        let Ok(store) = Self::store_at(&root) else { return Vec::new() };
        let store = Arc::new(FileStore::new(Some(store), None));
        let (files, built_in) =
            (files_on(&store), STOCK.keys().map(|path| (loosely(path), path.as_str())).collect());
        let mut counted = BTreeMap::new();
        for file in files.iter().filter(|file| is_listed(&file.path) || STOCK.contains_key(&file.path)) {
            counted.entry(without_extension(&composed(&file.path)).to_owned()).or_insert(file);
        }
        let strays: Vec<_> =
            files.iter().filter_map(|file| Some((file, doubt(file, &built_in, &counted)?))).collect();
        // A file of any name counts if another names it, which only loading the whole game can tell.
        if !strays.is_empty()
            && let Ok(game) = Self::from_store(store.clone())
        {
            game.load_own_stages();
        }
        let is_stray =
            |(file, doubt): &(&Address, Doubt)| matches!(doubt, Doubt::NewName(_)) || !store.has_read(file);
        let strays = strays.into_iter().filter(is_stray).take(MOST_WARNINGS);
        strays.map(|(file, doubt)| doubt.warning(store.name_of(file))).collect()
    }
}

/// Why a file may not do what it was meant to.
enum Doubt {
    /// It would count if it had this path.
    Misnamed(String),
    /// It counts, but beside this built-in file and not in its place.
    NewName(String),
    /// This file has the same name, and is used instead.
    Hidden(String),
    /// It is a sound in a format that is not read.
    Unplayable,
}

impl Doubt {
    fn warning(self, file: String) -> Diagnostic {
        const UNUSED: &str = "this file is not used";
        let (message, help) = match self {
            Self::Misnamed(path) => (UNUSED.to_owned(), format!("did you mean it to be `{path}`?")),
            Self::NewName(path) => (
                format!("this file does not replace the built-in `{path}`"),
                "to do that its name must be the same, in letter case too".to_owned(),
            ),
            Self::Hidden(path) => {
                (UNUSED.to_owned(), format!("`{path}` has the same name, and is used instead"))
            }
            Self::Unplayable => (UNUSED.to_owned(), "convert it to Ogg Vorbis or WAV".to_owned()),
        };
        Diagnostic::warning(file, message, help)
    }
}

/// `built_in` has each built-in path by its loose form, and `counted` the game's files that count, by name.
fn doubt(
    file: &Address,
    built_in: &BTreeMap<String, &str>,
    counted: &BTreeMap<String, &Address>,
) -> Option<Doubt> {
    let path = &*composed(&file.path);
    let (loose, lower) = (loosely(path), file.name().to_lowercase());
    let (like, twin) = (built_in.get(&loose), counted.get(without_extension(path)));
    if is_listed(path) {
        let has_only_known_extensions =
            lower.split('.').skip(1).all(|extension| Sound::EXTENSIONS.contains(&extension));
        return match (twin, like) {
            (Some(&twin), _) if twin != file => Some(Doubt::Hidden(twin.path.clone())),
            (_, Some(like))
                if without_extension(like) != without_extension(path) && has_only_known_extensions =>
            {
                Some(Doubt::NewName((*like).to_owned()))
            }
            _ => None,
        };
    }
    // Beside a file that counts, one of the same name is its source or its backup.
    let stem = file.name().split('.').next()?;
    if STOCK.contains_key(path) || counted.contains_key(&format!("{}{stem}", &path[..path.rfind('/')? + 1])) {
        return None;
    }
    let listed =
        LISTED_FOLDERS.into_iter().find(|(folder, _)| loose.starts_with(&loosely(&format!("{folder}/"))));
    let Some((folder, extensions)) = listed else {
        let is_ron = lower.split('.').skip(1).any(|extension| extension == "ron");
        let is_meant = |known: &&String| loosely(known) == loose && is_ron == known.ends_with(".ron");
        return like.and_then(|_| STOCK.keys().find(is_meant)).cloned().map(Doubt::Misnamed);
    };
    let mut own = lower.split('.').skip(1);
    match own.clone().find(|extension| extensions.contains(extension)) {
        Some(extension) => Some(Doubt::Misnamed(format!("{folder}/{stem}.{extension}"))),
        None => (extensions.contains(&"ogg") && own.any(|extension| OTHER_SOUNDS.contains(&extension)))
            .then_some(Doubt::Unplayable),
    }
}

/// Whether a file counts by being in its folder.
fn is_listed(path: &str) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    let extension = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    LISTED_FOLDERS.iter().any(|(listed, extensions)| folder == *listed && extensions.contains(&&*extension))
}

/// A path without what people get wrong in one: letter case, a folder's last `s`, and extensions.
fn loosely(path: &str) -> String {
    let path = path.to_lowercase().replace("s/", "/");
    let name = path.rfind('/').unwrap_or_default();
    path[..path[name..].find('.').map_or(path.len(), |dot| name + dot)].trim().to_owned()
}

fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}
