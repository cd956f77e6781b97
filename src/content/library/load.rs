//! Fills a library from a game's files, and from a stage's own additions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Library;
use crate::content::cues::table;
use crate::content::files::{File, Files, Role};
use crate::content::kind::{KindFile, MoverFile, Names};
use crate::content::logic::later::Later;
use crate::content::logic::{Scope, Vocabulary};
use crate::content::material::MaterialFile;
use crate::content::text::values::Entries;
use crate::content::text::{Report, SourcePath};
use crate::content::{Cue, Kind, KindId, Material, Sound, SoundId, Theme};
use crate::terrain::MaterialId;

const MOST_KINDS: usize = 4096;
/// The most [`Kind::bulk`] that one file or folder of kinds may add.
const MOST_BULK: usize = 2_000_000;
const MOST_MATERIALS: usize = 255;

/// A kind that is parsed, and waits for the kind that it extends.
pub(in crate::content) struct ParsedKind {
    pub name: String,
    pub file: KindFile,
    pub files: Files,
    pub at: SourcePath,
}

/// A kind that has been added, and where it is written.
pub(in crate::content) struct Added {
    pub id: KindId,
    pub at: SourcePath,
    /// Whether another kind that was added with it extends it.
    pub is_base: bool,
    pub later: Later,
}

impl ParsedKind {
    fn extends_its_own_name(&self) -> bool {
        self.file.extends.as_ref() == Some(&self.name)
    }
}

