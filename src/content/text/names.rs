//! Comparing names, and guessing which was meant.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Text with each accent joined to its letter (NFC). macOS names files, and some programs write text, with
/// them apart, and either way they must be the same name.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}

/// "did you mean" the closest of `known`, or else a list of them if it is short.
pub fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const LONGEST_LIST: usize = 24;
    let known: Vec<_> = known.into_iter().collect();
    if let Some(closest) = closest(wrong, known.iter().copied()) {
        return Some(format!("did you mean `{closest}`?"));
    }
    (1..=LONGEST_LIST).contains(&known.len()).then(|| format!("the choices are `{}`", known.join("`, `")))
}

/// The one of `known` that a wrong name is most like, if any is much like it.
pub(crate) fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong: String = wrong.chars().take(80).flat_map(char::to_lowercase).collect();
    let rate = |name: &'a str| (strsim::normalized_damerau_levenshtein(&wrong, &name.to_lowercase()), name);
    let (similarity, name) = known.into_iter().map(rate).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (similarity >= 0.5).then_some(name)
}
