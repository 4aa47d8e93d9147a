//! Writes outputs so that a failed run leaves no partial file, and earlier outputs untouched.

mod replace;
mod stream;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

pub use self::stream::{is_stream, print, to_standard_output};
use super::input::is_standard_stream;
use super::{Failure, paths};

/// Where an output goes, and its contents.
pub type OutputFile = (PathBuf, Vec<u8>);

/// Writes every file or none. Streams, which cannot be taken back, wait until the files are ready.
pub fn write_all(outputs: &[OutputFile]) -> Result<(), Failure> {
    let (streams, files): (Vec<_>, Vec<_>) = outputs.iter().partition(|(path, _)| is_stream(path));
    let redirected: Vec<_> =
        streams.iter().filter_map(|(path, _)| regular_file(path, Handle::stdout)).collect();
    let mut seen = BTreeSet::new();
    for (path, _) in &files {
        let is_redirected =
            regular_file(path, Handle::stdout).is_some_and(|file| redirected.contains(&file));
        if is_redirected || !seen.insert(paths::identity(path)) {
            return Err(Failure::Trouble(format!("two outputs are named `{}`", path.display())));
        }
    }
    let staged = files.iter().map(|(path, bytes)| replace::stage(path, bytes));
    let staged = staged.collect::<Result<_, _>>()?;
    streams.iter().try_for_each(|(path, bytes)| stream::write(path, bytes))?;
    replace::commit(staged)
}

pub const IS_INPUT: &str = "it is the input";

/// Refuses an output that is one of the inputs, under any name.
pub fn protect_inputs<'a>(
    inputs: impl Iterator<Item = &'a PathBuf> + Clone,
    outputs: &[OutputFile],
) -> Result<(), Failure> {
    let is_input = |file: Handle| {
        inputs.clone().filter_map(|path| regular_file(path, Handle::stdin)).any(|it| it == file)
    };
    let is_refused = |path: &&PathBuf| regular_file(path, Handle::stdout).is_some_and(is_input);
    match outputs.iter().map(|(path, _)| path).find(is_refused) {
        Some(path) => Err(cannot_write(path, IS_INPUT)),
        None => Ok(()),
    }
}

/// Nothing else is opened, as a pipe would block. `-` stands for the `standard` stream.
fn regular_file(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    if is_standard_stream(path) {
        standard().ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))
    } else {
        path.is_file().then(|| Handle::from_path(path).ok()).flatten()
    }
}

fn cannot_write(path: &Path, error: impl std::fmt::Display) -> Failure {
    if is_standard_stream(path) {
        return Failure::Trouble(format!("cannot write to standard output: {error}"));
    }
    Failure::io("write", path, error)
}
