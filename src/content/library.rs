//! The kinds, materials and sounds that a game or a stage can name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::files::{File, Files, Role};
use super::kind::{KindFile, Names};
use super::material::MaterialFile;
use super::text::values::Entries;
use super::text::{Report, SourcePath};
use super::{Kind, KindId, Material, Sound, SoundId};
use crate::terrain::MaterialId;

const MOST_KINDS: usize = 4096;
/// The most [`Kind::bulk`] that one file or folder of kinds may add.
const MOST_BULK: usize = 2_000_000;
const MOST_MATERIALS: usize = 255;

/// Everything that has a name. A stage's library is its game's, with the stage's own additions.
#[derive(Clone, Debug)]
pub struct Library {
    kinds: Vec<Arc<Kind>>,
    /// The first is a copy of whichever is the default.
    materials: Vec<Material>,
    sounds: Vec<Arc<Sound>>,
}

/// A kind that is parsed, and waits for the kind that it extends.
pub(super) struct Draft {
    pub name: String,
    pub file: KindFile,
    pub files: Files,
    pub at: SourcePath,
}

/// A kind that has been added, and where it is written.
pub(super) struct Added {
    pub id: KindId,
    pub at: SourcePath,
    /// Whether another kind that was added with it extends it.
    pub is_base: bool,
}

impl Draft {
    fn extends_its_own_name(&self) -> bool {
        self.file.extends.as_ref() == Some(&self.name)
    }
}

