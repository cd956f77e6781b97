//! Escapes the names from files and arguments, so that printing them cannot control the terminal.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

/// Whether a terminal would act on a character: a control code, or one that turns the text after it round.
pub fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text on one line, with every character that a terminal would act on written as its escape.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return text.into();
    }
    let shown = |c: char| if is_command(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// Writes a line to standard error, where there is nothing to be done if that fails.
pub fn tell(message: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", printable(&message.to_string()));
}
