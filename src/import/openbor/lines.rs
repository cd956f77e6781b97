//! Splits OpenBOR's text files into commands.

use crate::import::ground::FARTHEST;

/// No command has more arguments.
const MOST_ARGUMENTS: usize = 24;

/// One command. A whole `@script` block counts as one.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    pub number: usize,
    /// In lower case.
    pub command: String,
    arguments: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// An argument, counted from 0. A missing one is empty.
    pub fn word(&self, index: usize) -> &'a str {
        self.arguments.get(index).copied().unwrap_or_default()
    }

    /// The number that an argument starts with, or 0.
    pub fn value(&self, index: usize) -> f32 {
        let word = self.word(index);
        let sign = usize::from(word.starts_with(['-', '+']));
        let digits = |from: usize| from + word[from..].bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits(sign);
        let end = if word[whole..].starts_with('.') { digits(whole + 1) } else { whole };
        let scale = if word.ends_with('%') { 0.01 } else { 1.0 };
        word[..end].parse().map_or(0.0, |value: f32| (value * scale).clamp(-FARTHEST, FARTHEST))
    }

    pub fn value_or(&self, index: usize, usual: f32) -> f32 {
        if self.word(index).is_empty() { usual } else { self.value(index) }
    }

    pub fn whole(&self, index: usize) -> i32 {
        self.value(index) as i32
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut in_script = false;
    (1..).zip(lines).filter_map(move |(number, line)| {
        if in_script {
            in_script = !line.contains("@end_script");
            return None;
        }
        let mut words = line.split('#').next()?.split_ascii_whitespace();
        let command = words.next()?.to_ascii_lowercase();
        in_script = command == "@script" && !line.contains("@end_script");
        Some(Line { number, command, arguments: words.take(MOST_ARGUMENTS).collect() })
    })
}
