//! The one table of options, by the names and in the spellings that users give them.
//!
//! The command line, the options file and every binding read it, so a new option is one row under
//! `table/`. A reader finds a [`Flag`], has it parse the user's text, and applies the [`Change`]s:
//!
//! ```
//! use wgslc::flags::{Flag, Settings};
//!
//! let mut settings = Settings::default();
//! settings.apply(&Flag::named("override")?.parse(Some("size=64".as_ref()))?);
//! assert_eq!(settings.translation.overrides["size"], 64.0);
//! # Ok::<(), wgslc::flags::FlagError>(())
//! ```
//!
//! A flag that is not given changes nothing, so several sets of flags can be laid over each other.

mod each_entry_point;
mod error;
mod flag;
mod form;
mod in_memory;
mod override_value;
mod scope;
mod settings;
mod table;
mod version;

pub use each_entry_point::compile_each_entry_point;
pub use error::FlagError;
pub use flag::{Flag, FlagGroup};
pub use form::{Notation, ValueSyntax};
pub use scope::{FlagScope, InputKinds, OutputKinds, Prerequisite};
pub use settings::{Change, Settings, SourceSettings, describes_pipeline};
pub use table::FLAG_GROUPS;

pub use crate::diagnostics::nearest;

#[cfg(test)]
mod tests;
