//! Why a command did not succeed, and saying so.

use std::io::{self, Write};
use std::path::Path;

use crate::content::Diagnostics;
use crate::terminal::printable;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    Files(#[from] Diagnostics),
    #[error("")]
    Reported,
    #[error("error: {0}")]
    Usage(String),
    #[error("error: {0}")]
    Other(String),
    #[error("error: {0}")]
    Window(String),
    /// The command needs this feature.
    #[error("error: this build has no {0}: it was made without the `{0}` feature.")]
    #[cfg_attr(all(feature = "editor", feature = "import"), expect(dead_code))]
    Lacking(&'static str),
    #[error("error: cannot write the result: {0}")]
    Output(#[from] io::Error),
}

/// Writes diagnostics to standard error, in colour if that is a terminal.
pub fn show(diagnostics: &Diagnostics) {
    _ = writeln!(anstream::stderr(), "{diagnostics:#}");
}

/// A path, fit to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Other(format!("cannot write {}: {error}", path.display()))
}

#[cfg(feature = "window")]
impl From<crate::app::WindowError> for Failure {
    fn from(error: crate::app::WindowError) -> Self {
        Self::Window(error.to_string())
    }
}

/// Does some work with a value if a feature is built in, and otherwise fails.
macro_rules! with_feature {
    ($feature:literal, $value:ident => $work:expr) => {{
        #[cfg(feature = $feature)]
        let result = $work;
        #[cfg(not(feature = $feature))]
        let (result, _) = (Err(Failure::Lacking($feature)), $value);
        result
    }};
}
pub(super) use with_feature;
