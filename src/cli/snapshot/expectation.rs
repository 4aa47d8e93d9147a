//! The files that `snapshot` owns: `X.wgsl.expected.FORMAT`, if it is a regular file.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::cli::format::Backend;
use crate::cli::{Failure, input};

pub fn of(shader: &Path, target: Backend) -> PathBuf {
    shader.with_added_extension("expected").with_added_extension(target.text_format().name())
}

/// `X`, if the path is `X.expected.*`, whether it is ours or another tool's.
pub fn subject(path: &Path) -> Option<PathBuf> {
    let stem = path.with_extension("");
    let subject = stem.with_extension("");
    let is_a_shader_itself = input::is_shader(path) && !input::is_shader(&subject);
    (stem.extension()? == "expected" && !is_a_shader_itself).then_some(subject)
}

/// Whether one of `targets` would have written the file, for a shader that is gone.
pub fn is_orphan(path: &Path, targets: &[Backend]) -> bool {
    let Some(shader) = subject(path).filter(|it| input::is_shader(it)) else { return false };
    targets.iter().any(|&target| of(&shader, target) == path)
        && fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file())
        && is_absent(&shader)
}

/// A link that leads nowhere is there, and so may be a file that cannot be looked at.
fn is_absent(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

/// The text with plain line ends, if there is any. It is to be compared with `length` bytes.
pub fn read(path: &Path, length: usize) -> Result<Option<String>, Failure> {
    if input::is_stream(path) {
        return Err(Failure::io("read", path, "it is not a regular file"));
    }
    // Outputs may be longer than any source, and CRLF and UTF-16 may each double one.
    let read = || input::read_text_up_to(path, input::MOST_BYTES.max(4 * length));
    path.exists().then(|| Ok(read()?.replace("\r\n", "\n"))).transpose()
}
