//! Parses flags that are written somewhere other than the command line.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::{Given, Origin};
use crate::cli::flags::{Flags, MODULE_HEADINGS, Settings};
use crate::cli::format::Backend;

/// Some flags, for one target or for all.
pub struct Layer {
    pub target: Option<Backend>,
    pub changes_module: bool,
    /// The long names of those that are given.
    pub names: Vec<String>,
    flags: Flags,
}

impl Layer {
    pub fn given<'a>(&'a self, origin: Origin<'a>) -> impl Iterator<Item = Given<'a>> {
        self.names.iter().map(move |name| Given { name, target: self.target, origin })
    }

    pub fn apply(&self, settings: Settings, target: Option<Backend>) -> Settings {
        let applies = self.target.is_none() || self.target == target;
        if applies { settings.with(&self.flags) } else { settings }
    }
}

pub struct FlagParser<'a> {
    command: Command,
    /// What paths are relative to.
    folder: &'a Path,
}

impl<'a> FlagParser<'a> {
    pub fn new(folder: &'a Path) -> Self {
        let command = Command::new("wgslc").no_binary_name(true).disable_help_flag(true);
        let mut command = Flags::augment_args(command);
        command.build();
        Self { command, folder }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.command.get_arguments().filter_map(Arg::get_long)
    }

    pub fn flag(&self, name: &str) -> Option<&Arg> {
        self.command.get_arguments().find(|flag| flag.get_long() == Some(name))
    }

    /// `--flag=value`, with any path in the value made relative to the current folder.
    pub fn word(&self, flag: &Arg, value: &str) -> OsString {
        let mut word = OsString::from(format!("--{}=", flag.get_long().unwrap_or_default()));
        let form = value_form(flag);
        let (name, path) = match value.find('=') {
            _ if !(form.ends_with("FILE") || form.ends_with("DIR")) => (value, None),
            Some(at) if form.contains('=') => (&value[..=at], Some(&value[at + 1..])),
            _ => ("", Some(value)),
        };
        word.push(name);
        word.push(path.map(|path| self.folder.join(path)).unwrap_or_default());
        word
    }

    /// Parses words that blanks separate.
    pub fn line(&mut self, target: Option<Backend>, line: &str) -> Result<Layer, String> {
        let mut words = line.split_whitespace();
        let mut rebased = Vec::new();
        while let Some(word) = words.next() {
            let (name, value) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
            let flag = name.strip_prefix("--").and_then(|name| self.flag(name));
            let flag = flag.filter(|flag| flag.get_num_args() == Some(1.into()));
            let whole =
                flag.and_then(|flag| Some(self.word(flag, value.or_else(|| words.next())?)));
            rebased.push(whole.unwrap_or_else(|| word.into()));
        }
        self.parse(target, &rebased)
    }

    pub fn parse(&mut self, target: Option<Backend>, words: &[OsString]) -> Result<Layer, String> {
        let matches = self.command.try_get_matches_from_mut(words).map_err(one_line)?;
        let names = given_names(&self.command, &matches);
        let mut headings = names.iter().filter_map(|name| self.flag(name)?.get_help_heading());
        let changes_module = headings.any(|heading| MODULE_HEADINGS.contains(&heading));
        let flags = Flags::from_arg_matches(&matches).map_err(one_line)?;
        Ok(Layer { target, changes_module, names, flags })
    }
}

/// The long names of the flags that the user wrote.
pub fn given_names(command: &Command, matches: &ArgMatches) -> Vec<String> {
    let is_given = |id: &str| {
        matches.ids().any(|it| it == id)
            && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    let given = command.get_arguments().filter(|flag| is_given(flag.get_id().as_str()));
    given.filter_map(Arg::get_long).map(str::to_owned).collect()
}

/// What the help calls the flag's value, such as `NAME=DIR`.
pub fn value_form(flag: &Arg) -> &str {
    flag.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str())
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
