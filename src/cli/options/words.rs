//! Flags that are spelled as on the command line, within `--for` or a shader's comment.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Command, FromArgMatches};
use wgslc::flags::Flag;

use super::arguments::TableArgs;
use super::layer::{Layer, rebase};
use crate::cli::format::Backend;

/// Parses words that blanks separate. Paths among them are relative to `folder`.
pub fn parse(target: Option<Backend>, line: &str, folder: &Path) -> Result<Layer, String> {
    let command = Command::new("wgslc").no_binary_name(true).disable_help_flag(true);
    let matches = TableArgs::augment_args(command).try_get_matches_from(rebased(line, folder));
    let args = matches.and_then(|matches| TableArgs::from_arg_matches(&matches));
    Ok(Layer { target, changes: args.map_err(one_line)?.0 })
}

/// The words, with each value joined to its flag as `--flag=value`.
fn rebased(line: &str, folder: &Path) -> Vec<OsString> {
    let mut words = line.split_whitespace();
    let mut rebased = Vec::new();
    while let Some(word) = words.next() {
        let found = flag_and_value(word).filter(|(flag, _)| flag.syntax().is_some());
        let joined = found.and_then(|(flag, value)| {
            let mut joined = OsString::from(format!("--{}=", flag.name));
            joined.push(rebase(flag, value.or_else(|| words.next())?, folder));
            Some(joined)
        });
        rebased.push(joined.unwrap_or_else(|| word.into()));
    }
    rebased
}

/// Reads `--name`, `--name=value`, `-n` or `-nvalue`.
fn flag_and_value(word: &str) -> Option<(&'static Flag, Option<&str>)> {
    if let Some(long) = word.strip_prefix("--") {
        let (name, value) = long.split_once('=').map_or((long, None), |(a, b)| (a, Some(b)));
        return Some((Flag::find(name)?, value));
    }
    Flag::all().find_map(|flag| {
        let value = word.strip_prefix('-')?.strip_prefix(flag.short?)?;
        Some((flag, (!value.is_empty()).then(|| value.strip_prefix('=').unwrap_or(value))))
    })
}

/// clap's message and hint, without the usage of a command that the user never typed.
fn one_line(error: clap::Error) -> String {
    let text = error.to_string();
    let message = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
    match (error.get(ContextKind::SuggestedArg), error.get(ContextKind::ValidValue)) {
        (Some(flag), _) if error.kind() == ErrorKind::UnknownArgument => {
            format!("{message}; did you mean `{flag}`?")
        }
        (_, Some(values)) if !values.to_string().is_empty() => {
            format!("{message}; the values are {values}")
        }
        _ => message.to_owned(),
    }
}
