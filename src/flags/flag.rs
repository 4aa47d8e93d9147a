//! A row of the table, and how it turns text into changes.

use std::ffi::OsStr;
use std::fmt;
use std::sync::Arc;

use super::form::ValueForm;
use super::settings::SettingsEdit;
use super::{Change, FLAG_GROUPS, FlagError, FlagScope, Notation, Settings, ValueSyntax};

/// The flags under one heading of the help.
pub struct FlagGroup {
    pub heading: &'static str,
    /// Whether they change the module itself, and not only its translation.
    pub changes_module: bool,
    pub flags: &'static [Flag],
}

/// One option.
pub struct Flag {
    /// Without the dashes, as the options file and the bindings spell it.
    pub name: &'static str,
    pub short: Option<char>,
    pub scope: FlagScope,
    pub help: &'static str,
    /// Whether one set of flags may have it more than once. Its values then add up.
    pub repeats: bool,
    action: FlagAction,
    /// For a flag that names a file of options, what is done with the file's text.
    contents: Option<&'static dyn TakesValue>,
}

enum FlagAction {
    Switch(fn(&mut Settings)),
    Value(&'static dyn TakesValue),
}

/// The form of a flag's value, and what is done with one.
pub(super) struct Takes<T>(pub ValueForm<T>, pub fn(&mut Settings, T));

/// Hides the type of the value, so that all rows have one type.
pub(super) trait TakesValue: Sync {
    fn syntax(&self) -> ValueSyntax;
    fn edit(&self, text: &OsStr) -> Result<SettingsEdit, String>;
}

impl<T: Clone + Send + Sync + 'static> TakesValue for Takes<T> {
    fn syntax(&self) -> ValueSyntax {
        self.0.syntax
    }

    fn edit(&self, text: &OsStr) -> Result<SettingsEdit, String> {
        let (value, set) = (self.0.parse(text)?, self.1);
        Ok(Arc::new(move |settings| set(settings, value.clone())))
    }
}

/// What rows are written with.
impl Flag {
    /// A flag that takes no value.
    pub(super) const fn switch(
        name: &'static str,
        scope: FlagScope,
        help: &'static str,
        set: fn(&mut Settings),
    ) -> Self {
        Self {
            name,
            short: None,
            scope,
            help,
            repeats: false,
            contents: None,
            action: FlagAction::Switch(set),
        }
    }

    /// A flag whose value replaces any earlier one.
    pub(super) const fn single(
        name: &'static str,
        scope: FlagScope,
        help: &'static str,
        takes: &'static dyn TakesValue,
    ) -> Self {
        Self {
            name,
            short: None,
            scope,
            help,
            repeats: false,
            contents: None,
            action: FlagAction::Value(takes),
        }
    }

    /// A flag whose values add up.
    pub(super) const fn repeated(
        name: &'static str,
        scope: FlagScope,
        help: &'static str,
        takes: &'static dyn TakesValue,
    ) -> Self {
        Self::single(name, scope, help, takes).may_repeat()
    }

    pub(super) const fn may_repeat(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) const fn or_contents(self, takes: &'static dyn TakesValue) -> Self {
        Self { contents: Some(takes), ..self }
    }

    pub(super) const fn with_short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }
}

impl Flag {
    /// In the order of the help.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        FLAG_GROUPS.iter().flat_map(|group| group.flags)
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|flag| flag.name == name)
    }

    /// Like [`Self::find`], with an error that suggests a name.
    pub fn named(name: &str) -> Result<&'static Self, FlagError> {
        Self::find(name).ok_or_else(|| FlagError::unknown(name))
    }

    /// How its value is written, unless it takes none.
    pub fn syntax(&self) -> Option<ValueSyntax> {
        match self.action {
            FlagAction::Switch(_) => None,
            FlagAction::Value(takes) => Some(takes.syntax()),
        }
    }

    /// Whether its value names a file or a folder.
    pub fn takes_path(&self) -> bool {
        self.syntax().is_some_and(|it| matches!(it.notation, Notation::Path | Notation::NamedPath))
    }

    /// Whether it changes the module itself, and not only its translation.
    pub fn changes_module(&self) -> bool {
        let groups = FLAG_GROUPS.iter().filter(|group| group.changes_module);
        groups.flat_map(|group| group.flags).any(|flag| flag.name == self.name)
    }

    /// What the flag does with the `text` of the file that it names, if that holds options. A host
    /// without files gives the text as the value.
    pub fn parse_contents(&'static self, text: &str) -> Option<Result<Change, String>> {
        Some(self.contents?.edit(text.as_ref()).map(|edit| Change { flag: self, edit }))
    }

    /// What `--name=value` does, or `--name` if there is no value.
    pub fn parse(&'static self, value: Option<&OsStr>) -> Result<Vec<Change>, FlagError> {
        let (takes, text) = match (&self.action, value) {
            (&FlagAction::Switch(set), None) => {
                return Ok(vec![Change { flag: self, edit: Arc::new(set) }]);
            }
            (FlagAction::Switch(_), Some(text)) => return Err(FlagError::unwanted(self, text)),
            (FlagAction::Value(_), None) => return Err(FlagError::missing(self)),
            (FlagAction::Value(takes), Some(text)) => (takes, text),
        };
        let change = |text: &OsStr| match takes.edit(text) {
            Ok(edit) => Ok(Change { flag: self, edit }),
            Err(reason) => Err(FlagError::invalid(self, text, reason)),
        };
        match (takes.syntax().notation, text.to_str()) {
            (Notation::Path | Notation::Choice(_), Some("")) => Err(FlagError::missing(self)),
            (Notation::Names, Some(names)) => {
                names.split(',').map(|name| change(name.as_ref())).collect()
            }
            _ => Ok(vec![change(text)?]),
        }
    }
}

/// As the help shows it: `--bind <G:B=[SET:]SLOT>`.
impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "--{}", self.name)?;
        self.syntax().map_or(Ok(()), |syntax| write!(f, " <{}>", syntax.placeholder))
    }
}
