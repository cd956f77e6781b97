//! Small values as RON.

/// To at most four places, and with no point if it is whole.
pub fn number(value: impl Into<f64>) -> String {
    ((value.into() * 1e4).round() / 1e4 + 0.0).to_string()
}

pub fn tuple<N: Into<f64>>(values: impl IntoIterator<Item = N>) -> String {
    format!("({})", values.into_iter().map(number).collect::<Vec<_>>().join(", "))
}

pub fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_default().replace("\\'", "'")
}

/// The text that a literal stands for, if it is text.
pub fn unquoted(literal: &str) -> Option<String> {
    ron::from_str(literal).ok()
}

/// The word that a value starts with, such as `Flat` in `Flat(32)`.
pub fn word_of(value: &str) -> &str {
    value.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}