impl Library {
    pub(in crate::content) fn load(files: &Files, words: Vocabulary, report: &Report) -> (Self, Vec<Added>) {
        let mut library = Self { materials: vec![Material::default()], words, ..Self::default() };
        let each_file = |folder: &'static str, extensions, role| {
            files.list(folder, extensions).into_iter().filter_map(move |(name, address)| {
                Some((name, files.open(address, role).map_err(|fault| report.add(fault)).ok()?))
            })
        };
        for folder in ["sounds", "music"] {
            for (stem, file) in each_file(folder, &Sound::EXTENSIONS, Role::Sound) {
                library.add_sound(format!("{folder}/{stem}"), &file, report);
            }
        }
        library.cues = table::<Cue, _>(|name| library.find_sound("sounds", name));
        library.themes = table::<Theme, _>(|name| library.find_sound("music", name));
        for (written, at) in
            files.layers("materials.ron", report).iter().filter_map(|file| file.parse(report))
        {
            library.add_materials(&written, files, &at);
        }
        let parse = |name: &str, file: &File| {
            let (written, at) = file.parse(report)?;
            Some(ParsedKind { name: name.to_owned(), file: written, files: files.beside(file), at })
        };
        let with_what_it_amends = |(name, file): (String, File)| {
            let own = parse(&name, &file)?;
            let beneath =
                own.extends_its_own_name().then(|| files.layers(&format!("kinds/{name}.ron"), report));
            let built_in = beneath.into_iter().flatten().rev().nth(1).and_then(|file| parse(&name, &file));
            Some(built_in.into_iter().chain([own]).collect::<Vec<_>>())
        };
        let mut parsed_kinds: Vec<_> =
            each_file("kinds", &["ron"], Role::Rules).filter_map(with_what_it_amends).flatten().collect();
        // Numbers must not depend on which files a game overrides.
        parsed_kinds.sort_by(|a, b| a.name.cmp(&b.name));
        let added = library.add_kinds(parsed_kinds);
        (library, added)
    }

    pub(in crate::content) fn add_sound(&mut self, name: String, file: &File, report: &Report) -> SoundId {
        self.sounds.push(Arc::new(Sound::load(name, file, report)));
        SoundId((self.sounds.len() - 1) as u16)
    }

    /// Adds the materials in the map at `at`, in place of any of the same names.
    pub(in crate::content) fn add_materials(
        &mut self,
        written: &Entries<String, MaterialFile>,
        files: &Files,
        at: &SourcePath,
    ) {
        for (index, (name, file)) in written.0.iter().enumerate() {
            let (at, room) = (at.item(index), self.materials.len() <= MOST_MATERIALS);
            let material = file.resolve(name, &self.materials[1..], files, &at);
            if self.materials[0].name == *name {
                self.materials[0] = material.clone();
            }
            if let Some(known) = self.materials[1..].iter_mut().find(|known| known.name == *name) {
                *known = material;
            } else if at.key().require(room, format_args!("there may be at most {MOST_MATERIALS} materials"))
            {
                self.materials.push(material);
            }
        }
    }

    pub(in crate::content) fn set_default_material(&mut self, id: MaterialId) {
        self.materials[0] = self.material(id).clone();
    }

    pub(in crate::content) fn kind_names(&self) -> Vec<String> {
        self.kinds.iter().map(|kind| kind.name.clone()).collect()
    }

    /// Adds kinds, in place of any of the same names. One may extend the kind that it replaces, and a
    /// second kind of one name is laid over the first.
    pub(in crate::content) fn add_kinds(&mut self, mut parsed_kinds: Vec<ParsedKind>) -> Vec<Added> {
        let known = self.kinds.len();
        if let Some(extra) = parsed_kinds.get(MOST_KINDS - known) {
            extra.at.fault(format_args!("there may be at most {MOST_KINDS} kinds"));
            parsed_kinds.truncate(MOST_KINDS - known);
        }
        let bases: BTreeSet<_> = (parsed_kinds.iter().filter(|parsed| !parsed.extends_its_own_name()))
            .filter_map(|parsed| parsed.file.extends.clone())
            .collect();
        let mut added = Vec::new();
        let mut names = self.kind_names();
        let mut waiting: Vec<Option<ParsedKind>> = names.iter().map(|_| None).collect();
        let mut amendments = BTreeMap::new();
        for parsed in parsed_kinds {
            self.words.declare(("vars", &parsed.file.vars), Scope::Body, &parsed.at);
            if let Some(name) = parsed.file.mover.given().and_then(MoverFile::behaviour) {
                self.add_behaviour(name, None);
            }
            match names.iter().position(|name| *name == parsed.name) {
                Some(index) if waiting[index].is_some() => _ = amendments.insert(index, parsed),
                Some(index) => waiting[index] = Some(parsed),
                None => {
                    names.push(parsed.name.clone());
                    waiting.push(Some(parsed));
                }
            }
        }
        self.kinds.resize(names.len(), Arc::new(Kind::plain()));
        let mut bulk = 0;
        for first in 0..names.len() {
            let mut line: Vec<(usize, ParsedKind, Option<usize>)> = Vec::new();
            let mut next = Some(first);
            while let Some((index, parsed)) = next.and_then(|index| Some((index, waiting[index].take()?))) {
                let at = parsed.at.field("extends");
                let base = parsed.file.extends.as_ref();
                next = base.and_then(|base| at.find("kind", base, names.iter().map(String::as_str)));
                let circular =
                    (next == Some(index) && index >= known) || line.iter().any(|link| Some(link.0) == next);
                at.require(!circular, "these kinds extend each other in a circle");
                line.push((index, parsed, next));
            }
            for (index, parsed, base) in line.into_iter().rev() {
                let at = amendments.get(&index).unwrap_or(&parsed).at.clone();
                let (inherited, known) =
                    (base.map(|base| Kind::clone(&self.kinds[base])), Names::new(self, &names));
                let mut kind = inherited.unwrap_or_else(Kind::plain);
                kind.base = base.filter(|&base| base != index).map(|base| KindId(base as u16)).or(kind.base);
                let lay =
                    |base, ParsedKind { name, file, files, at }| file.over(base, &name, &known, &files, &at);
                let kind = [parsed].into_iter().chain(amendments.remove(&index)).fold(kind, lay);
                bulk += kind.bulk();
                if bulk > MOST_BULK {
                    at.fault(format_args!(
                        "with what they inherit, the kinds up to here have over {MOST_BULK} frames, cells and the like, which is the limit"
                    ));
                    return Vec::new();
                }
                let (is_base, later) = (bases.contains(&kind.name), known.later.take());
                added.push(Added { id: KindId(index as u16), at, is_base, later });
                self.kinds[index] = Arc::new(kind);
            }
        }
        self.lend_moves(&added);
        added
    }

    /// Gives the moves of each weapon to every fighter that can pick things up or has moves for a weapon.
    fn lend_moves(&mut self, added: &[Added]) {
        let has_moves = |kind: &Kind| kind.gait.is_none() && kind.carry.is_some() && !kind.moves.is_empty();
        let weapons: Vec<_> =
            (0..).map(KindId).zip(self.kinds.clone()).filter(|it| has_moves(&it.1)).collect();
        let mut bulk = 0;
        for (id, weapon) in &weapons {
            for holder in self.kinds.iter_mut().filter(|kind| kind.can_hold_weapons()) {
                bulk += weapon.bulk();
                if bulk <= MOST_BULK && Arc::make_mut(holder).borrow_moves(*id, weapon) {
                    continue;
                }
                let Some(blamed) = added.iter().find(|it| it.id == *id).or(added.last()) else { return };
                return blamed.at.field("moves").fault(format_args!(
                    "with the moves of `{}`, `{}` has more than a kind may have",
                    weapon.name, holder.name
                ));
            }
        }
    }
}
