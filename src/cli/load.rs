//! Makes a module of an input file and of all that it brings in.

use std::path::{Path, PathBuf};

use wgslc::Module;

use super::flags::Settings;
use super::{Failure, input};

/// Adds each file that it reads or looks for to `read`, even if the module is then rejected.
/// Diagnostics call the input `name`.
pub fn load(
    path: &Path,
    name: &str,
    settings: &Settings,
    read: &mut Vec<PathBuf>,
) -> Result<Module, Failure> {
    read.push(path.to_owned());
    Ok(Module::with_options(name, &input::read_text(path)?, &settings.module)?)
}
