//! Turns the files and folders of the command line into a list of shaders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::cli::args::Args;
use crate::cli::messages::MessageLog;
use crate::cli::options::Layers;
use crate::cli::{input, load, paths};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct BuildInput {
    pub path: PathBuf,
    /// Its path from the folder that was named, which its outputs keep.
    pub relative: PathBuf,
    /// The folder that it was found in, where not every file need be a whole shader.
    pub folder: Option<PathBuf>,
    /// `None` for the default one.
    pub variant: Option<String>,
}

impl BuildInput {
    pub fn named(path: &Path) -> Self {
        let relative = path.file_name().unwrap_or_default().into();
        Self { path: path.to_owned(), relative, folder: None, variant: None }
    }

    pub fn with_variant(&self, variant: Option<&str>) -> Self {
        Self { variant: variant.map(str::to_owned), ..self.clone() }
    }

    /// What a message calls it.
    pub fn describe(&self) -> String {
        let variant = self.variant.as_ref().map(|name| format!("the variant `{name}` of "));
        format!("{}`{}`", variant.unwrap_or_default(), self.path.display())
    }

    /// `sky/sun.wgsl` gives `sky/sun.SUFFIX`, or `sky/sun.VARIANT.SUFFIX`.
    pub fn output_name(&self, suffix: &str) -> PathBuf {
        match &self.variant {
            Some(variant) => self.relative.with_extension(variant).with_added_extension(suffix),
            None => self.relative.with_extension(suffix),
        }
    }
}

/// In the order of the command line, of names within a folder, and of variants.
pub fn list(args: &Args, layers: &Layers, log: &mut MessageLog) -> Vec<BuildInput> {
    let settings = &layers.search_settings();
    let mut inputs = Vec::new();
    for path in &args.inputs {
        if !input::is_folder(path) {
            inputs.push(BuildInput::named(path));
            continue;
        }
        let found = |file: PathBuf| {
            let mut relative = file.strip_prefix(path).unwrap_or(&file).to_owned();
            if !input::is_shader(&file) && !input::has_suffix(&file, "glsl") {
                // The outputs of `a.vert` and `a.frag` must differ.
                relative.add_extension("glsl");
            }
            BuildInput { path: file, relative, folder: Some(path.clone()), variant: None }
        };
        match input::search(path, args.out_dir.as_deref(), |file| load::is_found(file, settings)) {
            Ok(files) => inputs.extend(
                files.into_iter().filter(|file| !input::is_prepended(file, settings)).map(found),
            ),
            Err(failure) => log.fail(&failure),
        }
    }
    if args.inputs.len() > 1 {
        // A shader that is named twice does not collide with itself.
        let mut seen = BTreeSet::new();
        inputs.retain(|input| seen.insert((paths::resolve(&input.path), input.relative.clone())));
    }
    let variants = |input: &BuildInput| {
        let variants = layers.chosen_variants(&input.path).into_iter();
        Vec::from_iter(variants.map(|variant| input.with_variant(variant)))
    };
    inputs.iter().flat_map(variants).collect()
}
