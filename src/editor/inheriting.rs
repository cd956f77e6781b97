//! A file with what it inherits, so that a panel can show that too.

use super::{Document, Format, Page, Slot, ValuePath};
use crate::content::GameFiles;

/// How far a line of kinds that extend each other is followed.
const LONGEST_LINE: usize = 64;

/// The fields of the first of some files, and those that it inherits from the others, each of which is the base
/// of the one before.
pub(super) fn merged(format: Format, line: &[&Document]) -> Document {
    Document::new(merge(format.root(), &ValuePath::default(), line).unwrap_or_default())
}

fn merge(slot: Slot, path: &ValuePath, line: &[&Document]) -> Option<String> {
    let givers = line.iter().filter(|file| file.get(path).is_some());
    let (nearest, is_cleared) = (givers.clone().next()?, |file: &&&Document| file.get(path) == Some("None"));
    if !(path.0.is_empty() || slot.has_note("merges")) || is_cleared(&nearest) {
        return nearest.copy(path);
    }
    let givers: Vec<_> = givers.take_while(|file| !is_cleared(file)).copied().collect();
    let (mut keys, mut entries) = (Vec::new(), String::new());
    for (depth, file) in givers.iter().enumerate() {
        for key in file.children(path).into_iter().filter_map(|(key, _)| key) {
            let step = Slot::step_to(Some(key), 0);
            let (part, inner) = (slot.part(&step), path.join(step));
            if !keys.contains(&key) && (depth == 0 || !part.has_note("own")) {
                keys.push(key);
                entries += &format!("\n{key}: {},", merge(part, &inner, &givers).unwrap_or_default());
            }
        }
    }
    let [open, close] = if nearest.get(path)?.starts_with('{') { ['{', '}'] } else { ['(', ')'] };
    Some(format!("{open}{entries}\n{close}"))
}

/// The files that one inherits from, from the nearest.
pub(super) fn bases_of(files: &GameFiles, page: &Page, own: &Document) -> Vec<Document> {
    let texts = |page: &Page| files.layers(&page.path).into_iter().map(|file| Document::new(file.text()));
    let mut bases: Vec<Document> = texts(page).skip(1).filter(|_| page.format == Format::Game).collect();
    let (mut name, mut amendments) = (page.name().to_owned(), 0);
    while let Some(base) = bases.last().unwrap_or(own).read::<String>(&ValuePath::to("extends")) {
        // A kind that extends its own name is laid over the built-in one.
        amendments = if base == name { amendments + 1 } else { 0 };
        match texts(&Page::named(Format::Kind, &base)).nth(amendments) {
            Some(file) if bases.len() < LONGEST_LINE => bases.push(file),
            _ => break,
        }
        name = base;
    }
    bases
}
