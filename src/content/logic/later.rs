//! Names in rules and scripts that can be checked only once every kind is loaded.

use std::collections::BTreeSet;

use rhai::Position;

use super::Parameter;
use crate::content::code::language::OWN_FUNCTIONS;
use crate::content::code::mentions::{Mention, Sort};
use crate::content::text::{Report, SourcePath, suggestion};
use crate::content::{Colour, Font, Library};
use crate::input::Buttons;

#[derive(Default)]
pub(crate) struct Later {
    names: Vec<(Mention, SourcePath)>,
    /// The numbers of the script functions that are called.
    pub scripts: BTreeSet<usize>,
}

impl Later {
    pub fn add(&mut self, mention: Mention, at: SourcePath) {
        self.names.push((mention, at));
    }

    pub fn add_name(&mut self, parameter: Parameter, name: &str, at: &SourcePath) {
        self.add(
            Mention { sort: Sort::Argument(parameter), name: name.into(), at: Position::NONE },
            at.clone(),
        );
    }

    /// A script's function is checked against the names of each game or stage whose rules can come to call it.
    pub fn check(&self, library: &Library, font: &Font, report: &Report) {
        let scripts = &library.words.scripts;
        for (mention, at) in &self.names {
            let at = if is_cosmetic(mention) { &at.cosmetic() } else { at };
            match mention.sort {
                Sort::Argument(Parameter::Text) => font.check_letters(&mention.name, at),
                _ => complaint(mention, library).into_iter().for_each(|it| at.fault_with(it.0, it.1)),
            }
        }
        for (function, mentions) in scripts.reach(&self.scripts, &mut BTreeSet::new()) {
            for mention in &mentions.names {
                let report = if is_cosmetic(mention) { &report.cosmetic() } else { report };
                let complaint = (!report.is_full()).then(|| complaint(mention, library)).flatten();
                complaint.into_iter().for_each(|it| report.add(scripts.fault_in(function, mention.at, it)));
            }
        }
    }
}

/// A replay has neither the game's other stages nor, if they have changed, its pictures.
fn is_cosmetic(mention: &Mention) -> bool {
    matches!(mention.sort, Sort::Argument(Parameter::Animation | Parameter::Stage))
}

fn complaint(Mention { sort, name, .. }: &Mention, library: &Library) -> Option<(String, Option<String>)> {
    match *sort {
        Sort::Argument(parameter) => library.lacks(parameter, name),
        Sort::UnknownStage => Some((
            "the stage's name must be written out".to_owned(),
            Some("every stage that can be gone to is loaded beforehand".to_owned()),
        )),
        Sort::Property => {
            let own = OWN_FUNCTIONS.iter().filter_map(|(name, _)| name.strip_prefix("get$"));
            let keys = library.words.scripts.keys.iter().map(String::as_str);
            unknown("property or variable", name, library.words.slot_names().chain(own).chain(keys))
        }
        Sort::Word | Sort::Assigned | Sort::Call { .. } => None,
    }
}

fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<(String, Option<String>)> {
    let help = || suggestion(name, known.clone().collect::<BTreeSet<_>>());
    known.clone().all(|other| other != name).then(|| (format!("unknown {what} `{name:.80}`"), help()))
}

impl Library {
    /// What is wrong, if some text does not name what a parameter needs, and what to do about it.
    pub(crate) fn lacks(&self, parameter: Parameter, name: &str) -> Option<(String, Option<String>)> {
        let kinds = || self.kinds().map(|(_, kind)| kind);
        let kind_names = kinds().map(|kind| &*kind.name);
        match parameter {
            Parameter::Number | Parameter::Text => None,
            Parameter::Bodies | Parameter::Body | Parameter::Group => {
                unknown("object, team or kind", name, self.words.group_names().chain(kind_names))
            }
            Parameter::Kind => unknown("kind", name, kind_names),
            Parameter::Move => {
                unknown("move", name, kinds().flat_map(|kind| &kind.moves).map(|it| &*it.name))
            }
            Parameter::Animation => {
                let sheets = kinds().filter_map(|kind| kind.look.sheet.as_ref());
                let names = sheets.clone().flat_map(|sheet| &sheet.animations).map(|it| &*it.name);
                unknown("animation", name, names)
                    .filter(|_| sheets.clone().all(|sheet| sheet.find(name).is_none()))
            }
            Parameter::Team => unknown("team", name, self.words.teams.names()),
            Parameter::Sound => unknown("sound", name, self.sounds_in("sounds").map(|(_, known)| known)),
            Parameter::Music => unknown("music", name, self.sounds_in("music").map(|(_, known)| known)),
            Parameter::Stage => unknown("stage", name, self.words.stages.iter().map(String::as_str)),
            Parameter::Colour => Colour::try_from(name.to_owned()).err().map(|why| (why.to_string(), None)),
            Parameter::Buttons => {
                let word = Buttons::parse(name.split('+')).err()?;
                unknown("button", word, crate::input::Button::ALL.map(|it| it.name()).into_iter())
            }
        }
    }
}
