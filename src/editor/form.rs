//! A file together with what its values can name: all that a panel needs in order to show it.

use strum::VariantNames;

use super::{Catalogue, Document, Format, Slot, Step, ValuePath};
use crate::content::logic::Role;
use crate::content::{Colour, Kind, Library, Phrases};

/// A palette has at most this many colours, from at most this many animations.
const MOST_COLOURS: usize = 128;
const MOST_SAMPLED: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Form<'a> {
    pub format: Format,
    /// What the file says, with what it inherits.
    pub document: &'a Document,
    /// What the file says.
    pub own: &'a Document,
    pub library: &'a Library,
    pub catalogue: &'a Catalogue,
    /// The kind whose moves and animations are named. With none, they may be any kind's.
    pub kind: Option<&'a Kind>,
}

impl Form<'_> {
    pub fn slot(&self, path: &ValuePath) -> Slot {
        self.format.slot(self.document, path)
    }

    /// The form for a value in a stage that describes a kind, or that names one in its `kind`.
    pub fn within(self, path: &ValuePath) -> Self {
        let name = match &path.0[..] {
            [_, Step::Field(name), ..] if path.first(1) == ValuePath::to("kinds") => Some(name.clone()),
            [.., Step::Item(_)] if path.last_field() == "enemies" => self.document.read(&path.field("kind")),
            _ => None,
        };
        Self {
            kind: name
                .and_then(|name| self.library.find_kind(&name))
                .map(|id| self.library.kind(id))
                .or(self.kind),
            ..self
        }
    }

    pub fn is_inherited(&self, path: &ValuePath) -> bool {
        !std::ptr::eq(self.own, self.document) && self.own.get(path).is_none()
    }

    /// The names that there are of a sort of thing.
    pub fn names_of(&self, sort: &str) -> Vec<String> {
        let (library, words) = (self.library, &self.library.words);
        let kinds = |wanted: &dyn Fn(&Kind) -> bool| {
            library
                .kinds()
                .filter(|(_, kind)| wanted(kind))
                .map(|(_, kind)| kind.name.clone())
                .collect::<Vec<_>>()
        };
        let owned = |names: &mut dyn Iterator<Item = &str>| {
            let mut seen = std::collections::BTreeSet::new();
            names.filter(|name| seen.insert(*name)).map(str::to_owned).collect::<Vec<_>>()
        };
        let meant = || {
            library.kinds().map(|(_, kind)| kind).filter(|it| self.kind.is_none_or(|own| own.name == it.name))
        };
        let objects = |field: &str| {
            let has_field = |object: &ValuePath| self.document.get(&object.field(field)).is_some();
            let names = self.object_names().into_iter().filter(|(object, _)| has_field(object));
            owned(&mut names.collect::<Vec<_>>().iter().map(|(_, name)| &**name))
        };
        match sort {
            "base" => kinds(&|kind| self.kind.is_none_or(|own| own.name != kind.name)),
            "kind" => kinds(&|kind| kind.look.sheet.is_some() || kind.solid || kind.hazard.is_some()),
            "enemy" => kinds(&Kind::is_enemy),
            "hero" => kinds(&|kind| kind.is_fighter() && kind.minds.is_empty() && kind.look.sheet.is_some()),
            "carried" => kinds(&|kind| kind.carry.is_some()),
            "material" => owned(&mut library.materials()[1..].iter().map(|material| &*material.name)),
            "music" => owned(&mut library.sounds_in("music").map(|(_, name)| name)),
            "sound" => owned(&mut library.sounds_in("sounds").map(|(_, name)| name)),
            "move" => {
                let mut moves: Vec<_> =
                    meant().flat_map(|kind| &kind.moves).filter(|it| it.weapon.is_none()).collect();
                moves.sort_by_key(|known| known.first_hit().is_none());
                owned(&mut moves.iter().map(|known| &*known.name))
            }
            "lesson" => {
                owned(&mut meant().flat_map(|kind| &kind.moves).filter(|it| it.locked).map(|it| &*it.name))
            }
            "animation" => {
                let sheets = meant().filter_map(|kind| kind.look.sheet.as_ref());
                owned(&mut sheets.flat_map(|sheet| &sheet.animations).map(|it| &*it.name))
            }
            "phrase" => Phrases::ALL.iter().map(|it| (*it).to_owned()).chain(self.names_of("move")).collect(),
            "stage" => words.stages.to_vec(),
            "chapter" => self
                .each("stages")
                .filter_map(|chapter| self.document.read(&chapter.field("stage")))
                .collect(),
            "team" => owned(&mut words.teams.names()),
            "variable" => owned(&mut words.variables.names()),
            "behaviour" => owned(&mut library.behaviours.iter().map(|(name, _)| &**name)),
            "object" => objects("kind"),
            "lift" => objects("path"),
            "group" | "who" => {
                let roles = Role::VARIANTS.iter().copied().filter(|_| sort == "who");
                let (objects, kinds) = (objects("kind"), self.names_of("kind"));
                owned(
                    &mut words
                        .group_names()
                        .chain(roles)
                        .chain(objects.iter().chain(&kinds).map(String::as_str)),
                )
            }
            "picture" => owned(&mut self.catalogue.pictures.iter().map(|picture| &*picture.name)),
            "sheet" => self.catalogue.sheets.clone(),
            "font" => self.catalogue.fonts.clone(),
            _ => Vec::new(),
        }
    }

    /// The colours in the first picture of each of the kind's animations, from the most used.
    pub fn palette(&self) -> Vec<Colour> {
        let mut counts = std::collections::BTreeMap::<Colour, usize>::new();
        if let Some(sheet) = self.kind.and_then(|kind| kind.look.sheet.as_ref()) {
            for corner in
                sheet.animations.iter().take(MOST_SAMPLED).map(|animation| sheet.corner_of(animation.cell(0)))
            {
                let row = |y| &sheet.picture.row(corner.y + y)[corner.x as usize..][..sheet.cell.x as usize];
                let opaque = (0..sheet.cell.y).flat_map(row).filter(|colour| colour.alpha() == u8::MAX);
                opaque.for_each(|&colour| *counts.entry(colour).or_default() += 1);
            }
        }
        let mut colours: Vec<_> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| std::cmp::Reverse(counts[colour]));
        colours.truncate(MOST_COLOURS);
        colours
    }

    /// Each of a stage's objects, with its name or else the one that it will be given if a rule names it.
    pub(super) fn object_names(&self) -> Vec<(ValuePath, String)> {
        let name = |(number, object): (usize, ValuePath)| {
            let fresh = || {
                let kind: String = self.own.read(&object.field("kind"))?;
                (number..)
                    .map(|number| format!("{kind}_{number}"))
                    .find(|name| self.library.group(name).is_none())
            };
            self.own.read(&object.field("name")).or_else(fresh).map(|name| (object, name))
        };
        (1..).zip(self.each("objects")).filter_map(name).collect()
    }

    fn each(&self, list: &str) -> impl Iterator<Item = ValuePath> + use<> {
        let list = ValuePath::to(list);
        (0..self.document.count(&list)).map(move |index| list.item(index))
    }
}
