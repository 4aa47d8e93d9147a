//! From a `.spv` file to another, with only `--maximal-reconvergence` applied.

use std::path::Path;

use wgslc::flags::Settings;
use wgslc::{InvalidSpirv, MaximalReconvergence};

use super::format::Format;
use super::{Failure, input};

/// A binary that only gains or loses maximal reconvergence keeps all else, so it is not imported.
pub fn wanted(input: &Path, format: Format, settings: &Settings) -> Option<MaximalReconvergence> {
    let stays_binary = format == Format::Spirv && Format::from_suffix(input) == Some(format);
    settings.translation.spirv.maximal_reconvergence.filter(|_| stays_binary)
}

pub fn edit(path: &Path, edit: MaximalReconvergence) -> Result<Vec<u8>, Failure> {
    let bytes = input::read_bytes(path)?;
    let (whole, tail) = bytes.as_chunks();
    let words: Vec<_> = whole.iter().copied().map(u32::from_le_bytes).collect();
    let edited = edit
        .apply(&words)
        .and_then(|edited| if tail.is_empty() { Ok(edited) } else { Err(InvalidSpirv::Truncated) })
        .map_err(|error| Failure::Malformed(format!("{}: {error}", path.display())))?;
    Ok(edited.into_iter().flat_map(u32::to_le_bytes).collect())
}
