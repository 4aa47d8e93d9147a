//! The glob that says which shaders a section of the options file is for.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use walkdir::WalkDir;

use crate::cli::{input, paths};

const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: true,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// A larger tree is not searched to the end just for a warning.
const MOST_SEARCHED: usize = 10_000;

pub struct ShaderPattern {
    pub written: String,
    /// The real path of the folder that it leads to before any wildcard.
    base: PathBuf,
    rest: Pattern,
    /// Whether it has no `/`, and so is for a file's name in any folder.
    is_name: bool,
}

impl ShaderPattern {
    /// It is relative to `folder`.
    pub fn new(written: &str, folder: &Path) -> Result<Self, String> {
        let mut text = written.replace('\\', "/");
        if text.ends_with('/') {
            text += "**";
        }
        let literal = &text[..text.find(['*', '?', '[']).unwrap_or(text.len())];
        let (base, rest) = text.split_at(literal.rfind('/').map_or(0, |at| at + 1));
        Ok(Self {
            written: written.to_owned(),
            base: paths::resolve(&Path::new(".").join(folder).join(base)),
            rest: Pattern::new(rest).map_err(|error| format!("this is no glob: {}", error.msg))?,
            is_name: !text.contains('/'),
        })
    }

    pub fn matches(&self, shader: &Path) -> bool {
        let is_match = |path: &Path| self.rest.matches_path_with(path, MATCHING);
        match self.is_name {
            _ if input::is_standard_stream(shader) => false,
            true => shader.file_name().is_some_and(|name| is_match(name.as_ref())),
            false => paths::in_real_folder(shader).strip_prefix(&self.base).is_ok_and(is_match),
        }
    }

    /// Whether no file matches, in this run or any other.
    pub fn is_in_vain(&self) -> bool {
        let entries = WalkDir::new(&self.base).into_iter().filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        });
        let mut entries = entries.flatten().enumerate();
        entries.all(|(count, entry)| count < MOST_SEARCHED && !self.matches(entry.path()))
    }
}
