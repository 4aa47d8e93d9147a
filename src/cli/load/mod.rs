//! Makes a module of an input file and of all that it brings in.

#[cfg(feature = "import")]
mod glslang;
mod import;
mod packages;

use std::path::{Path, PathBuf};

use wgslc::flags::{InputKinds, Settings};
use wgslc::{Diagnostics, Module, Source};

use self::packages::Packages;
use super::{Failure, input};

/// Adds each other file that it reads or looks for to `read`, even if the module is then rejected.
/// Diagnostics call the input `name`. What an import has to say is added to `remarks`.
pub fn load(
    path: &Path,
    name: &str,
    settings: &Settings,
    read: &mut Vec<PathBuf>,
    remarks: &mut Vec<Diagnostics>,
) -> Result<Module, Failure> {
    let (source_name, text) = match import::to_wgsl(path, name, settings, read, remarks)? {
        Some(text) => (format!("{name} (as WGSL)"), text),
        None => (name.to_owned(), input::read_text(path)?),
    };
    let (chosen, is_wesl) = (&settings.sources, is_wesl(path, settings));
    if !is_wesl && chosen.prepend.is_empty() {
        return Ok(Module::with_options(&source_name, &text, &settings.module)?);
    }

    let namer = FileNamer { path, name };
    read.extend(chosen.prepend.iter().cloned());
    let mut sources =
        chosen.prepend.iter().map(|file| namer.source(file)).collect::<Result<Vec<_>, _>>()?;
    sources.push(Source::new(source_name, text));
    if !is_wesl {
        return Ok(Module::from_sources(&sources, &settings.module)?);
    }
    let mut packages =
        Packages::new(namer, chosen.package_root.as_deref(), &chosen.packages, read)?;
    let mut wesl = chosen.wesl.clone();
    wesl.root_module = packages.root_module();
    Ok(Module::from_wesl(&sources, &wesl, &mut packages, &settings.module)?)
}

/// Whether a file in a folder is an input.
pub fn is_found(path: &Path, settings: &Settings) -> bool {
    input::is_shader(path) || settings.sources.finds_glsl && import::is_glsl_stage(path)
}

pub fn is_wesl(path: &Path, settings: &Settings) -> bool {
    settings.sources.is_wesl || input::has_suffix(path, "wesl")
}

/// Those of the input and of what is prepended to it.
pub fn languages(path: &Path, settings: &Settings) -> InputKinds {
    let native = if is_wesl(path, settings) { InputKinds::WESL } else { InputKinds::WGSL };
    let Some(imported) = import::language(path, settings) else { return native };
    if settings.sources.prepend.is_empty() { imported } else { imported | native }
}

/// Names other files the way that the input at `path` is called `name`.
#[derive(Clone, Copy)]
struct FileNamer<'a> {
    path: &'a Path,
    name: &'a str,
}

impl FileNamer<'_> {
    fn source(self, file: &Path) -> Result<Source, Failure> {
        let renamed = || {
            let relative = file.strip_prefix(self.path.parent()?).ok()?;
            Some(Path::new(self.name).parent()?.join(relative))
        };
        let name = input::display_name(&renamed().unwrap_or_else(|| file.to_owned()));
        Ok(Source::new(name, input::read_text(file)?))
    }
}
