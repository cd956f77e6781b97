//! Undo and redo. Each step is only the stretch of text that changed, so there can be any number.

use super::Document;

#[derive(Debug)]
struct Change {
    at: usize,
    old: String,
    new: String,
}

#[derive(Debug, Default)]
pub(crate) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl History {
    /// Notes that the text has gone from `old` to `new`, if it has changed at all.
    pub fn record(&mut self, old: &str, new: &str) {
        let same = |(a, b): &(u8, u8)| a == b;
        let at = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(same).count());
        let tail = old[at..].bytes().rev().zip(new[at..].bytes().rev()).take_while(same).count();
        let tail = old.len() - old.ceil_char_boundary(old.len() - tail);
        if old != new {
            let [old, new] = [old, new].map(|text| text[at..text.len() - tail].to_owned());
            self.done.push(Change { at, old, new });
            self.undone.clear();
        }
    }

    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.done.is_empty(), !self.undone.is_empty())
    }

    pub fn undo(&mut self, document: &mut Document) {
        reverse(&mut self.done, &mut self.undone, document);
    }

    pub fn redo(&mut self, document: &mut Document) {
        reverse(&mut self.undone, &mut self.done, document);
    }
}

/// Takes back the last change in `from`, and puts the change that does so in `to`.
fn reverse(from: &mut Vec<Change>, to: &mut Vec<Change>, document: &mut Document) {
    if let Some(Change { at, old, new }) = from.pop() {
        document.rewrite(at..at + new.len(), &old);
        to.push(Change { at, old: new, new: old });
    }
}
