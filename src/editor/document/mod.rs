//! A RON file as text that is changed in place, so that everything else in it stays byte for byte.

mod layout;
mod values;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::{Step, ValuePath};
use crate::content::outline::{self, Part};

/// The text of a file. Each change gives `None`, and does nothing, if its place is not there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    text: String,
    /// The parts of each container that has been looked into, by its offset.
    outlines: RefCell<BTreeMap<usize, Rc<[Part]>>>,
}

impl Document {
    pub fn new(text: String) -> Self {
        Self { text, outlines: RefCell::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces any stretch of the text.
    pub(super) fn rewrite(&mut self, range: Range<usize>, text: &str) {
        self.outlines.get_mut().clear();
        self.splice(range, text);
    }

    /// Changes the parts of one container. Those round it keep their outlines, which a stroke on a large stage
    /// has no time to find again.
    fn splice(&mut self, old: Range<usize>, text: &str) {
        self.outlines.get_mut().retain(|_, parts| {
            let encloses = parts.iter().any(|part| part.value.start < old.start && old.end < part.value.end);
            if encloses {
                shift(Rc::make_mut(parts), &old, text.len());
            }
            encloses
        });
        self.text.replace_range(old, text);
    }

    /// Takes in what a container's parts have become, so that a long list need not be parsed again for each
    /// element that is added or taken out.
    fn remember(&mut self, container: &Range<usize>, parts: Vec<Part>) {
        self.outlines.get_mut().insert(container.start, parts.into());
    }

    fn parts(&self, span: Range<usize>) -> Rc<[Part]> {
        let mut outlines = self.outlines.borrow_mut();
        outlines.entry(span.start).or_insert_with(|| outline::parts(&self.text, span).into()).clone()
    }

    fn part(&self, path: &ValuePath) -> Option<Part> {
        let (container, step) = path.split()?;
        let parts = self.parts(self.span(&container)?);
        match step {
            Step::Field(name) => parts.iter().find(|part| part.is_named(&self.text, name)).cloned(),
            Step::Item(index) => parts.get(*index).cloned(),
        }
    }

    pub(super) fn span(&self, path: &ValuePath) -> Option<Range<usize>> {
        if path.0.is_empty() { Some(outline::root(&self.text)) } else { Some(self.part(path)?.value) }
    }
}

/// Moves the offsets that come after some text which has been given another length.
fn shift(parts: &mut [Part], old: &Range<usize>, length: usize) {
    for Part { whole, key, value, .. } in parts {
        let offsets = [whole, value].into_iter().chain(key).flat_map(|span| [&mut span.start, &mut span.end]);
        offsets
            .filter(|offset| **offset > old.start)
            .for_each(|offset| *offset = (*offset + length).saturating_sub(old.len()));
    }
}
