//! Why a flag or its value is refused.

use std::error::Error;
use std::ffi::OsStr;
use std::fmt;

use super::{Flag, Notation};
use crate::diagnostics::nearest;

/// Displays as one line that names the flag and what it takes.
#[derive(Debug)]
pub struct FlagError {
    message: String,
    reason: Option<String>,
}

impl FlagError {
    /// What is wrong with the value, for a reader that names the flag and the value itself.
    pub fn reason(&self) -> &str {
        self.reason.as_ref().unwrap_or(&self.message)
    }

    pub(super) fn unknown(name: &str) -> Self {
        let nearest = nearest(name, Flag::all().map(|flag| flag.name));
        let hint = nearest.map(|name| format!("; did you mean `--{name}`?")).unwrap_or_default();
        Self { message: format!("there is no flag `--{name}`{hint}"), reason: None }
    }

    pub(super) fn missing(flag: &Flag) -> Self {
        let choices = choices(flag).unwrap_or_default();
        let message = format!("a value is required for '{flag}' but none was supplied{choices}");
        Self { message, reason: None }
    }

    pub(super) fn unwanted(flag: &Flag, value: &OsStr) -> Self {
        let value = value.display();
        let message = format!("unexpected value '{value}' for '{flag}', which takes none");
        Self { message, reason: None }
    }

    pub(super) fn invalid(flag: &Flag, value: &OsStr, reason: String) -> Self {
        let ending = choices(flag).unwrap_or_else(|| format!(": {reason}"));
        let message = format!("invalid value '{}' for '{flag}'{ending}", value.display());
        Self { message, reason: Some(reason) }
    }
}

/// The end of a message about a flag that takes one of a few words.
fn choices(flag: &Flag) -> Option<String> {
    let Notation::Choice(words) = flag.syntax()?.notation else { return None };
    Some(format!("; the values are {}", words.join(", ")))
}

impl fmt::Display for FlagError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for FlagError {}
