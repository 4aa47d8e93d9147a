//! From a `.spv` file to another, with only `--maximal-reconvergence` applied.

use std::path::Path;

use wgslc::{InvalidSpirv, MaximalReconvergence};

use super::{Failure, input};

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
