//! Inputs in other languages, told by their suffixes.

use std::path::{Path, PathBuf};

use wgslc::flags::{InputKinds, Settings};
use wgslc::{Diagnostics, Stage};

use crate::cli::format::Format;
use crate::cli::{Failure, input};

/// SPIR-V or GLSL, if the input is one of them.
pub fn language(path: &Path, settings: &Settings) -> Option<InputKinds> {
    let is_piped_glsl = input::is_standard_stream(path) && settings.sources.glsl_stage.is_some();
    let is_glsl = is_piped_glsl || is_glsl_stage(path) || input::has_suffix(path, "glsl");
    if input::has_suffix(path, "spv") {
        Some(InputKinds::SPIRV)
    } else {
        is_glsl.then_some(InputKinds::GLSL)
    }
}

/// Whether the name says which stage the file is, which that of a header does not.
pub fn is_glsl_stage(path: &Path) -> bool {
    stage_in_name(path).is_some()
}

/// That of `a.frag` or `a.frag.glsl`.
fn stage_in_name(path: &Path) -> Option<Stage> {
    let inner = input::has_suffix(path, "glsl").then(|| path.with_extension(""));
    Format::Glsl.stage_of(inner.as_deref().unwrap_or(path))
}

/// The input as WGSL, if it is SPIR-V or GLSL.
#[cfg(feature = "import")]
pub fn to_wgsl(
    path: &Path,
    name: &str,
    settings: &Settings,
    read: &mut Vec<PathBuf>,
    remarks: &mut Vec<Diagnostics>,
) -> Result<Option<String>, Failure> {
    let bytes = match language(path, settings) {
        None => return Ok(None),
        Some(InputKinds::SPIRV) => input::read_bytes_up_to(path, wgslc::import::MOST_BYTES)?,
        Some(_) => {
            let stage = stage_in_name(path).or(settings.sources.glsl_stage).ok_or_else(|| {
                Failure::Trouble(format!("give the stage of `{name}` with `--glsl-stage`"))
            })?;
            super::glslang::compile(path, name, stage, &settings.sources, read, remarks)?
        }
    };
    let imported = wgslc::import::spirv_with_options(name, &bytes, &settings.module)?;
    remarks.push(imported.remarks);
    Ok(Some(imported.wgsl))
}

#[cfg(not(feature = "import"))]
pub fn to_wgsl(
    path: &Path,
    name: &str,
    settings: &Settings,
    _: &mut Vec<PathBuf>,
    _: &mut Vec<Diagnostics>,
) -> Result<Option<String>, Failure> {
    let lack =
        || Failure::Trouble(format!("cannot read `{name}`: this build lacks the `import` feature"));
    language(path, settings).map_or(Ok(None), |_| Err(lack()))
}
