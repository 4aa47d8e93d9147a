//! Makes a module of an input file and of all that it brings in.

#[cfg(feature = "import")]
mod glslang;
mod import;
mod includes;
mod packages;

use std::path::{Path, PathBuf};

use wgslc::flags::{InputKinds, Settings};
use wgslc::{Diagnostics, Module, Source};

use self::includes::IncludedFiles;
use self::packages::Packages;
use super::{Failure, input};

/// Reads one input under one set of flags.
pub struct InputLoader<'a> {
    pub namer: FileNamer<'a>,
    /// The folder that the input was found in, if one was named.
    pub tree: Option<&'a Path>,
    pub settings: &'a Settings,
    pub trail: &'a mut LoadTrail,
}

/// What loading leaves behind, even if the module is then rejected.
#[derive(Default)]
pub struct LoadTrail {
    /// The files that were read or looked for.
    pub read: Vec<PathBuf>,
    /// The real paths of those that were included.
    pub included: Vec<PathBuf>,
    /// What an import, or the preprocessor alone, has to say.
    pub remarks: Vec<Diagnostics>,
}

impl InputLoader<'_> {
    pub fn module(mut self) -> Result<Module, Failure> {
        let (sources, settings) = (self.sources()?, self.settings);
        if is_wesl(self.namer.path, settings) {
            let mut packages = Packages::new(self)?;
            let mut wesl = settings.sources.wesl.clone();
            wesl.root_module = packages.root_module();
            return Ok(Module::from_wesl(&sources, &wesl, &mut packages, &settings.module)?);
        }
        Ok(match &sources[..] {
            [only] if settings.preprocessor().is_none() => {
                Module::with_options(only.name(), only.text(), &settings.module)?
            }
            _ => Module::from_sources(&sources, &settings.module)?,
        })
    }

    /// The text that would be parsed.
    pub fn text(mut self) -> Result<String, Failure> {
        let sources = self.sources()?;
        self.trail.remarks.extend(sources.iter().map(Source::warnings));
        let text = Vec::from_iter(sources.iter().map(Source::text)).join("\n");
        Ok(text.replace("\r\n", "\n"))
    }

    /// The prepended files and the input, as WGSL or WESL without directives.
    fn sources(&mut self) -> Result<Vec<Source>, Failure> {
        let (FileNamer { path, name }, settings) = (self.namer, self.settings);
        let LoadTrail { read, remarks, .. } = self.trail;
        let imported = import::to_wgsl(path, name, settings, read, remarks)?;
        let own = match &imported {
            Some(text) => Source::new(format!("{name} (as WGSL)"), text),
            None => Source::new(name, input::read_text(path)?),
        };
        let prepended = &settings.sources.prepend;
        read.extend(prepended.iter().cloned());
        let files = prepended.iter().map(|file| Ok((file.as_path(), self.namer.source(file)?)));
        let mut files = files.collect::<Result<Vec<_>, Failure>>()?;
        if imported.is_some() {
            // The macros were for the other language.
            return Ok(self.preprocess(files, None)?.into_iter().chain([own]).collect());
        }
        files.push((path, own));
        Ok(self.preprocess(files, None)?)
    }

    /// Makes one source of the files, if the preprocessor is on. They may be of a WESL `package`.
    fn preprocess(
        &mut self,
        files: Vec<(&Path, Source)>,
        package: Option<&Path>,
    ) -> Result<Vec<Source>, Diagnostics> {
        let (paths, sources): (Vec<_>, Vec<_>) = files.into_iter().unzip();
        let Some(options) = self.settings.preprocessor().filter(|_| !sources.is_empty()) else {
            return Ok(sources);
        };
        let mut files = IncludedFiles::new(self, package);
        paths.iter().zip(&sources).for_each(|(path, source)| files.note(path, source.name()));
        Ok(vec![wgslc::preprocess(&sources, &options, &mut files)?])
    }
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
pub struct FileNamer<'a> {
    pub path: &'a Path,
    pub name: &'a str,
}

impl FileNamer<'_> {
    fn name_of(self, file: &Path) -> String {
        let renamed = || {
            let relative = file.strip_prefix(self.path.parent()?).ok()?;
            Some(Path::new(self.name).parent()?.join(relative))
        };
        input::display_name(&renamed().unwrap_or_else(|| file.to_owned()))
    }

    fn source(self, file: &Path) -> Result<Source, Failure> {
        Ok(Source::new(self.name_of(file), input::read_text(file)?))
    }
}
