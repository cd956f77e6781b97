//! The game round a level: its files, its screen, the level's walkable band and what each model is.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use glam::IVec2;

use super::lines::lines;
use crate::import::built_in::FOOTPRINT;
use crate::import::notes::{Notes, brief};
use crate::import::source::Reader;

/// The screen's size and the usual band for each number in `video.txt`.
const VIDEO_MODES: [(IVec2, Range<i32>); 7] = [
    (IVec2::new(320, 240), 160..232),
    (IVec2::new(480, 272), 182..264),
    (IVec2::new(640, 480), 321..465),
    (IVec2::new(720, 480), 321..465),
    (IVec2::new(800, 480), 321..465),
    (IVec2::new(800, 600), 401..582),
    (IVec2::new(960, 540), 362..524),
];
const SCREEN_SIDES: Range<i32> = 64..4096;
/// A path in a game has at most this many parts.
const DEEPEST_PATH: usize = 32;

pub(crate) struct Game {
    pub screen: IVec2,
    /// The rows that fighters may walk on.
    pub band: Range<i32>,
    pub folder: Folder,
    /// Each model's file, by its name in lower case. There is none without a `models.txt`.
    models: Option<BTreeMap<String, String>>,
    types: BTreeMap<String, Result<String, &'static str>>,
}

impl Game {
    pub fn around(level: &Path, reader: Reader, notes: &mut Notes) -> Self {
        let level = fs::canonicalize(level).unwrap_or_else(|_| level.to_owned());
        let mut folder = Folder::around(&level, reader);
        let (screen, usual) = video(&folder.text("data/video.txt").unwrap_or_default());
        let list = folder.text("data/levels.txt");
        let listed = list.as_ref().and_then(|list| band(list, &level, &usual));
        let mut band = listed.unwrap_or_else(|| {
            let why =
                if list.is_some() { "levels.txt does not list this level" } else { "there is no levels.txt" };
            notes.add(None, format_args!("{why}, so the walkable band is {} to {}", usual.start, usual.end));
            usual
        });
        if band.end - band.start < FOOTPRINT.y {
            band.end = band.end.max(FOOTPRINT.y);
            band.start = band.end - FOOTPRINT.y;
            let depth = FOOTPRINT.y;
            notes.add(None, format_args!("the walkable band is widened to {depth} px to fit a fighter"));
        }
        let models = folder.text("data/models.txt").map(|list| {
            let known = lines(&list).filter(|line| matches!(line.command.as_str(), "load" | "know"));
            known.map(|line| (line.word(0).to_lowercase(), line.word(1).to_owned())).collect()
        });
        Self { screen, band, folder, models, types: BTreeMap::new() }
    }

    /// A model's `type` in lower case, or why it is not known.
    pub fn type_of(&mut self, model: &str) -> Result<String, &'static str> {
        let model = model.to_lowercase();
        let look_up = || {
            let models = self.models.as_ref().ok_or("there is no models.txt")?;
            let path = models.get(&model).ok_or("it is not in models.txt")?;
            let text = self.folder.text(path).ok_or("its file cannot be read")?;
            let line = lines(&text).filter(|line| line.command == "type").last();
            Ok(line.map_or_else(|| "none".to_owned(), |line| brief(line.word(0)).to_lowercase()))
        };
        self.types.entry(model.clone()).or_insert_with(look_up).clone()
    }
}

fn video(text: &str) -> (IVec2, Range<i32>) {
    let [usual, ..] = VIDEO_MODES;
    let Some(line) = lines(text).filter(|line| line.command == "video").last() else { return usual };
    let Some((width, height)) = line.word(0).split_once('x') else {
        return VIDEO_MODES.get(line.whole(0) as usize).cloned().unwrap_or(usual);
    };
    let side = |text: &str| text.parse().ok().filter(|side| SCREEN_SIDES.contains(side));
    (side(width).zip(side(height)).map_or(usual.0, IVec2::from), usual.1)
}

/// The band that is in force where `levels.txt` first names a level.
fn band(list: &str, level: &Path, usual: &Range<i32>) -> Option<Range<i32>> {
    let level = level.to_string_lossy().to_lowercase();
    let level: Vec<_> = parts(&level).collect();
    let mut band = usual.clone();
    for line in lines(list) {
        let given = |index| Some(line.whole(index)).filter(|&row| row > 0);
        match line.command.as_str() {
            "z" => band = given(0).unwrap_or(usual.start)..given(1).unwrap_or(usual.end),
            "file" => {
                let file = line.word(0).to_lowercase();
                let file: Vec<_> = parts(&file).skip_while(|part| *part == "data").collect();
                if !file.is_empty() && level.ends_with(&file) {
                    return Some(band);
                }
            }
            _ => {}
        }
    }
    None
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))
}

/// The game's folder. Nothing outside it is read.
pub(crate) struct Folder {
    root: PathBuf,
    /// The entries of the folders looked in so far, by their names in lower case.
    listings: BTreeMap<PathBuf, BTreeMap<String, PathBuf>>,
    reader: Reader,
}

impl Folder {
    /// The nearest folder above a level that has a `levels.txt`, or else the level's own.
    fn around(level: &Path, reader: Reader) -> Self {
        let mut folder = Self { root: PathBuf::new(), listings: BTreeMap::new(), reader };
        let is_data = |path: &&Path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("data"));
        let above = || level.ancestors().skip(1);
        let listed = above().find(|above| folder.entry(above, "levels.txt").is_some());
        let data = listed.or_else(|| above().take(3).find(is_data)).or(level.parent());
        data.filter(is_data).and_then(Path::parent).or(data).unwrap_or(level).clone_into(&mut folder.root);
        folder
    }

    /// Finds a file in any letter case. The folder itself may be the `data` that the path starts with.
    pub fn find(&mut self, path: &str) -> Option<PathBuf> {
        let parts: Vec<_> = parts(path).take(DEEPEST_PATH).collect();
        let within_data = parts.split_first().filter(|(first, _)| first.eq_ignore_ascii_case("data"));
        self.follow(&parts).or_else(|| self.follow(within_data?.1))
    }

    fn follow(&mut self, parts: &[&str]) -> Option<PathBuf> {
        let root = self.root.clone();
        let step = |folder: PathBuf, part: &&str| {
            fs::canonicalize(self.entry(&folder, part)?).ok().filter(|path| path.starts_with(&self.root))
        };
        parts.iter().try_fold(root, step).filter(|path| path.is_file())
    }

    fn entry(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let list = || {
            let mut paths: Vec<_> =
                fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
            paths.sort();
            let named = |path: PathBuf| Some((path.file_name()?.to_string_lossy().to_lowercase(), path));
            paths.into_iter().filter_map(named).collect()
        };
        self.listings.entry(folder.to_owned()).or_insert_with(list).get(&name.to_lowercase()).cloned()
    }

    fn text(&mut self, path: &str) -> Option<String> {
        let path = self.find(path)?;
        self.reader.read_text(&path).ok()
    }
}
