//! The files that `snapshot` owns: `X.wgsl.expected.FORMAT` and `X.wgsl.expected.VARIANT.FORMAT`, if
//! they are regular files.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::cli::format::Backend;
use crate::cli::options::Layers;
use crate::cli::{Failure, input};

pub fn of(shader: &Path, variant: Option<&str>, target: Backend) -> PathBuf {
    let stem = shader.with_added_extension("expected");
    stem.with_added_extension(variant.unwrap_or(""))
        .with_added_extension(target.text_format().name())
}

/// `X`, if the path is `X.expected.*`, whether it is ours or another tool's, and the variant if that
/// is `X.expected.VARIANT.*`.
pub fn subject(path: &Path) -> Option<(PathBuf, Option<String>)> {
    let (mut stem, mut variant) = (path.with_extension(""), None);
    if stem.extension()? != "expected" && !input::is_shader(path) {
        variant = Some(stem.extension()?.to_str()?.to_owned());
        stem.set_extension("");
    }
    let subject = stem.with_extension("");
    let is_a_shader_itself = input::is_shader(path) && !input::is_shader(&subject);
    (stem.extension()? == "expected" && !is_a_shader_itself).then_some((subject, variant))
}

/// Whether one of `targets` would have written the file, for a shader or a variant that is gone.
/// Only a run whose options file has variants can tell that of a variant's file.
pub fn is_orphan(path: &Path, targets: &[Backend], layers: &Layers) -> bool {
    let Some((shader, variant)) = subject(path) else { return false };
    let variant = variant.as_deref();
    input::is_shader(&shader)
        && (variant.is_none() || layers.has_variants())
        && targets.iter().any(|&target| of(&shader, variant, target) == path)
        && fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file())
        && (is_absent(&shader) || !layers.variants(&shader).contains(&variant))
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
