//! Reads RON text, and says exactly where and why when it is wrong.

mod diagnostic;
mod explain;
mod names;
pub(crate) mod outline;
mod overlay;
mod parse;
mod source_path;
pub(crate) mod values;
pub(crate) mod writing;

pub use diagnostic::{Diagnostic, Diagnostics, Location, Severity};
pub(crate) use names::{closest, composed, suggestion};
pub(super) use parse::parse_exactly;
pub(crate) use parse::ron_options;
pub(crate) use source_path::{Bookmark, Report, SourcePath};

/// Reads RON that is not content, as tolerantly as content is read.
pub(crate) fn parse_ron<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Diagnostics> {
    let report = Report::default();
    let value = report.parse("", bytes).map(|(value, _)| value);
    report.conclude(value)
}
