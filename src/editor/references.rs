//! Mends the references to something that has been renamed or renumbered.

use super::literals::{quoted, unquoted};
use super::{Document, Format, Shape, Slot, ValuePath};

/// A thing of one of the sorts that files name, with its old name and its new one.
#[derive(Clone, Copy)]
pub(super) struct Renaming<'a> {
    pub sort: &'a str,
    pub old: &'a str,
    pub new: &'a str,
}

impl Renaming<'_> {
    /// Whether a name of some sort can be one of this sort.
    fn is_among(&self, names: &str) -> bool {
        names == self.sort
            || match names {
                "base" | "enemy" | "hero" | "carried" => self.sort == "kind",
                "group" | "who" => matches!(self.sort, "kind" | "object" | "team"),
                "lift" => self.sort == "object",
                "chapter" => self.sort == "stage",
                "lesson" => self.sort == "move",
                _ => false,
            }
    }

    pub fn mend(&self, format: Format, document: &mut Document) {
        let (mut values, mut keys) = (Vec::new(), Vec::new());
        format.walk(document, &ValuePath::default(), &mut |path, slot, text| {
            let mended = match slot.shape() {
                Shape::Name(sort) if self.is_among(sort) => {
                    unquoted(text).filter(|name| name == self.old).map(|_| self.new.to_owned())
                }
                Shape::Code | Shape::Value => unquoted(text).and_then(|code| self.mend_code(&code)),
                Shape::Text => unquoted(text).and_then(|words| self.mend_text(&words)),
                Shape::Map if slot.keys == Some(self.sort) => {
                    keys.push(path.entry(self.old));
                    None
                }
                _ => None,
            };
            values.extend(mended.map(|text| (path.clone(), quoted(&text))));
            text.contains(quoted(self.old).trim_matches('"'))
        });
        values.iter().for_each(|(path, value)| _ = document.set(path, value));
        keys.iter().rev().for_each(|entry| _ = document.set_key(entry, &quoted(self.new)));
    }

    /// Words to be shown, with the Rhai in each `${…}` mended.
    fn mend_text(&self, words: &str) -> Option<String> {
        let mend = |(index, piece): (usize, &str)| match piece.split_once('}').filter(|_| index > 0) {
            Some((code, rest)) => format!("{}}}{rest}", self.mend_code(code).as_deref().unwrap_or(code)),
            None => piece.to_owned(),
        };
        Some(words.split("${").enumerate().map(mend).collect::<Vec<_>>().join("${"))
            .filter(|mended| mended != words)
    }

    /// Rhai with the new name wherever the old one is a whole string, or is a word that stands for it. It is `None`
    /// if there is no such place.
    pub fn mend_code(&self, code: &str) -> Option<String> {
        let is_of_word = |c: char| c.is_alphanumeric() || c == '_';
        let can_be_word =
            matches!(self.sort, "object" | "team" | "variable") && self.new.chars().all(is_of_word);
        let (mut mended, mut done) = (String::new(), 0);
        for (at, _) in code.match_indices(self.old) {
            let (before, after) = (&code[..at], &code[at + self.old.len()..]);
            let line = before.rsplit('\n').next().unwrap_or_default();
            let is_in_text = line.matches('"').count() % 2 == 1;
            let is_string = is_in_text && before.ends_with('"') && after.starts_with('"');
            let is_word = can_be_word
                && !(is_in_text
                    || line.contains("//")
                    || before.ends_with(is_of_word)
                    || after.starts_with(is_of_word))
                && !after.starts_with('(')
                && (self.sort == "variable" || !before.ends_with('.'));
            if is_string || is_word {
                mended.extend([&code[done..at], self.new]);
                done = at + self.old.len();
            }
        }
        (done > 0).then(|| mended + &code[done..])
    }
}

/// Takes out whatever in a kind's moves and minds names a move that it no longer has.
pub(super) fn forget_move(document: &mut Document, name: &str) {
    let mut found = Vec::new();
    Format::Kind.walk(document, &ValuePath::default(), &mut |path, slot, text| {
        if slot.shape() == Shape::Name("move") && unquoted(text).is_some_and(|known| known == name) {
            // An attack is nothing without its move.
            found.push(path.first(path.0.len() - usize::from(path.last_field() == "move")));
        }
        !matches!(path.last_field(), "rules" | "then")
    });
    found.iter().rev().for_each(|path| _ = document.remove(path));
}

/// Gives each wave that a stage's rules name, counted from 1, another number.
pub(super) fn renumber_waves(document: &mut Document, renumbered: impl Fn(usize) -> usize) {
    let mut found = Vec::new();
    Format::Stage.walk(document, &ValuePath::default(), &mut |path, slot, text| {
        found.extend(wave_named(slot, text).map(|number| (path.clone(), renumbered(number))));
        text.contains("Wave")
    });
    found.iter().for_each(|(path, number)| _ = document.set(path, &number.to_string()));
}

/// The number of the wave that a value names, if it does.
pub(super) fn wave_named(slot: Slot, text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| slot.names == Some("wave"))
}
