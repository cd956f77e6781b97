//! What both importers promise, and the scene that their own tests are set in.

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use tempfile::TempDir;

use super::{Imported, Note, built_in, convert};
use crate::content::Stage;

pub const ALLEY: &str = "tests/import/game/data/Levels/alley.txt";
pub const ENCODINGS: &str = "tests/import/encodings.tmx";
pub const YARD: &str = "examples/tiled/yard.tmx";

pub(crate) struct TestFolder(TempDir);

impl TestFolder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn import(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Imported, Note> {
        convert(&self.put(name, bytes), "out")
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Imported {
    /// Checks that the stage has these pieces of text, in this order.
    #[track_caller]
    pub(super) fn says(&self, pieces: &[&str]) {
        let mut rest = self.stage.as_str();
        for piece in pieces {
            let found = rest.split_once(piece);
            rest = found.unwrap_or_else(|| panic!("no `{piece}` in its turn in\n{}", self.stage)).1;
        }
    }

    #[track_caller]
    pub(super) fn notes_on(&self, line: usize, words: &str) {
        let found = self.notes.iter().any(|note| note.line == Some(line) && note.message.contains(words));
        assert!(found, "no `{words}` on line {line} in {:#?}", self.notes);
    }

    pub(super) fn picture(&self, name: &str) -> RgbaImage {
        let (_, png) = self.pictures.iter().find(|(known, _)| known == name).unwrap();
        image::load_from_memory(png).unwrap().into_rgba8()
    }
}

#[test]
fn a_note_names_its_file_and_line() {
    assert_eq!(Note::new(Path::new("a.txt"), Some(3), "one\ntwo").to_string(), "a.txt:3: one two");
    assert_eq!(Note::new(Path::new("a.txt"), None, "one").to_string(), "a.txt: one");
}

#[test]
fn what_is_not_a_level_is_refused() {
    let folder = TestFolder::new();
    let refusal = folder.import("hero.txt", "name Hero\ntype player\n").unwrap_err();
    assert!(refusal.message.contains("no level command"));
    assert!(folder.import("empty.tmx", "").unwrap_err().message.contains("not a Tiled file"));
    assert!(convert(folder.0.path(), "out").unwrap_err().message.contains("is a directory"));
    assert!(convert(&folder.0.path().join("none.tmx"), "out").unwrap_err().message.contains("cannot read"));
}

/// Changes a few words, lines or bytes.
fn mutate(text: &str, random: &mut impl FnMut(usize) -> usize) -> Vec<u8> {
    const NUMBERS: [&str; 12] =
        ["0", "-1", "1", "7", "0.001", "300", "-300", "16000", "4294967295", "-2147483648", "1e38", "NaN"];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=random(3) {
        let at = random(bytes.len());
        let run = |from: usize, belongs: fn(&u8) -> bool| {
            from + bytes[from..].iter().take_while(|b| belongs(b)).count()
        };
        let (digit, line) = (run(at, |byte| !byte.is_ascii_digit()), run(at, |&byte| byte != b'\n'));
        let (range, new) = match random(8) {
            0 => (at..at + 1, vec![random(256) as u8]),
            1 => (line..run((line + 1).min(bytes.len()), |&byte| byte != b'\n'), Vec::new()),
            _ => (digit..run(digit, u8::is_ascii_digit), NUMBERS[random(NUMBERS.len())].into()),
        };
        bytes.splice(range, new);
    }
    bytes
}

#[test]
fn a_mutated_file_is_refused_or_becomes_a_stage_that_loads() {
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut random = |below: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % below
    };
    let (folder, cases) =
        (TestFolder::new(), std::env::var("FUZZ_CASES").map_or(60, |cases| cases.parse().unwrap()));
    folder.put("tiles.tsx", fs::read(in_project("examples/tiled/tiles.tsx")).unwrap());
    for (original, name) in [(ALLEY, "level.txt"), (ENCODINGS, "map.tmx"), (YARD, "map.tmx")] {
        let text = fs::read_to_string(in_project(original)).unwrap();
        let imports: Vec<_> =
            (0..cases).filter_map(|_| folder.import(name, mutate(&text, &mut random)).ok()).collect();
        assert!(imports.len() > 10, "{original} is nearly always refused");
        for Imported { stage, pictures, .. } in imports {
            pictures.iter().for_each(|(name, bytes)| _ = folder.put(name, bytes));
            if let Err(faults) = Stage::load(folder.put("out.ron", &stage)) {
                panic!("{faults}\n{stage}");
            }
        }
    }
}

#[test]
fn every_fighter_and_item_fits_the_footprint_that_importers_find_room_for() {
    assert!(built_in::kinds().count() >= 29);
    for kind in built_in::kinds().filter(|kind| !kind.solid) {
        let footprint = kind.scaled_physique().size.truncate();
        assert!(footprint.cmple(built_in::FOOTPRINT.as_vec2()).all(), "{}", kind.name);
    }
}