impl Library {
    /// The kind of this number.
    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    /// Every kind with its number.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = (KindId, &Kind)> + Clone {
        self.kinds.iter().enumerate().map(|(index, kind)| (KindId(index as u16), &**kind))
    }

    /// The kind of this name.
    pub fn find_kind(&self, name: &str) -> Option<KindId> {
        self.kinds().find(|(_, kind)| kind.name == name).map(|(id, _)| id)
    }

    /// Every material, in the order of their numbers.
    pub fn materials(&self) -> &[Material] {
        &self.materials
    }

    /// The material of this number.
    pub fn material(&self, id: MaterialId) -> &Material {
        &self.materials[usize::from(id.0)]
    }

    /// The sound of this number.
    pub fn sound(&self, id: SoundId) -> &Arc<Sound> {
        &self.sounds[usize::from(id.0)]
    }

    /// The sound of this name in a folder, `sounds` or `music`.
    pub fn find_sound(&self, folder: &str, name: &str) -> Option<SoundId> {
        self.sounds_in(folder).find(|(_, known)| *known == name).map(|(id, _)| id)
    }

    /// The sounds in a folder, with their names.
    pub fn sounds_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (SoundId, &'a str)> + Clone {
        let numbered = (0..=u16::MAX).map(SoundId).zip(&self.sounds);
        numbered
            .filter_map(move |(id, sound)| Some((id, sound.name.strip_prefix(folder)?.strip_prefix('/')?)))
    }

    pub(super) fn sound_in(&self, folder: &str, name: &str, at: &SourcePath) -> Option<SoundId> {
        let what = folder.trim_end_matches('s');
        at.find(what, name, self.sounds_in(folder).map(|(_, known)| known))?;
        self.find_sound(folder, name)
    }

    /// Loads a game's `assets`.
    pub(super) fn load(files: &Files, report: &Report) -> (Self, Vec<Added>) {
        let mut library =
            Self { kinds: Vec::new(), materials: vec![Material::default()], sounds: Vec::new() };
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
        for (written, at) in
            files.layers("materials.ron", report).iter().filter_map(|file| file.parse(report))
        {
            library.add_materials(&written, files, &at);
        }
        let draft = |name: &str, file: &File| {
            let (written, at) = file.parse(report)?;
            Some(Draft { name: name.to_owned(), file: written, files: files.beside(file), at })
        };
        let with_what_it_amends = |(name, file): (String, File)| {
            let own = draft(&name, &file)?;
            let beneath =
                own.extends_its_own_name().then(|| files.layers(&format!("kinds/{name}.ron"), report));
            let built_in = beneath.into_iter().flatten().rev().nth(1).and_then(|file| draft(&name, &file));
            Some(built_in.into_iter().chain([own]).collect::<Vec<_>>())
        };
        let mut drafts: Vec<_> =
            each_file("kinds", &["ron"], Role::Rules).filter_map(with_what_it_amends).flatten().collect();
        // Numbers must not depend on which files a game overrides.
        drafts.sort_by(|a, b| a.name.cmp(&b.name));
        let added = library.add_kinds(drafts);
        (library, added)
    }

    pub(super) fn add_sound(&mut self, name: String, file: &File, report: &Report) -> SoundId {
        self.sounds.push(Arc::new(Sound::load(name, file, report)));
        SoundId((self.sounds.len() - 1) as u16)
    }

    /// Adds the materials in the map at `at`, in place of any of the same names.
    pub(super) fn add_materials(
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

    pub(super) fn set_default_material(&mut self, id: MaterialId) {
        self.materials[0] = self.material(id).clone();
    }

    pub(super) fn kind_names(&self) -> Vec<String> {
        self.kinds.iter().map(|kind| kind.name.clone()).collect()
    }

    /// Adds kinds, in place of any of the same names. One may extend the kind that it replaces, and a
    /// second draft of one name is laid over the first.
    pub(super) fn add_kinds(&mut self, mut drafts: Vec<Draft>) -> Vec<Added> {
        let known = self.kinds.len();
        if let Some(extra) = drafts.get(MOST_KINDS - known) {
            extra.at.fault(format_args!("there may be at most {MOST_KINDS} kinds"));
            drafts.truncate(MOST_KINDS - known);
        }
        let bases: BTreeSet<_> = (drafts.iter().filter(|draft| !draft.extends_its_own_name()))
            .filter_map(|draft| draft.file.extends.clone())
            .collect();
        let mut added = Vec::new();
        let mut names = self.kind_names();
        let mut waiting: Vec<Option<Draft>> = names.iter().map(|_| None).collect();
        let mut amendments = BTreeMap::new();
        for draft in drafts {
            match names.iter().position(|name| *name == draft.name) {
                Some(index) if waiting[index].is_some() => _ = amendments.insert(index, draft),
                Some(index) => waiting[index] = Some(draft),
                None => {
                    names.push(draft.name.clone());
                    waiting.push(Some(draft));
                }
            }
        }
        self.kinds.resize(names.len(), Arc::new(Kind::plain()));
        let mut bulk = 0;
        for first in 0..names.len() {
            let mut line: Vec<(usize, Draft, Option<usize>)> = Vec::new();
            let mut next = Some(first);
            while let Some((index, draft)) = next.and_then(|index| Some((index, waiting[index].take()?))) {
                let at = draft.at.field("extends");
                next = draft
                    .file
                    .extends
                    .as_ref()
                    .and_then(|base| at.find("kind", base, names.iter().map(String::as_str)));
                let circular =
                    (next == Some(index) && index >= known) || line.iter().any(|link| Some(link.0) == next);
                at.require(!circular, "these kinds extend each other in a circle");
                line.push((index, draft, next));
            }
            for (index, draft, base) in line.into_iter().rev() {
                let at = amendments.get(&index).unwrap_or(&draft).at.clone();
                let base = base.map_or_else(Kind::plain, |base| Kind::clone(&self.kinds[base]));
                let lay = |base, Draft { name, file, files, at }| {
                    file.over(base, &name, &Names { library: self, kinds: &names }, &files, &at)
                };
                let kind = [draft].into_iter().chain(amendments.remove(&index)).fold(base, lay);
                bulk += kind.bulk();
                if bulk > MOST_BULK {
                    at.fault(format_args!(
                        "with what they inherit, the kinds up to here have over {MOST_BULK} frames, cells and the like, which is the limit"
                    ));
                    return Vec::new();
                }
                added.push(Added { id: KindId(index as u16), at, is_base: bases.contains(&kind.name) });
                self.kinds[index] = Arc::new(kind);
            }
        }
        added
    }
}
