//! Errors and warnings.
//!
//! The compiler's stages make [`Problem`]s. At the public surface, [`Diagnostics::new`] places them
//! in the module's [`Sources`].

mod code;
mod excerpt;
mod expansion;
mod nearest;
mod problem;
mod render;
mod report;
mod source;
mod sources;
mod syntax;
#[cfg(test)]
mod tests;

pub use code::ErrorCode;
pub use expansion::{MacroSpelling, TextRun};
pub use nearest::nearest;
pub use problem::{Problem, has_enough_errors};
pub use report::{Diagnostic, Diagnostics, Label, Location, Replacement, Utf16Location};
pub use source::Source;
pub use sources::Sources;
pub use wgslc_syntax::MOST_PROBLEMS;

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Probably a mistake, but the shader is accepted.
    Warning,
    /// The shader is rejected.
    Error,
}
