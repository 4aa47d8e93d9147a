//! A set of flags that is written somewhere other than the command line.

use std::ffi::OsString;
use std::path::Path;

use wgslc::flags::{Change, Flag, Notation, Settings};

use super::{FlagOrigin, GivenFlag};
use crate::cli::format::Backend;

/// Some flags, for one target or for all.
pub struct Layer {
    pub target: Option<Backend>,
    pub changes: Vec<Change>,
}

impl Layer {
    pub fn given<'a>(&'a self, origin: FlagOrigin<'a>) -> impl Iterator<Item = GivenFlag<'a>> {
        GivenFlag::each_of(&self.changes, self.target, origin)
    }

    pub fn changes_module(&self) -> bool {
        self.changes.iter().any(|change| change.flag.changes_module())
    }

    pub fn apply(&self, mut settings: Settings, target: Option<Backend>) -> Settings {
        if self.target.is_none() || Backend::covers(self.target, target) {
            settings.apply(&self.changes);
        }
        settings
    }
}

/// A value that was written in a file in `folder`, with any path made relative to the current one.
pub fn rebase(flag: &Flag, value: &str, folder: &Path) -> OsString {
    let (name, path) = match (flag.syntax().map(|it| it.notation), value.find('=')) {
        _ if !flag.takes_path() => return value.into(),
        (Some(Notation::NamedPath), Some(at)) => value.split_at(at + 1),
        _ => ("", value),
    };
    let mut rebased = OsString::from(name);
    rebased.push(folder.join(path));
    rebased
}
