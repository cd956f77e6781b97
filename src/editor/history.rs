//! Undo and redo. Each step is only the stretch of text that changed, so there can be any number.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Document;

/// Counts the steps of all files, so that undo can take back the later of two files' steps.
static CLOCK: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Undo,
    Redo,
}

#[derive(Debug)]
struct Change {
    /// When it was done, or undone.
    time: u64,
    at: usize,
    old: String,
    new: String,
}

impl Change {
    fn between(old: &str, new: &str, time: u64) -> Option<Self> {
        let same = |(a, b): &(u8, u8)| a == b;
        let at = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(same).count());
        let tail = old[at..].bytes().rev().zip(new[at..].bytes().rev()).take_while(same).count();
        let tail = old.len() - old.ceil_char_boundary(old.len() - tail);
        let [from, to] = [old, new].map(|text| text[at..text.len() - tail].to_owned());
        (old != new).then_some(Self { time, at, old: from, new: to })
    }
}

#[derive(Debug, Default)]
pub(crate) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl History {
    /// Notes that the text has gone from `old` to `new`, if it has changed at all.
    pub fn record(&mut self, old: &str, new: &str) {
        if let Some(change) = Change::between(old, new, CLOCK.fetch_add(1, Ordering::Relaxed)) {
            self.done.push(change);
            self.undone.clear();
        }
    }

    /// Makes a change to every version that undo can go back to from `present`, as if it had always been so.
    pub fn revise(&mut self, present: &Document, revised: impl Fn(&Document) -> Document) {
        let (mut past, mut later, mut steps) = (present.clone(), revised(present), Vec::new());
        while let Some(Change { time, at, old, new }) = self.done.pop() {
            past.rewrite(at..at + new.len(), &old);
            let earlier = revised(&past);
            steps.extend(Change::between(earlier.text(), later.text(), time));
            later = earlier;
        }
        steps.reverse();
        *self = Self { done: steps, undone: Vec::new() };
    }

    /// The time of the step that travelling would take back, if there is one.
    pub fn next(&self, way: Travel) -> Option<u64> {
        if way == Travel::Undo { &self.done } else { &self.undone }.last().map(|change| change.time)
    }

    pub fn travel(&mut self, way: Travel, document: &mut Document) {
        match way {
            Travel::Undo => reverse(&mut self.done, &mut self.undone, document),
            Travel::Redo => reverse(&mut self.undone, &mut self.done, document),
        }
    }
}

/// Takes back the last change in `from`, and puts the change that does so in `to`.
fn reverse(from: &mut Vec<Change>, to: &mut Vec<Change>, document: &mut Document) {
    if let Some(Change { at, old, new, .. }) = from.pop() {
        document.rewrite(at..at + new.len(), &old);
        to.push(Change { time: CLOCK.fetch_add(1, Ordering::Relaxed), at, old: new, new: old });
    }
}
